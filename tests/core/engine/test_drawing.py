"""Drawing by hand."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards, play

TWICE = nn.Rules(effects={"J": "+0 twice", "Q": "+0 steal draw 0"}, twice_draw="after")


def test_the_events_of_a_forgotten_draw():
    state = play("2S 8H 8D", "2S", drawing="manual")
    assert state.events[1:] == (ev.DrawDue(0, 1), ev.TurnStarted(1))
    assert nn.apply(state, nn.Play("2H")).events[0] == ev.DrawMissed(0, 1)
    ended = play("KS 8H 8D", "KS", drawing="manual", effects={"9": 9})
    assert (ended.round, ended.draws_due) == (2, (0, 0, 0))
    assert not any(isinstance(event, ev.DrawMissed) for event in ended.events)


@pytest.mark.parametrize(
    ("between", "late", "code"),
    [
        ("draw 0", "2H", None),
        ("draw 0", "forfeit 1", None),
        ("draw 0", "forfeit 2", "stale_move"),
        ("forfeit 2", "2H", "stale_move"),
        ("penalty 2 1", "2H", "stale_move"),
    ],
)
def test_only_a_draw_leaves_a_move_for_the_seat_on_turn_fresh(between, late, code):
    state = play("2S 8H 8D", "2S", between, drawing="manual", penalties=True)
    error = nn.check(state, nn.Move.parse(late), ply=1)
    assert (error and error.code) == code


@pytest.mark.parametrize(
    ("twice_draw", "owed", "card", "held"),
    [("between", 2, "2S", 3), ("after", 2, "2S", 2), ("after", 0, "9S", 3)],
)
def test_a_turn_that_stays_is_drawn_for_unless_held_back(twice_draw, owed, card, held):
    rules = TWICE.evolve(
        drawing="manual", twice_draw=twice_draw, effects={"9": "+0 skip"}
    )
    state = nn.position(["2S 9S 5S", OTHERS[0]], rules=rules, plays_owed=owed, seed=0)
    state = nn.apply(state, nn.Play(card))
    assert (state.turn, len(state.hands[0])) == (0, held)


def test_no_draw_is_made_for_a_round_that_is_over():
    state = nn.position(
        ["2S 8H 8D", OTHERS[0]], rules=nn.Rules(drawing="manual"), seed=0
    )
    state = nn.apply(nn.apply(state, nn.Play("2S")), nn.Forfeit(1))
    assert (state.is_over, state.hands[0]) == (True, cards("8H 8D"))
