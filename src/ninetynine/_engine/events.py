"""What a transition can report."""

from typing import Literal, TypeAlias, final

import attrs

from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect

Reason: TypeAlias = Literal["stuck", "milestone", "crossing", "forfeit"]


class Event:
    """The base of all events. Later releases may add kinds: pass over unknown ones."""

    __slots__ = ()


@final
@attrs.frozen
class RoundStarted(Event):
    """All cards were shuffled. The total is 0 and play runs clockwise.

    ``stock_size`` is what is left after the deal.
    """

    round: int
    leader: int
    stock_size: int


@final
@attrs.frozen
class HandDealt(Event):
    """A player got a new hand. ``cards`` is ``None`` in anyone else's view."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None


@final
@attrs.frozen
class TurnStarted(Event):
    """The game waits for this seat, which has a legal move."""

    seat: int


@final
@attrs.frozen
class TurnSkipped(Event):
    """A player lost their turn to a ``skip``."""

    seat: int


@final
@attrs.frozen
class CardPlayed(Event):
    """A card went on top of the discard pile. ``total`` is the new total."""

    seat: int
    card: Card
    effect: Effect
    target: int | None
    total: int


@final
@attrs.frozen
class CardDrawn(Event):
    """A player drew from the stock. ``card`` is ``None`` in anyone else's view."""

    seat: int
    card: Card | None


@final
@attrs.frozen
class DirectionReversed(Event):
    """Play turned round. ``direction`` is the new one: 1 or -1."""

    direction: int


@final
@attrs.frozen
class StockReshuffled(Event):
    """All discards but the top one became the stock.

    ``stock_size`` is counted before the draw that follows.
    """

    stock_size: int


@final
@attrs.frozen
class MilestoneReached(Event):
    """A play landed on the milestone at ``total``, or ``crossed`` it."""

    seat: int
    total: int
    crossed: bool


@final
@attrs.frozen
class PlayerStuck(Event):
    """A player had no legal card. All see their hand go under the discard pile."""

    seat: int
    cards: tuple[Card, ...]


@final
@attrs.frozen
class TokensLost(Event):
    """A player paid ``amount`` tokens, never more than they had, and has ``left``."""

    seat: int
    amount: int
    left: int
    reason: Reason


@final
@attrs.frozen
class PlayerForfeited(Event):
    """A player gave up."""

    seat: int


@final
@attrs.frozen
class PlayerEliminated(Event):
    """A player is out of the game. Any cards they held went under the stock."""

    seat: int


@final
@attrs.frozen
class RoundEnded(Event):
    """A round is over. A new deal or the end of the game comes next."""

    round: int


@final
@attrs.frozen
class GameEnded(Event):
    """The game is over. Several ``winners`` share the win."""

    winners: tuple[int, ...]


EVENT_TYPES: tuple[type[Event], ...] = (
    RoundStarted,
    HandDealt,
    TurnStarted,
    TurnSkipped,
    CardPlayed,
    CardDrawn,
    DirectionReversed,
    StockReshuffled,
    MilestoneReached,
    PlayerStuck,
    TokensLost,
    PlayerForfeited,
    PlayerEliminated,
    RoundEnded,
    GameEnded,
)
