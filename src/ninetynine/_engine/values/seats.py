"""The seats: who sits in them, who is next, and who is ahead."""

import functools
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from ninetynine._base.arguments import (
    is_whole_number,
    number_between,
    ordered,
    quote,
    wrong_type,
)
from ninetynine._base.errors import RulesError
from ninetynine._base.problems import problem
from ninetynine._base.shown_text import check_shown_text

Standings: TypeAlias = tuple[tuple[int, ...], ...]
MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_NAME_LENGTH = 64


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


def without_seats(standings: Standings, seats: Collection[int]) -> Standings:
    groups = (tuple([s for s in group if s not in seats]) for group in standings)
    return tuple(filter(None, groups))


def seat_names(players: int | Iterable[str]) -> tuple[str, ...]:
    """Give checked names, or made-up ones for a count."""
    if isinstance(players, str):
        raise RulesError(
            f"players must be a count or a list of names, not the one string "
            f"{quote(players)}"
        )
    if isinstance(players, Iterable):
        names = ordered("players", players, MAX_PLAYERS)
        _count(len(names))
        for seat, name in enumerate(names):
            if not isinstance(name, str):
                raise wrong_type(f"names[{seat}]", "of type str", name)
        # A subclass of str, such as an enum's member, is kept as its plain text.
        return _checked(tuple(map(str.__str__, names)))
    if not is_whole_number(players):
        raise wrong_type("players", "a count or a list of names", players)
    return tuple([f"Player {seat + 1}" for seat in range(_count(players))])


def _count(players: object) -> int:
    return number_between(problem("the_players"), players, MIN_PLAYERS, MAX_PLAYERS)


@functools.lru_cache(maxsize=256)  # A host loads the same table again and again.
def _checked(names: tuple[str, ...]) -> tuple[str, ...]:
    seen = set()
    for seat, name in enumerate(names):
        place = f"names[{seat}]"
        check_shown_text(place, name, MAX_NAME_LENGTH)
        as_seen = unicodedata.normalize("NFC", name.strip())
        if as_seen in seen:
            raise RulesError(problem("name_twice", place=place, word=quote(name)))
        seen.add(as_seen)
    return names
