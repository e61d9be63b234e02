"""What each field of a ruling does, and which rulings are refused."""

import pytest

import ninetynine as nn
from ninetynine.referee import Ruled, Ruling
from tests.games import OTHERS, cards
from tests.referees import RULED

RULES = RULED.evolve(cards={"hold": {"count": 1, "effect": "+0"}}, without=["Q"])
STATE = nn.position(
    ["7S 8H 8D", *OTHERS, ""], total=40, stock="AC 2C 3C 4C", rules=RULES, seed=0
)


def rule(state=STATE, **fields):
    after = nn.apply(state, Ruling(**fields))
    assert nn.from_json(nn.to_json(after), nn.State) == after
    return after


def test_the_limit_and_effects_last_across_deals():
    state = rule(limit=50, effects={"king": 5, "[Hold]": "+1 or +2"}, end_round=True)
    changes = {"effects": {"K": 5}, "cards": {"hold": {"effect": "+1 or +2"}}}
    assert (state.round, state.rules) == (2, RULES.evolve(limit=50, **changes))


def test_a_lower_limit_may_come_with_a_total_that_fits():
    assert rule(limit=20, total=5).total == 5


def test_tokens_stop_at_9999_and_a_player_who_was_out_waits_for_the_deal():
    state = rule(gain={0: 9_999, 3: 4})
    assert (state.tokens, state.in_round[3]) == ((9_999, 3, 3, 4), False)
    assert state.standings == ((0,), (3,), (1, 2))
    assert len(rule(state, end_round=True).hands[3]) == 3


def test_new_hands_come_from_old_ones_then_the_stock_and_the_rest_go_under_it():
    state = rule(hands={0: "9H 3C", 1: ["7S"]})
    assert state.hands[:3] == (cards("9H 3C"), cards("7S"), cards(OTHERS[1]))
    assert state.stock[:3] + state.stock[-4:] == cards("AC 2C 4C 8H 8D 2H 3H")
    assert rule(hands={1: []}).in_round[1]


def test_draws_go_in_seat_order_and_bring_a_seat_with_tokens_back():
    state = rule(draw={3: 2, 1: 1}, gain={3: 1})
    assert (state.hands[1][3:], state.hands[3]) == (cards("AC"), cards("2C 3C"))
    assert state.in_round[3]
    assert len(rule(draw={0: 99}).hands[0]) == 20


def test_a_discard_comes_after_a_draw_and_has_no_effect():
    state = rule(discard={0: "AC 7S"}, draw={0: 1})
    assert (state.hands[0], state.discard, state.total) == (
        cards("8H 8D"),
        cards("AC 7S"),
        40,
    )


def test_those_who_pay_their_last_together_tie_and_the_turn_moves_on():
    state = rule(rule(gain={3: 1}, draw={3: 1}), pay={0: 99, 1: 3})
    assert (state.standings, state.turn) == (((2,), (3,), (0, 1)), 2)
    assert nn.events.TokensLost(0, 3, 0, "ruling") in state.events
    assert rule(pay={0: 3}, direction=-1).turn == 2


def test_counters_last_across_deals_and_go_when_all_are_0():
    state = rule(rule(counters={"High Score": {1: -5}}), end_round=True)
    assert state.counters == (("high_score", (0, -5, 0, 0)),)
    assert nn.view(state, None).counter("high score") == (0, -5, 0, 0)
    assert rule(state, counters={"high_score": {1: 0}}).counters == ()
    assert state.counter("other") == (0, 0, 0, 0)


@pytest.mark.parametrize(("drawing", "held", "due"), [("auto", 3, 0), ("manual", 2, 1)])
def test_moving_the_turn_frees_a_draw_that_was_held_back(drawing, held, due):
    rules = RULED.evolve(twice_draw="after", drawing=drawing)
    state = nn.position(["7S 8H 8D", *OTHERS], rules=rules, plays_owed=2, seed=0)
    state = nn.apply(state, nn.Play("7S"))
    assert rule(state, turn=0).plays_owed == 1
    state = rule(state, turn=2)
    assert (state.plays_owed, len(state.hands[0]), state.draws_due[0]) == (0, held, due)


def test_the_turn_means_nothing_once_the_round_is_over():
    assert rule(pay={0: 3, 1: 3}, turn=0).winners == (2,)


def test_winners_come_first_with_or_without_tokens():
    state = rule(winners=[3, 1], pay={0: 1})
    assert (state.is_over, state.standings) == (True, ((1, 3), (2,), (0,)))
    seen = nn.view(state, 0)
    assert nn.view(nn.determinize(seen, seed=1), 0) == seen


def test_an_empty_field_is_as_if_left_out():
    empty = {"gain": {}, "pay": {0: 0}, "discard": {0: ""}, "show": {0: []}}
    assert Ruling(**empty, counters={"a": {}}, winners=[], note="") == Ruling()
    assert nn.to_dict(Ruling(turn=0)) == {"version": 3, "type": "ruling", "turn": 0}


@pytest.mark.parametrize(
    "fields",
    [
        *({name: {4: 1}} for name in ("gain", "draw", "pay")),
        {"hands": {-1: ""}},
        {"show": {0: [9]}},
        {"counters": {"a": {4: 1}}},
        {"winners": [4]},
        {"turn": 10**30},
        {"turn": 3},
        {"discard": {3: "KS"}},
        {"show": {3: None}},
        {"hands": {3: "AC"}},
        {"draw": {3: 1}},
        {"hands": {0: "9H"}},
        {"hands": {0: "7S 7S"}},
        {"discard": {0: "9H"}},
        {"effects": {"Q": "+0"}},
        {"effects": {"JOKER": "+0"}},
        {"effects": {"[tiger]": "+0"}},
        {"effects": {"9H": "x2"}},
        {"limit": 0},
        {"limit": 39},
        {"total": 100},
        {"total": -(2**53)},
        {"counters": {f"c{n}": {0: 1} for n in range(17)}},
    ],
    ids=str,
)
def test_a_bad_ruling_names_its_field_and_no_card(fields):
    with pytest.raises(nn.IllegalMoveError, match=f" {next(iter(fields))}: ") as caught:
        rule(**fields)
    error = nn.check(STATE, Ruling(**fields))
    assert (error.code, str(error)) == ("bad_ruling", str(caught.value))
    assert not any(card in str(error) for card in ("9H", "7S", "AC", "tiger"))
    assert error.__cause__ is error.__traceback__ is None


@pytest.mark.parametrize(
    "fields",
    [
        {"gain": {0: -1}},
        {"pay": [1]},
        {"hands": {0: "AS " * 22}},
        {"show": {0: 1}},
        {"counters": {"a b!": {0: 1}}},
        {"counters": {"a": {0: 10**9 + 1}}},
        {"direction": 0},
        {"turn": True},
        {"end_round": 1},
        {"note": "x" * 201},
        {"note": "\x1b[2J"},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_a_ruling_that_could_never_be_made_names_its_field(fields):
    with pytest.raises((nn.NinetyNineError, TypeError), match=next(iter(fields))):
        Ruling(**fields)


def test_a_move_is_not_ruled_twice():
    with pytest.raises(TypeError, match="move"):
        Ruled(Ruled(nn.Forfeit(0), [[Ruling()]]), [[Ruling()]])


@pytest.mark.parametrize(
    "change",
    [
        {"counters": {"a": [1, 0]}},
        {"tokens": [4, 4]},
        {"is_over": True, "winners": [0, 1]},
        {"plays_owed": 2},
        {
            "events": [
                {"type": "total_changed", "total": 0},
                {"type": "turn_started", "seat": 0},
            ]
        },
    ],
    ids=lambda change: next(iter(change)),
)
def test_what_only_a_ruling_can_make_loads_only_with_the_option(change):
    if "winners" in change:
        change = change | {"events": [{"type": "game_ended", "winners": [0, 1]}]}
    assert nn.from_dict(
        nn.to_dict(nn.new_game(2, rules=RULED, seed=0)) | change, nn.State
    )
    with pytest.raises(nn.FormatError):
        nn.from_dict(nn.to_dict(nn.new_game(2, seed=0)) | change, nn.State)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "ruling_made", "note": "\x1b[2J"},
        {"type": "counter_changed", "counter": "\x1b", "seat": 0, "value": 1},
        {"type": "effects_changed", "key": "king", "effects": "+0"},
        {"type": "hand_shown", "seat": 0, "viewers": [12], "cards": None},
    ],
    ids=lambda event: event["type"],
)
def test_a_forged_event_does_not_load(event):
    with pytest.raises(nn.FormatError):
        nn.from_dict(event, nn.events.Event)
