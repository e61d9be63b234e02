"""The next state while it is being worked out."""

from collections.abc import Callable
from typing import TypeVar

import attrs

from ninetynine._engine.values.events import Event
from ninetynine._engine.values.memory import Counters, Memory
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.offers import Offers
from ninetynine._engine.values.playbook import Playbook
from ninetynine._engine.values.quick_building import Layout, compiled
from ninetynine._engine.values.seats import Standings
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules

T = TypeVar("T")


class Draft(Layout):
    """A private, changeable copy of a state, which then becomes a state in place.

    That swap of class saves building each state twice: see ``quick_building``.
    """

    __slots__ = State.__slots__

    # Every field is copied. These only tell the type checker of those that steps use.
    rules: Rules
    names: tuple[str, ...]
    hands: list[tuple[Card, ...]]
    stock: tuple[Card, ...]
    discard: tuple[Card, ...]
    total: int
    turn: int
    direction: int
    tokens: tuple[int, ...]
    round: int
    leader: int
    loser: int | None
    ply: int
    seed: str
    shuffles: int
    events: list[Event]
    is_over: bool
    winners: tuple[int, ...]
    standings: Standings
    in_round: tuple[bool, ...]
    plays_owed: int
    draws_due: tuple[int, ...]
    counters: Counters
    _memory: Memory
    _offers: Offers | None
    _playbook: Playbook
    _plays: tuple[Play, ...]


_NOT_COPIED = {"hands": "[*state.hands]", "events": "[]", "_offers": "None"}

draft_of: Callable[[State | Draft], Draft] = compiled(
    "state",
    [
        "game = Draft()",
        *(
            f"game.{name} = {_NOT_COPIED.get(name, f'state.{name}')}"
            for name in attrs.fields_dict(State)
        ),
        "return game",
    ],
    Draft=Draft,
)


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[seat] = value
    return tuple(changed)


def finish(game: Draft) -> State:
    game.hands = tuple(game.hands)  # type: ignore[assignment]
    game.events = tuple(game.events)  # type: ignore[assignment]
    game.__class__ = State  # type: ignore[assignment]
    return game  # type: ignore[return-value]
