"""Moves as people type them."""

import pytest

import ninetynine as nn
from tests.games import OTHERS

ONO = nn.position(
    ["[7] [double_play] [-10] [10]", "[2] [3] [4] [5]"], rules=nn.presets.ONO_99, seed=0
)


def typed(text, hand, total=40, **options):
    state = nn.position([hand, *OTHERS], total=total, rules=nn.Rules(**options), seed=0)
    return str(nn.parse_move(text, nn.view(state, 0)))


@pytest.mark.parametrize("text", ["7.", "7-H", "７", "هفتِ دل", "7_of_hearts", "۷ ♥ ."])
def test_one_card_grammar_for_moves_files_and_cards(text):
    assert typed(text, "7H 8H 8D") == "7H +7"
    key = "7" if text in ("7.", "７") else "7H"
    assert nn.Rules(effects={text: 0}) == nn.Rules(effects={key: 0})
    assert key == "7" or str(nn.Card.parse(text)) == "7H"


def test_a_long_dash_is_a_minus_and_a_long_text_names_the_limit():
    assert typed("10 —", "10H 8H 8D", effects={"10": "10/-10"}) == "10H -10"
    with pytest.raises(nn.FormatError, match="at most 200 characters"):
        typed("7" + " " * 200, "7H 8H 8D")


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        (["7", "[7]", "seven", "۷"], "[7] +7"),
        (["-10", "−۱۰"], "[-10] -10"),
        (["10 = 10"], "[10] +10 = 10"),
        (["Double Play", "double_play twice", "دو کارت"], "[double_play] +0 twice"),
    ],
)
def test_named_cards_are_typed_without_brackets(texts, move):
    assert {str(nn.parse_move(text, nn.view(ONO, 0))) for text in texts} == {move}


def test_a_named_card_is_no_joker_and_may_share_a_commands_name():
    named = {"forfeit": {"count": 1, "effect": 0}}
    assert typed("forfeit", "[forfeit] 8H 8D", cards=named) == "[forfeit] +0"
    assert typed("forfeit", "7H 8H 8D", cards=named) == "forfeit 0"
    with pytest.raises(nn.IllegalMoveError, match="not in your hand"):
        typed("joker", "[forfeit] 8H 8D", cards=named)


def test_a_range_is_typed_by_its_number_and_listed_once():
    assert typed("a 57", "AS 8H 8D", effects={"A": "=0..99"}) == "AS =57"
    with pytest.raises(nn.FormatError, match=r"could mean AS =0 to AS =99\."):
        typed("a", "AS 8H 8D", effects={"A": "=0..99"})


def test_under_bust_a_play_over_the_limit_is_given_and_no_hint_is():
    assert typed("8", "AS 8H 8D", 95, bust=True) == "8H +8"
    assert typed("a", "AS 8H 8D", 95, bust=True) == "AS +1"
    assert typed("a 11", "AS 8H 8D", 95, bust=True) == "AS +11"
    with pytest.raises(nn.FormatError, match=r"AS \+1 to AS \+9"):
        typed("a", "AS 8H 8D", 95, bust=True, effects={"A": "1..9"})


def test_draw_is_typed_off_turn():
    state = nn.position(["2S 8H 8D", *OTHERS], rules=nn.Rules(drawing="manual"), seed=0)
    state = nn.apply(state, nn.Play("2S"))
    assert {nn.parse_move(t, nn.view(state, 0)) for t in ("Draw", "کشیدن")} == {
        nn.Draw(0)
    }
    with pytest.raises(nn.IllegalMoveError, match="no card to draw"):
        nn.parse_move("draw", nn.view(state, 1))


@pytest.mark.parametrize(
    ("name", "card"), [("as", "AS"), ("10h", "10H"), ("joker", "JOKER"), ("ks", "KS")]
)
def test_a_card_that_is_named_like_a_standard_one(name, card):
    rules = nn.presets.JOKERS.evolve(
        effects={card: "+1"}, cards={name: {"count": 1, "effect": "+1 or +2"}}
    )
    view = nn.view(
        nn.position([f"{card} [{name}] 5S", *OTHERS], rules=rules, seed=0), 0
    )
    for play in view.legal_moves:
        assert nn.parse_move(str(play), view) == play
