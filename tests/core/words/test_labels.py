"""The words on buttons."""

import pytest

import ninetynine as nn
from tests.core.house.test_games import GAMES, play, table
from tests.games import cards

ONO = nn.position(
    ["[7] [double_play] [-10] [10]", "[2] [3] [4] [5]"], rules=nn.presets.ONO_99, seed=0
)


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
        for move in view.legal_moves:
            label = nn.describe(move, view.names, lang=lang, short=True)
            assert nn.parse_move(label, view) == move


NAMES = ["Ava", "Ben", "Cy"]


HANDS = ["9H 8H 7S", "2S 2H 3H", "5S 2D 3D"]


def after(*moves, hands=HANDS, **options):
    state = nn.position(hands, names=NAMES, seed=0, **options)
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move) if isinstance(move, str) else move)
    return state


def test_a_button_suits_its_table():
    view = nn.view(table("five_alive", "draw_2 5", "1 1").state, 0)
    assert [nn.describe(m, view, short=True) for m in view.moves] == ["Draw 2", "5"]
    assert [nn.describe(m, view) for m in view.moves] == [
        "Play the draw 2 card. Every other player draws two cards.",
        "Play the 5, which adds 5.",
    ]
    advice = nn.analysis.Advice(view.moves[0], 0, 0.5, 0.1)
    assert "Every other player draws two cards." in nn.describe(advice, view)


def test_the_labels_of_a_view_all_differ():
    rules = nn.Rules(
        effects={"9": "+0 or +0 draw 0 or +0 draw 2 or +0 from 0 below 5"},
        cards={"heart_9": {"count": 1, "effect": "+0"}},
    )
    view = nn.view(after(hands=["9H [heart_9] 7S", *HANDS[1:]], rules=rules), 0)
    assert [nn.describe(move, view, short=True) for move in view.moves] == [
        *("9♥ +0", "9♥ +0 no draw", "9♥ +0 and draw 2 cards", "9♥ +0 (2)", "9♥ +0 (3)"),
        "7♠ +7",
    ]


@pytest.mark.parametrize(
    ("name", "hand", "labels"),
    [
        ("ono_99_mattel", "6 -10 reverse play_2", ["6", "-10", "Reverse", "Play 2"]),
        ("boom_o", "set_60 trade_hands", ["Set 60", "Trade hands (swap with Ben)"]),
        (
            "swap_steal_teams",
            "4S AD 7S",
            ["4♠ reverse", "A♦ Ben plays next", "7♠ swap with Ben, no draw"],
        ),
        ("swap_steal_teams", "9S QS", ["9♠ +9", "Q♠ +20", "Q♠ -20"]),
        ("jubilee", "heart_9", ["9♥ -9"]),
    ],
)
def test_a_label_says_only_what_a_player_needs_to_pick_it(name, hand, labels):
    other = [str(GAMES[name].deck[0])]
    state = table(name, hand, *other, total=20, names=NAMES[:2]).state
    view = nn.view(state, 0)
    assert [nn.describe(move, view, short=True) for move in view.moves] == labels
    for move in view.moves:
        for lang in "en", "fa":
            label = nn.describe(move, view, lang=lang, short=True)
            assert nn.parse_move(label, view, lang=lang) == move


@pytest.mark.parametrize(
    ("card", "effect", "label"),
    [
        ("set_60", "+10 draw 0", "Set 60 +10"),
        ("reverse", "+0 skip draw 0", "Reverse skip"),
        ("5", "+0 draw 0", "5 +0"),
        ("hold", "x2/2 draw 0", "Hold ×2"),
    ],
)
def test_a_label_says_what_a_changed_card_does(card, effect, label):
    changes = {"cards": {card: {"effect": effect}}, "below_zero": "clamp"}
    view = nn.view(table("boom_o", card, "10", changes=changes).state, 0)
    assert nn.describe(view.moves[0], view, short=True) == label


def test_a_label_names_the_card_that_a_choice_plays():
    view = nn.view(play(table("zeus", "7 1", "2", "7"), "7"), 2)
    assert nn.describe(view.choices[0], view, short=True) == "Match: 7"
