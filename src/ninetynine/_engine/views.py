"""What one seat may know."""

from typing import final

import attrs

from ninetynine._base.arguments import number_between, require
from ninetynine._base.errors import ErrorCode, IllegalMoveError
from ninetynine._engine.events import CardDrawn, Event, HandDealt
from ninetynine._engine.legality import legal_moves
from ninetynine._engine.moves import Play
from ninetynine._engine.shared_events import card_drawn
from ninetynine._engine.state import State, sole_winner
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules, allows_total, total_after


@final
@attrs.frozen(kw_only=True)
class View:
    """What one seat may know: enough to draw its screen, and safe to send to it.

    Get one from :func:`view`. It has these fields of :class:`State`: ``rules``,
    ``names``, ``discard``, ``total``, ``turn``, ``direction``, ``tokens``, ``round``,
    ``leader``, ``loser``, ``ply``, ``is_over``, ``winners`` and ``standings``.

    Attributes:
        seat (int | None): Whose view it is; ``None`` for a spectator.
        hand (tuple[Card, ...]): That seat's cards.
        hand_sizes (tuple[int, ...]): How many cards each seat holds.
        stock_size (int): How many cards are left to draw.
        legal_moves (tuple[Play, ...]): That seat's plays; empty off turn.
        totals (tuple[int, ...]): The total that each of those would make.
        events (tuple[~ninetynine.events.Event, ...]): What the last transition
            did, without the cards that others were dealt or drew.
    """

    rules: Rules
    names: tuple[str, ...]
    seat: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    discard: tuple[Card, ...]
    total: int
    turn: int
    direction: int
    tokens: tuple[int, ...]
    round: int
    leader: int
    loser: int | None
    ply: int
    legal_moves: tuple[Play, ...]
    totals: tuple[int, ...]
    events: tuple[Event, ...]
    is_over: bool
    winners: tuple[int, ...]
    standings: tuple[tuple[int, ...], ...]

    @property
    def winner(self) -> int | None:
        """The sole winner; ``None`` before the end and for a shared win."""
        return sole_winner(self.winners)

    def total_after(self, play: Play) -> int:
        """Give the total that a play would make, even off turn or above the limit.

        >>> state = nn.position(["9S 8H 8D", "7H 2H 3H"], total=95)
        >>> nn.view(state, 1).total_after(nn.Play("7H"))
        102

        Raises:
            IllegalMoveError: If the card has no such effect, or needs one chosen.
        """
        effects = self.rules.effects_of(require("play", play, Play).card)
        totals = [
            total_after(self.rules, effect, self.total)
            for effect in effects
            if play.effect in (None, effect)
        ]
        if not totals:
            raise IllegalMoveError(ErrorCode.EFFECT_NOT_ALLOWED)
        legal = [total for total in totals if allows_total(self.rules, total)]
        if len(legal) > 1:
            raise IllegalMoveError(ErrorCode.EFFECT_REQUIRED)
        return legal[0] if legal else min(totals, key=abs)


def view(state: State, seat: int | None) -> View:
    """Give what a seat may know of a state. ``None`` is a spectator.

    >>> state = nn.position(["AS 4S KS", "9H 2H 3H"], total=40)
    >>> nn.view(state, 0).totals
    (41, 51, 40, 99)
    >>> nn.view(state, None).hand
    ()

    Raises:
        RulesError: If the table has no such seat.
    """
    rules = require("state", state, State).rules
    if seat is not None:
        seat = number_between("seat", seat, 0, len(state.hands) - 1)
    plays = legal_moves(state) if seat == state.turn else ()
    totals = [total_after(rules, p.effect, state.total) for p in plays if p.effect]
    return View(
        rules=rules,
        names=state.names,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        discard=state.discard,
        total=state.total,
        turn=state.turn,
        direction=state.direction,
        tokens=state.tokens,
        round=state.round,
        leader=state.leader,
        loser=state.loser,
        ply=state.ply,
        legal_moves=plays,
        totals=tuple(totals),
        events=tuple([_as_seen_by(seat, event) for event in state.events]),
        is_over=state.is_over,
        winners=state.winners,
        standings=state.standings,
    )


def _as_seen_by(seat: int | None, event: Event) -> Event:
    if type(event) is CardDrawn and event.seat != seat:
        return card_drawn(event.seat, None)
    if type(event) is HandDealt and event.seat != seat:
        return HandDealt(event.seat, event.count, None)
    return event
