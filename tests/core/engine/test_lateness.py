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


@pytest.mark.parametrize("referee", [None, "knock"])
@pytest.mark.parametrize("between", ["J", "JJJ", "DJ", "JD", "JDJ"])
def test_latecomers_make_no_move_late(referee, between):
    state = nn.apply(table(drawing="manual", referee=referee), nn.Play("8H"))
    for letter in between:
        state = nn.apply(
            state, nn.Join(f"Cy {state.ply}") if letter == "J" else nn.Draw(0)
        )
    for ply in range(1, state.ply):
        for move in nn.Play("2H"), nn.Forfeit(1), nn.Penalty(1):
            assert code(state, move, ply) is None
    assert code(state, nn.Draw(0), ply=1) == (
        "nothing_to_draw" if "D" in between else None
    )
    assert code(state, nn.Play("2H"), ply=0) == "stale_move"
    for move in nn.Play("2H"), nn.Penalty(3):
        after = nn.apply(state, move)
        late = nn.legal_moves(after)[0]
        assert {code(after, late, ply) for ply in range(after.ply)} == {"stale_move"}


def test_a_latecomer_makes_no_answer_late_and_none_fresh():
    state = nn.apply(table(referee="pass_a_card"), answer(3))
    state = nn.apply(nn.apply(state, nn.Join("Cy")), nn.Join("Dee"))
    assert code(state, answer(0)) is code(state, nn.Forfeit(1)) is None
    assert code(state, answer(3)) == "stale_move"


@pytest.mark.parametrize("referee", [None, "knock"])
def test_a_ruling_that_only_sets_a_secret_makes_a_play_late(referee):
    state = table(drawing="manual", rulings=True, referee=referee)
    state = nn.apply(state, Ruling(secrets={"bet": {0: 1}}))
    assert code(state, nn.Play("7S")) == "stale_move"


def test_a_timer_is_late_for_a_seat_that_was_not_asked():
    ask = action(name="ask", must=True)(lambda now, seat: seat > 2 and {"yes": None})
    state = nn.apply(table(referee=ask), Choice(3, "ask", "yes"))
    assert (code(state, nn.Penalty(0)), code(state, nn.Penalty(4))) == (
        "stale_move",
        None,
    )


def test_a_play_that_was_sent_before_a_question_closed_is_late():
    ask = action(name="ask", must=True)(lambda now, seat: seat == 3 and {"yes": None})
    state = nn.apply(table(referee=ask), Choice(3, "ask", "yes"))
    assert (state.turn, code(state, nn.Play("7S"))) == (0, "stale_move")
