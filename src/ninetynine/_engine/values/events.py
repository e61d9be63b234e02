"""What a transition can report. A field that holds cards says who may see them."""

from functools import cache, lru_cache
from typing import ClassVar, Literal, TypeAlias, final

import attrs

from ninetynine._base.fields import COUNT, DIRECTION, SEATS, secret, shown, stored
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.quick_building import quick
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect

Reason: TypeAlias = Literal[
    "stuck", "milestone", "crossing", "forfeit", "wrong_call", "penalty", "ruling"
]
_THOSE_TWO = ("seat", "target")


class Event:
    """The base of all events. Later releases may add kinds: pass over unknown ones."""

    __slots__ = ("__weakref__",)  # Here, so that a kind and its twin are alike.
    _since: ClassVar[int] = 1  # The format version that brought the kind.


@final
@attrs.frozen
class RoundStarted(Event):
    """All cards were shuffled, and play runs clockwise.

    Attributes:
        round (int): The round's number, from 1.
        leader (int): Who plays first.
        stock_size (int): What is left after the deal, before any card is turned.
        total (int): The starting total.
    """

    round: int = attrs.field(metadata=COUNT)
    leader: int = attrs.field(metadata=SEATS)
    stock_size: int = attrs.field(metadata=COUNT)
    total: int = attrs.field(default=0, metadata=stored(since=2))


@final
@attrs.frozen
class HandDealt(Event):
    """A player got a new hand.

    Attributes:
        seat (int): Whose hand it is.
        count (int): How many cards it has.
        cards (tuple[Card, ...] | None): The cards; ``None`` in anyone else's view.
    """

    seat: int = attrs.field(metadata=SEATS)
    count: int = attrs.field(metadata=COUNT)
    cards: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=("seat",))
    )


@final
@attrs.frozen
class CardTurnedUp(Event):
    """After the deal, a card went from the stock to the discard pile.

    Attributes:
        card (Card): The card.
        total (int): The total after it. Only the last card turned changes it.
    """

    _since: ClassVar[int] = 2
    card: Card = attrs.field(metadata=shown())
    total: int


@final
@attrs.frozen
class TurnStarted(Event):
    """The game waits for a player.

    Attributes:
        seat (int): Who is on turn. They have a play, or a choice.
    """

    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class TurnSkipped(Event):
    """A player lost their turn to a ``skip``.

    Attributes:
        seat (int): Who lost it.
    """

    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class MustPlayTwice(Event):
    """The duty to play two cards has reached a player.

    Attributes:
        seat (int): Who has it.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class CardPlayed(Event):
    """A card went on top of the discard pile.

    Attributes:
        seat (int): Who played it.
        card (Card): The card.
        effect (Effect): How it was played.
        target (int | None): The seat that it named.
        total (int): The new total.
    """

    seat: int = attrs.field(metadata=SEATS)
    card: Card = attrs.field(metadata=shown())
    effect: Effect
    target: int | None = attrs.field(metadata=SEATS)
    total: int


@final
@attrs.frozen
class CardDrawn(Event):
    """A player drew one card from the stock.

    Attributes:
        seat (int): Who drew.
        card (Card | None): The card; ``None`` in anyone else's view.
    """

    seat: int = attrs.field(metadata=SEATS)
    card: Card | None = attrs.field(metadata=secret(seen_by=("seat",)))


@final
@attrs.frozen
class DrawDue(Event):
    """A player's draw has to wait.

    Attributes:
        seat (int): Whose draw it is.
        count (int): All the cards that are now due to them.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)
    count: int = attrs.field(metadata=COUNT)


@final
@attrs.frozen
class DrawMissed(Event):
    """A player lost a draw by not taking it in time. None is sent as a round ends.

    Attributes:
        seat (int): Whose draw it was.
        count (int): How many cards were due.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)
    count: int = attrs.field(metadata=COUNT)


@final
@attrs.frozen
class HandsSwapped(Event):
    """Two players exchanged hands. The cards are ``None`` in anyone else's view.

    Attributes:
        seat (int): Who played the card.
        target (int): Whom they named.
        gave (tuple[Card, ...] | None): What is now the target's hand.
        got (tuple[Card, ...] | None): What is now the player's hand.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)
    target: int = attrs.field(metadata=SEATS)
    gave: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=_THOSE_TWO)
    )
    got: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=_THOSE_TWO)
    )


@final
@attrs.frozen
class CardStolen(Event):
    """A player took a card from another's hand, blind.

    Attributes:
        seat (int): Who took it. It goes last in their hand.
        target (int): Who lost it.
        card (Card | None): The card; ``None`` in anyone else's view.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)
    target: int = attrs.field(metadata=SEATS)
    card: Card | None = attrs.field(metadata=secret(seen_by=_THOSE_TWO))


@final
@attrs.frozen
class DirectionReversed(Event):
    """Play turned round.

    Attributes:
        direction (int): The new direction: 1 or -1.
    """

    direction: int = attrs.field(metadata=DIRECTION)


@final
@attrs.frozen
class StockReshuffled(Event):
    """All discards but the top one became the stock.

    Attributes:
        stock_size (int): Its size, before the draw that follows.
    """

    stock_size: int = attrs.field(metadata=COUNT)


@final
@attrs.frozen
class MilestoneReached(Event):
    """A play met a milestone.

    Attributes:
        seat (int): Whose play it was.
        total (int): The milestone's total.
        crossed (bool): Whether the play jumped over it, and did not land on it.
    """

    seat: int = attrs.field(metadata=SEATS)
    total: int
    crossed: bool


@final
@attrs.frozen
class PlayerBusted(Event):
    """A player chose a card that goes over the limit. :class:`PlayerStuck` follows.

    Attributes:
        seat (int): Who chose it.
        card (Card): The card, which all see and which stays in the hand.
        total (int): What it would have made.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(metadata=SEATS)
    card: Card = attrs.field(metadata=shown())
    total: int


@final
@attrs.frozen
class PlayerStuck(Event):
    """A player had no legal card, or went bust.

    Attributes:
        seat (int): Who is stuck.
        cards (tuple[Card, ...]): Their hand, which all see go under the discard
            pile. Empty under ``reset``, where they keep it unseen.
    """

    seat: int = attrs.field(metadata=SEATS)
    cards: tuple[Card, ...] = attrs.field(metadata=shown(holds="cards"))


@final
@attrs.frozen
class TotalReset(Event):
    """A player was stuck, and the round goes on from the starting total.

    Attributes:
        total (int): That total.
    """

    _since: ClassVar[int] = 2
    total: int


@final
@attrs.frozen
class TokensLost(Event):
    """A player paid tokens.

    Attributes:
        seat (int): Who paid.
        amount (int): How many; never more than they had.
        left (int): How many they still have.
        reason (str): ``"stuck"``, ``"milestone"``, ``"crossing"``, ``"forfeit"``,
            ``"wrong_call"``, ``"penalty"`` or ``"ruling"``.
    """

    seat: int = attrs.field(metadata=SEATS)
    amount: int = attrs.field(metadata=COUNT)
    left: int = attrs.field(metadata=COUNT)
    reason: Reason = attrs.field(
        metadata=stored(later_values={"wrong_call": 2, "penalty": 2, "ruling": 3})
    )


@final
@attrs.frozen
class PlayerForfeited(Event):
    """A player gave up.

    Attributes:
        seat (int): Who gave up.
    """

    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class PlayerEliminated(Event):
    """A player is out of the game. Any cards they held went under the stock.

    Attributes:
        seat (int): Who is out.
    """

    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class RoundEnded(Event):
    """A round is over. A new deal or the end of the game comes next.

    Attributes:
        round (int): Its number.
    """

    round: int = attrs.field(metadata=COUNT)


@final
@attrs.frozen
class GameEnded(Event):
    """The game is over.

    Attributes:
        winners (tuple[int, ...]): The seats that won. Several share the win.
    """

    winners: tuple[int, ...] = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class RulingMade(Event):
    """A ruling was made. The events that follow tell what it did.

    Attributes:
        note (str | None): What the referee said.
        rule (str | None): The name of the rule that made it; ``None`` for the host's.
    """

    _since: ClassVar[int] = 3
    note: str | None = attrs.field(metadata=shown(holds="note"))
    rule: str | None = attrs.field(default=None, metadata=shown(holds="label", since=4))


@final
@attrs.frozen
class LimitChanged(Event):
    """A ruling changed the limit.

    Attributes:
        limit (int): The new limit.
    """

    _since: ClassVar[int] = 3
    limit: int


@final
@attrs.frozen
class EffectsChanged(Event):
    """A ruling changed what a card does.

    Attributes:
        key (str): The rank or card, such as ``"9"``, ``"KS"`` or ``"[hold]"``.
        effects (tuple[Effect, ...]): Its alternatives; none if it is unplayable.
    """

    _since: ClassVar[int] = 3
    key: str = attrs.field(metadata=shown(holds="key"))
    effects: tuple[Effect, ...] = attrs.field(metadata=stored(holds="effects"))


@final
@attrs.frozen
class TotalChanged(Event):
    """A ruling changed the total.

    Attributes:
        total (int): The new total.
    """

    _since: ClassVar[int] = 3
    total: int


@final
@attrs.frozen
class TokensGained(Event):
    """A ruling gave a player tokens.

    Attributes:
        seat (int): Who got them.
        amount (int): How many.
        left (int): How many they now have.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)
    amount: int = attrs.field(metadata=COUNT)
    left: int = attrs.field(metadata=COUNT)


@final
@attrs.frozen
class HandReplaced(Event):
    """A ruling gave a player a new hand. The stock made up any difference in size.

    Attributes:
        seat (int): Whose hand it is.
        count (int): How many cards it has.
        cards (tuple[Card, ...] | None): The cards; ``None`` in anyone else's view.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)
    count: int = attrs.field(metadata=COUNT)
    cards: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=("seat",))
    )


@final
@attrs.frozen
class PlayerRejoined(Event):
    """A player who was out of the round got cards, and is in it again.

    Attributes:
        seat (int): Who is back.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class CardsDiscarded(Event):
    """A ruling put cards from a hand on top of the discard pile.

    Attributes:
        seat (int): Whose cards they were.
        cards (tuple[Card, ...]): The cards, with the new top one last.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)
    cards: tuple[Card, ...] = attrs.field(metadata=shown(holds="cards"))


@final
@attrs.frozen
class HandShown(Event):
    """A ruling showed a hand to some players.

    Attributes:
        seat (int): Whose hand it is.
        viewers (tuple[int, ...]): Who saw it.
        cards (tuple[Card, ...] | None): The cards; ``None`` in anyone else's view.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)
    viewers: tuple[int, ...] = attrs.field(metadata=SEATS)
    cards: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=("seat", "viewers"))
    )


@final
@attrs.frozen
class HandRevealed(Event):
    """A ruling showed a hand to everyone.

    Attributes:
        seat (int): Whose hand it is.
        cards (tuple[Card, ...]): The cards.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)
    cards: tuple[Card, ...] = attrs.field(metadata=shown(holds="cards"))


@final
@attrs.frozen
class CounterChanged(Event):
    """A ruling changed one seat's counter.

    Attributes:
        counter (str): The counter's name.
        seat (int): Whose it is.
        value (int): Its new value.
    """

    _since: ClassVar[int] = 3
    counter: str = attrs.field(metadata=shown(holds="counter"))
    seat: int = attrs.field(metadata=SEATS)
    value: int


@final
@attrs.frozen
class TurnMoved(Event):
    """A ruling moved the turn, and any duty to play twice has lapsed.

    Attributes:
        seat (int): Who has it now.
    """

    _since: ClassVar[int] = 3
    seat: int = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class ChoiceMade(Event):
    """A player took an action of a house rule. The events that follow tell what it did.

    Attributes:
        seat (int): Who chose.
        action (str): The action's name.
        option (str | int | Card | tuple[Card, ...] | None): What they picked; ``None``
            in anyone else's view, unless it is public.
        public (bool): Whether everyone is told the option.
        label (str): The action's text on a button.
        rule (str | None): The name of the rule; ``None`` for the action ``"stuck"``.
    """

    _since: ClassVar[int] = 4
    seat: int = attrs.field(metadata=SEATS)
    action: str = attrs.field(metadata=shown(holds="label"))
    option: ChoiceOption = attrs.field(
        metadata=secret(seen_by=("seat",), unless="public")
    )
    public: bool
    label: str = attrs.field(metadata=shown(holds="label"))
    rule: str | None = attrs.field(metadata=shown(holds="label"))


@final
@attrs.frozen
class ChoiceDue(Event):
    """The game waits for players to choose, and no card is played until they have.

    Attributes:
        seats (tuple[int, ...]): Who must choose. They may do so in any order.
    """

    _since: ClassVar[int] = 4
    seats: tuple[int, ...] = attrs.field(metadata=SEATS)


@final
@attrs.frozen
class CardsPassed(Event):
    """A ruling moved cards from one hand to another.

    Attributes:
        seat (int): Who gave them.
        target (int): Who got them. They go last in that hand.
        count (int): How many there were.
        cards (tuple[Card, ...] | None): The cards; ``None`` in anyone else's view.
    """

    _since: ClassVar[int] = 5
    seat: int = attrs.field(metadata=SEATS)
    target: int = attrs.field(metadata=SEATS)
    count: int = attrs.field(metadata=COUNT)
    cards: tuple[Card, ...] | None = attrs.field(
        metadata=secret(holds="cards", seen_by=_THOSE_TWO)
    )


@final
@attrs.frozen
class PlayerJoined(Event):
    """A latecomer has a seat, and is dealt in at the next deal.

    Attributes:
        seat (int): Their seat, which is the last.
        name (str): Their name.
        tokens (int): How many tokens they have.
    """

    _since: ClassVar[int] = 5
    seat: int = attrs.field(metadata=SEATS)
    name: str = attrs.field(metadata=shown(holds="label"))
    tokens: int = attrs.field(metadata=COUNT)


EVENT_TYPES: tuple[type[Event], ...] = tuple(
    value
    for value in globals().values()
    if isinstance(value, type) and Event in value.__bases__
)
# Only a table with a referee, or with the host's rulings, has these.
RULED_EVENTS = (
    *(RulingMade, LimitChanged, EffectsChanged, TotalChanged, TokensGained, TurnMoved),
    *(HandReplaced, PlayerRejoined, CardsDiscarded, CardsPassed, HandShown),
    *(HandRevealed, CounterChanged, ChoiceMade, ChoiceDue),
)
CLOSING_EVENTS = (TurnStarted, ChoiceDue, GameEnded)


# Quicker ways to make the frequent events. Sharing is safe, as none changes.
TURN_STARTED = tuple(map(TurnStarted, range(MAX_PLAYERS)))
direction_reversed = cache(DirectionReversed)

# Rounds and tokens have wide ranges, so these need bounds.
round_started = lru_cache(maxsize=1_024)(RoundStarted)
round_ended = lru_cache(maxsize=1_024)(RoundEnded)
tokens_lost = lru_cache(maxsize=1_024)(TokensLost)

# These hold cards, which a cache would keep alive.
card_played = quick(CardPlayed)
card_drawn = quick(CardDrawn)
hand_dealt = quick(HandDealt)
player_stuck = quick(PlayerStuck)


def waiting_event(asked: tuple[int, ...], turn: int) -> Event:
    """Give the event that ends a move: some must choose, or else a turn starts."""
    return ChoiceDue(asked) if asked else TURN_STARTED[turn]
