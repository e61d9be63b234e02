"""A whole game at one moment."""

from functools import partial
from typing import final

import attrs

from ninetynine._engine.events import Event
from ninetynine._engine.playbook import Playbook, playbook_for
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules


class Layout:
    """The base of ``State`` and ``Draft``, which must be laid out alike in memory."""

    __slots__ = ("__weakref__",)


@final
@attrs.frozen(kw_only=True, weakref_slot=False)
class State(Layout):
    """Everything about a game at one moment, secrets included.

    Get one from :func:`new_game`, :func:`position`, :func:`apply` or
    :func:`from_json`, which check it; calling the class is not supported. Show
    players a :class:`View` instead.

    Attributes:
        rules (Rules): The house rules.
        names (tuple[str, ...]): Each seat's name. Seats count from 0.
        hands (tuple[tuple[Card, ...], ...]): Each seat's cards, oldest first;
            empty for a seat that is out of the round.
        stock (tuple[Card, ...]): The draw pile; ``[0]`` is drawn next.
        discard (tuple[Card, ...]): The discard pile; ``[-1]`` is on top.
        total (int): The running total.
        turn (int): Who is to play; ``winners[0]`` once the game is over.
        direction (int): 1 for rising seat numbers (clockwise), or -1.
        tokens (tuple[int, ...]): Each seat's tokens; 0 is out of the game.
        round (int): The round's number, from 1.
        leader (int): Who led this round.
        loser (int | None): Who was last stuck in this round.
        ply (int): How many moves have been applied.
        seed (str): The source of every shuffle.
        shuffles (int): How many shuffles have been made.
        events (tuple[~ninetynine.events.Event, ...]): What the last transition did.
        is_over (bool): Whether the game has ended.
        winners (tuple[int, ...]): Empty until the end.
        standings (tuple[tuple[int, ...], ...]): Groups of tied seats, best first:
            by tokens, then by who went out later.
    """

    rules: Rules
    names: tuple[str, ...]
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = attrs.field(repr=False)
    discard: tuple[Card, ...]
    total: int
    turn: int
    direction: int
    tokens: tuple[int, ...]
    round: int
    leader: int
    loser: int | None
    ply: int
    seed: str = attrs.field(repr=False)
    shuffles: int
    events: tuple[Event, ...]
    is_over: bool
    winners: tuple[int, ...]
    standings: tuple[tuple[int, ...], ...]
    _playbook: Playbook = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_playbook", playbook_for(self.rules))

    def __reduce__(self) -> tuple[object, ...]:
        # The playbook is shared, so it is looked up again and not copied.
        fields = attrs.asdict(self, recurse=False, filter=lambda field, _: field.init)
        return partial(State, **fields), ()

    @property
    def winner(self) -> int | None:
        """The sole winner; ``None`` before the end and for a shared win."""
        return sole_winner(self.winners)


def sole_winner(winners: tuple[int, ...]) -> int | None:
    return winners[0] if len(winners) == 1 else None
