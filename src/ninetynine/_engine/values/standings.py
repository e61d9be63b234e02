"""Who is ahead. The game goes by tokens alone; players see points and teams too."""

import functools
from typing import Protocol

from ninetynine._engine.values.memory import Counters, Memory
from ninetynine._engine.values.seats import Standings

POINTS, TEAM = "points", "team"


class Ranked(Protocol):
    @property
    def tokens(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def counters(self) -> Counters: ...
    @property
    def standings(self) -> Standings: ...
    @property
    def _memory(self) -> Memory: ...


def by_tokens(table: Ranked) -> Standings:
    return table._memory.by_tokens or table.standings


def with_points_and_teams(table: Ranked, order: Standings) -> tuple[Standings, Memory]:
    """Give the standings for an order by tokens, and a memory that keeps that order."""
    counters, memory = dict(table.counters), table._memory
    standings = order
    if POINTS in counters or TEAM in counters:
        nothing = (0,) * len(table.tokens)
        points, teams = counters.get(POINTS, nothing), counters.get(TEAM, nothing)
        standings = _placed(order, table.tokens, table.winners, points, teams)
    kept = () if standings == order else order
    return standings, memory if kept == memory.by_tokens else memory.changed(
        by_tokens=kept
    )


@functools.lru_cache(maxsize=1_024)
def _placed(
    order: Standings,
    tokens: tuple[int, ...],
    winners: tuple[int, ...],
    points: tuple[int, ...],
    teams: tuple[int, ...],
) -> Standings:
    places = {
        seat: (0, -points[seat], -tokens[seat]) if tokens[seat] else (1, index, 0)
        for index, group in enumerate(order)
        for seat in group
        if seat not in winners
    }
    groups: dict[tuple[int, int, int], tuple[int, ...]] = {}
    for seat in sorted(places):
        side = [s for s in places if s == seat or teams[s] == teams[seat] != 0]
        best = min(places[each] for each in side)
        groups[best] = (*groups.get(best, ()), seat)
    return tuple(filter(None, [winners, *(groups[best] for best in sorted(groups))]))


def side_of(table: Ranked, seat: int) -> tuple[int, ...]:
    """Give a seat's team, or with none the seat alone."""
    teams = dict(table.counters).get(TEAM) if table.counters else None
    if not (teams and teams[seat]):
        return (seat,)
    return tuple(other for other, team in enumerate(teams) if team == teams[seat])
