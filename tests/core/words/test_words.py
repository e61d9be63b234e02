import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import events as ev
from tests.games import ANY_RULES, OTHERS, SEEDS, cards, new_games, random_states

NAMES = ["Ava", "Ben", "Mary Ann"]
HOUSE = nn.Rules(
    hand_size=9,
    effects={
        "5": "+0 target",
        "10": "+10 or -10",
        "4": "+4 or +0 or +0 reverse",
        "QS": "=0",
    },
)
HANDS = [
    "AS 4C 5D 7H 10C QS QH KS KH",
    "2S 3S 6S 7S 8S 9S JS 2H 3H",
    "2D 3D 6D 7D 8D 9D JD 2C 3C",
]


def without_foreign_names(text):
    return re.sub("\u2068.*?\u2069", "", text)


def seat_view(total=40, seat=0, names=NAMES):
    return nn.view(
        nn.position(HANDS, total=total, rules=HOUSE, names=names, seed=0), seat
    )


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        (["k", "KS", "king", " k♠ ", "King of Spades", "شاه", "پادشاه پيك"], "KS =99"),
        (["kh", "k ♥️", "شاه دل", "kh =99"], "KH =99"),
        (["k = 99"], "KS =99 = 99"),
        (["10 -", "10-", "t -10", "۱۰ −", "ده خاج -"], "10C -10"),
        (["10 +", "10C+10"], "10C +10"),
        (["a 11", "A+11", "a11", "ace 11", "آس ۱۱", "اس ١١"], "AS +11"),
        (["a 1"], "AS +1"),
        (["a = 51"], "AS +11 = 51"),
        (["5 Ben", "5 ben", "5d to BEN", "5 @1", "پنج به Ben"], "5D +0 target @1"),
        (["5 mary ann", "5 Ann"], "5D +0 target @2"),
        (["5 Ben = 40"], "5D +0 target @1 = 40"),
        (["7 = 47", "7=47", "۷ = ۴۷"], "7H +7 = 47"),
        (["7 = 48"], "7H +7 = 48"),
        (["4 reverse", "4 +0 reverse", "چهار معکوس"], "4C +0 reverse"),
        (["4 +0", "4 0"], "4C +0"),
        (["بی‌بی پیک", "بی بی پیک", "q =0"], "QS =0"),
        (["Forfeit", "انصراف"], "forfeit 0"),
    ],
)
def test_typed_moves(texts, move):
    assert {str(nn.parse_move(text, seat_view())) for text in texts} == {move}


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("a", "AS +1 or AS +11"),
        ("10 10", "10C +10 or 10C -10"),
        ("q", "QS =0 or QH +10"),
        ("4 +", "4C +4, 4C +0 or 4C +0 reverse"),
        ("5", "5D +0 target Ben or 5D +0 target Mary Ann"),
    ],
)
def test_an_ambiguous_move_lists_what_can_be_typed(text, listed):
    with pytest.raises(nn.FormatError, match=re.escape(listed)):
        nn.parse_move(text, seat_view())
    choices = re.split(", | or ", listed)
    assert len({nn.parse_move(choice, seat_view()) for choice in choices}) == len(
        choices
    )


def test_an_illegal_alternative_makes_no_ambiguity():
    assert str(nn.parse_move("a", seat_view(total=90))) == "AS +1"


def test_names_that_differ_in_case_or_look_like_suits():
    view = seat_view(names=["d", "ben", "Ben"])
    assert nn.parse_move("5 Ben", view).target == 2
    assert nn.parse_move("5 d ben", view).target == 1
    with pytest.raises(nn.FormatError, match="could mean"):
        nn.parse_move("5 BEN", view)


@pytest.mark.parametrize(
    ("text", "seat", "code"),
    [
        ("j", 0, "card_not_held"),
        ("kd", 0, "card_not_held"),
        ("a 5", 0, "effect_not_allowed"),
        ("7", 0, "over_limit"),
        ("a 11", 0, "over_limit"),
        ("5 Ava", 0, "bad_target"),
        ("k Ben", 0, "bad_target"),
        ("9", 1, "not_your_turn"),
        ("9", None, "not_in_game"),
        ("forfeit", None, "not_in_game"),
    ],
)
def test_a_readable_but_illegal_move(text, seat, code):
    with pytest.raises(nn.IllegalMoveError) as caught:
        nn.parse_move(text, seat_view(total=95, seat=seat))
    assert caught.value.code == code


def test_a_number_is_not_mistaken_for_a_default_name():
    view = nn.view(nn.position(["AS 8H 8D", *OTHERS], seed=0), 0)
    with pytest.raises(nn.IllegalMoveError, match="cannot be played that way"):
        nn.parse_move("a 2", view)


@pytest.mark.parametrize(
    "text", ["", "hello", "44", "5 Zed", "k k", "k" + " " * 500, "\x1b"]
)
def test_text_that_is_no_move(text):
    with pytest.raises(nn.FormatError, match="is not a move") as caught:
        nn.parse_move(text, seat_view())
    assert str(caught.value).isprintable()
    with pytest.raises(nn.FormatError, match="حرکت نیست"):
        nn.parse_move(text, seat_view(), lang="fa")


@given(st.text() | st.text("ak457 10+-=@Bensq♠۱x2/", max_size=8))
def test_any_text_gives_a_move_of_this_hand_or_our_error(text):
    try:
        move = nn.parse_move(text, seat_view())
    except nn.NinetyNineError:
        return
    assert (
        nn.Play(move.card, move.effect, target=move.target) in seat_view().legal_moves
    )


@settings(max_examples=40)
@given(new_games(), SEEDS)
def test_every_move_can_be_typed_and_everything_can_be_described(start, seed):
    for state in random_states(start, seed, forfeits=0.03, most=30):
        view = nn.view(state, state.turn)
        for play in view.legal_moves[:8]:
            assert nn.parse_move(str(play), view) == play
        # A note and a counter's name are the referee's own text.
        ours = [
            e
            for e in state.events
            if not (getattr(e, "note", 0) or hasattr(e, "counter"))
        ]
        for thing in *ours, *view.legal_moves[:8]:
            english = without_foreign_names(nn.describe(thing, state.names))
            assert re.fullmatch("[A-Z][ -z]+[.!]", english)
            persian = without_foreign_names(nn.describe(thing, lang="fa"))
            assert not re.search("[A-Za-z0-9{}]", persian)
        for lang in "en", "fa":
            labels = [nn.describe(p, lang=lang, short=True) for p in view.legal_moves]
            assert len(set(labels)) == len(labels)


@pytest.mark.parametrize(
    ("thing", "sentence"),
    [
        (ev.HandDealt(0, 1, cards("KS")), "Ava is dealt 1 card."),
        (ev.HandDealt(0, 3, None), "Ava is dealt 3 cards."),
        (ev.CardDrawn(1, *cards("KS")), "Ben draws a card."),
        (
            ev.TokensLost(1, 2, 0, "forfeit"),
            "Ben pays 2 tokens for giving up and has none left.",
        ),
        (
            ev.PlayerStuck(0, cards("5H JOKER")),
            "Ava is stuck with the five of hearts and a joker.",
        ),
        (ev.GameEnded((1,)), "Ben wins the game!"),
        (ev.GameEnded((0, 1, 2)), "Ava, Ben and Mary Ann share the win!"),
        (nn.Play("10D", "-10"), "Play the ten of diamonds, which subtracts 10."),
        (nn.IllegalMoveError("not_your_turn"), "It is not your turn."),
    ],
)
def test_english(thing, sentence):
    assert nn.describe(thing, NAMES) == sentence


def test_names_and_negative_numbers_keep_their_place():
    played = ev.CardPlayed(0, *cards("10S"), nn.Effect.parse("-10"), None, -7)
    assert nn.describe(played, ["Ava {0}"], lang="fa") == (
        "\u200f\u2068Ava {0}\u2069 کارت ده پیک را بازی کرد. مجموع \u2066-۷\u2069 است."
    )
    assert nn.describe(ev.TurnStarted(0), ["آوا"]) == "It is \u2068آوا\u2069's turn."


def test_a_rules_sheet_tells_the_house_rules():
    sheet = nn.describe(nn.presets.MILESTONES)
    for line in [
        "Everyone starts with 9 tokens and is dealt 3 cards.",
        "Jack: adds 10 and skips the next player.",
        "Ten: adds 10, or subtracts 10.",
        "Jump over 66, and you pay 1 token.",
        "Land on 99, and the round ends.",
        "If you cannot play, you are stuck and pay 2 tokens.",
    ]:
        assert line in sheet.splitlines()
    assert "Ace of spades: makes the total 0." in nn.describe(nn.presets.TAIWAN)


@given(ANY_RULES)
def test_any_rules_have_a_sheet_in_both_languages(rules):
    english, persian = nn.describe(rules), nn.describe(rules, lang="fa")
    assert f"never pass {rules.limit}." in english
    assert english.count("\n") == persian.count("\n")
    assert not re.search("[A-Za-z0-9]", without_foreign_names(persian))


def test_bad_arguments_to_describe():
    with pytest.raises(nn.FormatError, match="choose from en, fa"):
        nn.describe(nn.Rules(), lang="de")
    with pytest.raises(nn.RulesError, match="no entry for seat 3"):
        nn.describe(ev.TurnStarted(3), NAMES)
    with pytest.raises(TypeError, match="must be"):
        nn.describe("KS")


def test_a_view_and_a_state_print_as_a_table():
    state = nn.position(
        ["7S 8H 8D", "9H 2H 3H"], names=NAMES[:2], stock="KC", seed="hush"
    )
    assert str(nn.view(state, 1)) == nn.describe(nn.view(state, 1))
    assert str(state).splitlines() == [
        *nn.describe(nn.view(state, None)).splitlines(),
        "Ava: seven of spades, eight of hearts, eight of diamonds",
        "Ben: nine of hearts, two of hearts, three of hearts",
    ]
    assert repr(state).startswith("State(")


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
