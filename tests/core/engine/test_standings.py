import pytest

import ninetynine as nn
from ninetynine.referee import Ruling
from tests.games import reloaded
from tests.referees import RULED


def after(*moves, rules=RULED):
    state = nn.new_game(4, rules=rules, seed=0)
    for move in moves:
        state = nn.apply(state, move)
    for value in state, nn.view(state, 1):
        assert reloaded(value) == value
        assert nn.to_dict(value)["standings"] == [*map(list, state.standings)]
    return state


def counting(**counters):
    return Ruling(counters={k: dict(enumerate(v)) for k, v in counters.items()})


@pytest.mark.parametrize(
    ("moves", "standings"),
    [
        ([counting(points=(20, -20, -15, -15))], ((0,), (2, 3), (1,))),
        ([counting(points=(1, 1, 0, 0)), Ruling(pay={0: 1})], ((1,), (0,), (2, 3))),
        (
            [counting(points=(9, 5, 0, 1)), Ruling(winners=[2])],
            ((2,), (0,), (1,), (3,)),
        ),
        (
            [counting(points=(9, 5, 0, 1)), nn.Forfeit(0), nn.Forfeit(2)],
            ((1,), (3,), (2,), (0,)),
        ),
        ([counting(team=(1, 2, 1, 0)), Ruling(pay={0: 2, 1: 1})], ((0, 2, 3), (1,))),
        ([counting(team=(1, 2, 1, 2)), Ruling(winners=[0])], ((0,), (1, 2, 3))),
        ([counting(marks=(3, 2, 1, 0))], ((0, 1, 2, 3),)),
        (
            [
                counting(team=(1, 2, 1, 2)),
                *map(nn.Forfeit, (0, 1)),
                counting(team=[0] * 4),
            ],
            ((2, 3), (1,), (0,)),
        ),
    ],
)
def test_standings_go_by_points_and_teams(moves, standings):
    assert after(*moves).standings == standings


def test_counters_never_change_who_wins():
    moves = counting(points=(0, 9, 0, 0)), Ruling(pay={1: 1, 3: 3})
    state = after(*moves, rules=RULED.evolve(game_end="first_out"))
    assert (state.winners, state.standings) == ((0, 2), ((0, 2), (1,), (3,)))


def test_a_moment_has_the_standings_the_seats_and_who_gave_up():
    seen = []
    rules = RULED.evolve(referee=lambda now: seen.append(now))
    state = nn.apply(nn.new_game(4, rules=rules, seed=0), counting(points=(0, 0, 0, 1)))
    nn.apply(state, nn.Forfeit(1))
    now = seen[-1]
    assert (now.seats, now.gave_up) == ((0, 2, 3), (1,))
    assert now.standings == ((3,), (0, 2), (1,))


def test_standings_that_do_not_fit_the_points_are_refused():
    data = nn.to_dict(after(counting(points=(0, 1, 2, 3))))
    with pytest.raises(nn.FormatError, match="points and teams"):
        nn.from_dict(data | {"standings": [[0], [1], [2], [3]]}, nn.State)
