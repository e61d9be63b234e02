"""The order of seats: who is next, and who is ahead."""

import functools
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

Standings: TypeAlias = tuple[tuple[int, ...], ...]
T = TypeVar("T")


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[seat] = value
    return tuple(changed)


def next_seat(present: Sequence[object], seat: int, direction: int) -> int:
    """Give the first seat after ``seat`` whose entry in ``present`` is true.

    All turn order is here. Pass ``in_round`` to find a player in the round, or the
    tokens to find one in the game. ``seat`` itself may be absent, but not all seats.
    """
    while True:
        seat = (seat + direction) % len(present)
        if present[seat]:
            return seat


@functools.lru_cache(maxsize=4_096)
def rank_seats(tokens: tuple[int, ...], earlier: Standings = ()) -> Standings:
    """Group seats by their tokens, above the ``earlier`` groups of those out."""
    out = {seat for group in earlier for seat in group}
    groups: dict[int, tuple[int, ...]] = {}
    for seat, count in enumerate(tokens):
        if seat not in out:
            groups[count] = (*groups.get(count, ()), seat)
    return (*(groups[count] for count in sorted(groups, reverse=True)), *earlier)


def already_out(standings: Standings, tokens: tuple[int, ...]) -> Standings:
    return tuple([group for group in standings if not tokens[group[0]]])
