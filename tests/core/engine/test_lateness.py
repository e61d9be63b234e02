"""Moves that were chosen at an earlier ply."""

import pytest

import ninetynine as nn
from ninetynine.referee import Choice, Ruling, action, refer
from tests.games import reloaded

HANDS = ["7S 8H 8D", "7H 2H 3H", "9D 2D 3D", "9C 2C 3C", "4S 5S 6S"]


def table(**rules):
    return nn.position(HANDS, rules=nn.Rules(penalties=True, **rules), seed=0)


def code(state, move, ply=0):
    error = nn.check(reloaded(state, referee=state.rules.referee), move, ply=ply)
    return error and error.code


def answer(seat):
    return Choice(seat, "pass_a_card", nn.Card.parse(HANDS[seat][:2]))


def test_a_play_is_too_late_once_the_turn_has_moved():
    state = nn.apply(table(referee="knock"), Choice(0, "knock"))
    for move in nn.Play("7H"), nn.Penalty(0), nn.Penalty(1), nn.Forfeit(0):
        assert code(state, move) == "stale_move"
    assert code(state, nn.Play("7H"), ply=1) is None


@pytest.mark.parametrize("kind", [nn.Forfeit, nn.Penalty])
def test_all_who_do_not_answer_time_out_with_one_ply(kind):
    state = nn.apply(table(referee="pass_a_card"), answer(3), ply=0)
    assert code(state, kind(3)) == code(state, answer(3)) == "stale_move"
    for seat in range(3):
        state = nn.apply(state, kind(seat), ply=0)
        assert code(state, kind(seat)) == code(state, answer(seat)) == "stale_move"
    assert state.tokens[:3] == ((0, 0, 0) if kind is nn.Forfeit else (2, 2, 2))
    assert code(state, answer(4)) is None


@pytest.mark.parametrize("referee", [None, "jump_in"])
def test_another_players_draw_does_not_stop_a_timer(referee):
    state = nn.apply(table(drawing="manual", referee=referee), nn.Play("8H"))
    state = nn.apply(state, nn.Draw(0))
    assert code(state, nn.Penalty(1), ply=1) is None
    assert code(state, nn.Penalty(0), ply=1) == "stale_move"


def test_a_choice_that_leaves_the_turn_makes_no_play_late():
    wave = action(name="wave")(lambda now, seat: Ruling())
    state = nn.apply(table(referee=wave), Choice(2, "wave"))
    assert code(state, nn.Play("7S")) is code(state, Choice(3, "wave")) is None


def test_a_play_that_raced_the_stocks_last_card_is_accepted():
    rules = nn.presets.JUBILEE.evolve(drawing="manual")
    pile = nn.position(["2S 3S", "4S 5S"], rules=rules, seed=0).stock[1:]
    state = nn.position(["2S 3S", "4S 5S"], discard=pile, rules=rules, seed=0)
    state = nn.apply(state, nn.Play("2S"))
    play, drawn = nn.legal_moves(state)[0], nn.apply(state, nn.Draw(0))
    after = nn.apply(drawn, play, seat=1, ply=state.ply)
    assert (after.total, after.stock, after.draws_due) == (6, (), (0, 0))
    assert nn.apply(drawn, refer(drawn, play, ply=state.ply)) == after
