"""The duty to play two cards."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, play

TWICE = nn.Rules(effects={"J": "+0 twice", "Q": "+0 steal draw 0"}, twice_draw="after")


def test_a_draw_that_waits_for_the_second_card_cannot_be_taken():
    state = nn.position(["2S 3S 5S", *OTHERS], rules=TWICE, plays_owed=2, seed=0)
    state = nn.apply(state, nn.Play("2S"))
    assert state.events[1:] == (ev.DrawDue(0, 1), ev.TurnStarted(0))
    assert nn.check(state, nn.Draw(0)).code == "nothing_to_draw"


def test_the_duty_to_play_twice_binds_only_the_seat_on_turn():
    state = nn.position(
        ["JS 2S 3S", "JH 2H 3H"], total=40, rules=TWICE, plays_owed=2, seed=0
    )
    assert nn.view(state, 1).total_after(nn.Play("JH")) == 40
    for seat in 0, None:
        with pytest.raises(nn.IllegalMoveError, match="The first of two cards"):
            nn.view(state, seat).total_after(nn.Play("JS"))


def test_a_player_put_out_by_the_first_of_two_cards_owes_and_draws_nothing():
    rules = TWICE.evolve(wrong_call_cost=3)
    state = nn.position(["2S 3S 5S", *OTHERS], rules=rules, plays_owed=2, seed=0)
    state = nn.apply(state, nn.Play("2S", call=1))
    assert (state.turn, state.plays_owed, state.draws_due) == (1, 0, (0, 0, 0))


def test_a_swap_does_not_name_who_plays_twice():
    state = play("7S 8H 8D", "7S @2", effects={"7": "+0 swap twice"})
    assert (state.turn, state.plays_owed) == (1, 2)
