"""Where the cards went in one move, as one seat saw it."""

import contextlib
from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias, final

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.errors import RulesError
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values import events as ev
from ninetynine._engine.values.rulings import STOCK
from ninetynine._rules.cards import Card

Place: TypeAlias = int | Literal["stock", "discard"]
DISCARD: Literal["discard"] = "discard"


@final
@attrs.frozen
class CardMove:
    """One card's way from one place to another.

    Attributes:
        card (Card | None): The card; ``None`` if this seat does not see it.
        source (int | str): A seat, ``"stock"`` or ``"discard"``.
        goal (int | str): The same.
        event (int): The event that moved it, as an index into the view's ``events``.
    """

    card: Card | None
    source: Place
    goal: Place
    event: int


def card_moves(before: View | None, after: View) -> tuple[CardMove, ...]:
    """Give each card's way between two views of one seat, in order, for an animation.

    Made in turn on the table of ``before``, they leave the cards of ``after`` in each
    place. Before a deal, every card goes back to the stock.

    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"])
    >>> before, after = nn.view(state, 1), nn.view(nn.apply(state, nn.Play("7S")), 1)
    >>> [(str(m.card), m.source, m.goal) for m in nn.card_moves(before, after)]
    [('7S', 0, 'discard'), ('None', 'stock', 0)]

    Args:
        before: The view before the move, or ``None`` for the first deal.
        after: The view after it.

    Raises:
        RulesError: If the views are not one seat's, of one game and one move apart.
    """
    events = require("after", after, View).events
    if before is None:
        if after.ply or not isinstance(events[0], ev.RoundStarted):
            raise RulesError("before can be None only for the first deal of new_game")
    elif require("before", before, View).ply + 1 != after.ply or not (
        before.seat == after.seat
        or (before.seat, after.seat) == (None, len(before.names))
    ):
        raise RulesError("give one seat's views from just before and after a move")
    table, names = _Table(before, after), (before or after).names
    # A card that is not where an event takes it from, or a seat that is not there.
    with contextlib.suppress(ValueError, KeyError):
        for table.index, event in enumerate(events):
            table.follow(event)
        if table.ends_as(after) and names == after.names[: len(names)]:
            return tuple(table.moves)
    raise RulesError("these views are of two different games")


def _piles_in(view: View) -> dict[Place, list[Card | None]]:
    piles: dict[Place, list[Card | None]] = {DISCARD: [*view.discard]}
    for seat, size in enumerate(view.hand_sizes):
        piles[seat] = [*view.hand] if seat == view.seat else [None] * size
    return piles


class _Table:
    """The hands and the discards, as the moves so far have left them."""

    index = 0

    def __init__(self, before: View | None, after: View) -> None:
        self.moves: list[CardMove] = []
        self._seat, self._events = after.seat, after.events
        self._piles: dict[Place, list[Card | None]] = {DISCARD: []}
        self._piles |= {seat: [] for seat in range(len(after.names))}
        self._piles |= _piles_in(before) if before else {}
        self._gathered: set[int] = set()

    def ends_as(self, view: View) -> bool:
        return all(
            pile == self._piles[place] or Counter(pile) == Counter(self._piles[place])
            for place, pile in _piles_in(view).items()
        )

    def follow(self, event: ev.Event) -> None:
        piles = self._piles
        match event:
            case ev.RoundStarted():
                for place in piles:
                    self._move(piles[place], place, STOCK)
            case ev.HandDealt(seat, count, cards):
                self._move(cards or [None] * count, STOCK, seat)
            case ev.CardTurnedUp(card):
                self._move([card], STOCK, DISCARD)
            case ev.CardPlayed(seat, card):
                self._move([card], seat, DISCARD)
            case ev.CardsDiscarded(seat, cards):
                self._move(cards, seat, DISCARD)
            case ev.PlayerStuck(seat, cards):
                pile = [*piles[DISCARD]]
                self._move(cards, seat, DISCARD)
                piles[DISCARD] = [*cards, *pile]  # They go under it.
            case ev.CardDrawn(seat, card):
                self._move([card], STOCK, seat)
            case ev.StockReshuffled():
                self._move(piles[DISCARD][:-1], DISCARD, STOCK)
            case ev.PlayerEliminated(seat):
                self._move(piles[seat], seat, STOCK)
            case ev.CardStolen(seat, target, card):
                self._move([card], target, seat)
            case ev.CardsPassed(seat, target, count, cards):
                self._move(cards or [None] * count, seat, target)
            case ev.HandsSwapped(seat, target, gave, got):
                theirs = [*(got or piles[target])]
                self._move(gave or piles[seat], seat, target)
                self._move(theirs, target, seat)
            case ev.HandReplaced():
                self._replace(event)

    def _replace(self, event: ev.HandReplaced) -> None:
        """New hands may come from each other, so all the old ones go back first."""
        if self.index not in self._gathered:
            seats = set()
            for index, each in enumerate(self._events[self.index :], self.index):
                if not isinstance(each, ev.HandReplaced) or each.seat in seats:
                    break
                seats.add(each.seat)
                self._gathered.add(index)
                leaving = Counter(self._piles[each.seat]) - Counter(each.cards or ())
                self._move(leaving.elements(), each.seat, STOCK)
        hand = Counter(event.cards or [None] * event.count)
        self._move(
            (hand - Counter(self._piles[event.seat])).elements(), STOCK, event.seat
        )

    def _move(self, cards: Iterable[Card | None], source: Place, goal: Place) -> None:
        for card in [*cards]:
            self.moves.append(CardMove(card, source, goal, self.index))
            if source != STOCK:
                self._piles[source].remove(self._as_seen_at(source, card))
            if goal != STOCK:
                self._piles[goal].append(self._as_seen_at(goal, card))

    def _as_seen_at(self, place: Place, card: Card | None) -> Card | None:
        return card if place in (DISCARD, self._seat) else None
