"""Games that 2.0.0 saved in the middle go on under the rules as they now are."""

import pytest

import ninetynine as nn
from tests.games import DATA, cards, reloaded


def load(name):
    cls = nn.Record if name.startswith("record") else nn.State
    return nn.from_json((DATA / f"saved_by_2.0.0/{name}.json").read_bytes(), cls)


@pytest.mark.parametrize("name", ["record.mid_pass", "state.mid_pass"])
def test_a_pass_is_finished_and_the_teams_are_set(name):
    table = nn.Table(load(name))
    assert (table.state.waiting_for, table.state.counters) == ((2, 3), ())
    for seat in 2, 3:
        table.submit(nn.view(table.state, seat).choices[0])
    assert tuple(hand[-1] for hand in table.state.hands) == cards("4S 7S 7H 9D")
    assert table.state.counter("team") == (1, 2, 1, 2)
    assert nn.Table(reloaded(table.record)).state == table.state


def test_a_choice_with_a_long_option_opens():
    *_, end = nn.replay(load("record.long_option"))
    assert (end.ply, len(end.discard)) == (2, 2)


def test_old_standings_are_brought_up_to_date():
    state = load("state.points")
    assert state.counter("points") == (20, -20, -15, -15)
    assert state.standings == ((0,), (2, 3), (1,))
