"""Words for the later rules, labels, and the table in words."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards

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
    ("thing", "label"),
    [
        (*cards("10H"), "10♥"),
        (*cards("[double_play]"), "double play"),
        (nn.Play("AS", "+11"), "A♠ +11"),
        (nn.Play("7S", "+0 swap draw 0", target=1), "7♠ +0 swap draw 0 → Ben"),
        (nn.Forfeit(0), "Give up"),
        (nn.Draw(0), "Draw"),
        (nn.view(ONO, 0), "The total is 0. It is Ava's turn."),
    ],
)
def test_short_forms(thing, label):
    assert nn.describe(thing, ["Ava", "Ben"], short=True) == label


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_buttons_label_can_be_typed(lang):
    state = nn.position(
        ["7S AS JS 10H 2C", "2H 3H 4H 5H 6H"], rules=nn.presets.SWAP_STEAL, seed=0
    )
    for view in nn.view(state, 0), nn.view(ONO, 0):
        for play in view.legal_moves:
            label = nn.describe(play, view.names, lang=lang, short=True)
            assert nn.parse_move(label, view) == play


def test_a_view_in_words_has_its_own_hand_alone():
    state = nn.position(
        ["7S 8H 8D", "9H 2H 3H"], names=["Ava", "Ben"], discard="KC", seed=0
    )
    assert nn.describe(nn.view(state, 1)).splitlines() == [
        "Total: 0 (limit 99)",
        "Direction: clockwise, Ava > Ben",
        "Tokens: Ava (3), Ben (3)",
        "Top card: king of clubs",
        "Your hand: nine of hearts, two of hearts, three of hearts",
        "It is Ava's turn.",
    ]
    assert "hearts" not in nn.describe(nn.view(state, None))


def test_effects_and_events_in_words():
    effect = nn.Effect.parse("-10 steal draw 2 from 90")
    assert nn.describe(effect) == (
        "subtracts 10, steals a card from a player you name and lets you draw 2 cards "
        "when the total is 90 or more"
    )
    busted = ev.PlayerBusted(0, *cards("[9]"), 104)
    assert nn.describe(busted) == "Player 1 goes bust: the 9 would make 104."


def test_a_sheet_tells_each_later_rule_and_a_range_in_one_line():
    sheet = nn.describe(nn.presets.ONE_HUNDRED).splitlines()
    assert "Ace of spades: makes the total any number from 0 to 100." in sheet
    assert "Ono 99 (4 cards): cannot be played." in nn.describe(nn.presets.ONO_99)
    assert "King" not in nn.describe(nn.presets.ONO_99)
    for options in [
        {"without": ["2"]},
        {"start_total": 5},
        {"turn_up": True},
        {"drawing": "manual"},
        {"bust": True},
        {"wrong_call_cost": 1},
        {"penalties": True},
        {"on_stuck": "reset"},
        {"milestones": [nn.Milestone(5, player_pays=1)]},
    ]:
        for lang in "en", "fa":
            classic = nn.describe(nn.Rules(), lang=lang)
            assert nn.describe(nn.Rules(**options), lang=lang) != classic
    assert "draw only after the second" in nn.describe(nn.presets.LOBO_77)
