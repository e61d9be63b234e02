"""What one seat may know."""

from collections.abc import Callable
from typing import final

import attrs

from ninetynine._base.arguments import number_between, require, wrong_type
from ninetynine._base.fields import (
    COUNT,
    DIRECTION,
    SEATS,
    declared_fields,
    facts,
    stored,
)
from ninetynine._engine.play.legal_plays import effect_meant, nameable, on_offer
from ninetynine._engine.refereeing.offers import closing_event, offers_of
from ninetynine._engine.seeing.secrecy import as_seen_by
from ninetynine._engine.seeing.showing import signs_for
from ninetynine._engine.transition import legal_moves
from ninetynine._engine.values.events import CardPlayed, ChoiceDue, Event, TurnStarted
from ninetynine._engine.values.memory import NO_MEMORY, Counters, Memory
from ninetynine._engine.values.moves import Choice, Draw, Move, Play
from ninetynine._engine.values.offers import Offers
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.quick_building import Layout, twin_filler
from ninetynine._engine.values.signs import Sign
from ninetynine._engine.values.state import State, counter_in, nothing_due, sole_winner
from ninetynine._rules.cards import Card, as_card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import Entries
from ninetynine._rules.rules import Rules
from ninetynine._rules.totals import total_after

SHOWN_FIELDS = tuple(f.name for f in declared_fields(State) if facts(f).is_shown)


def _who_holds_cards(view: "View") -> tuple[bool, ...]:
    return tuple(map(bool, view.hand_sizes))


@final
@attrs.frozen(kw_only=True, weakref_slot=False)
class View(Layout):
    """What one seat may know: enough to draw its screen, and safe to send to it.

    Get one from :func:`view`. It also has the fields of :class:`State`, except for
    ``hands``, ``stock``, ``seed`` and ``shuffles``.

    Attributes:
        seat (int | None): Whose view it is; ``None`` for a spectator.
        hand (tuple[Card, ...]): That seat's cards.
        hand_sizes (tuple[int, ...]): How many cards each seat holds.
        stock_size (int): How many cards are left to draw.
        legal_moves (tuple[Play, ...]): That seat's plays; empty off turn.
        totals (tuple[int, ...]): The total that each legal move would make.
        choices (tuple[~ninetynine.referee.Choice, ...]): What house rules offer that
            seat, on turn or off. No other seat sees them.
        alternatives (tuple[tuple[str, tuple[Effect, ...]], ...]): Under card rules,
            what each card of the player on turn does on this turn.
        signs (tuple[~ninetynine.referee.Sign, ...]): What house rules show that seat.
        events (tuple[~ninetynine.events.Event, ...]): What the last move or deal
            did, without the cards that this seat may not see.
    """

    rules: Rules
    names: tuple[str, ...] = attrs.field(metadata=stored(holds="names"))
    seat: int | None = attrs.field(metadata=SEATS)
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int = attrs.field(metadata=COUNT)
    discard: tuple[Card, ...]
    total: int
    turn: int
    direction: int = attrs.field(metadata=DIRECTION)
    tokens: tuple[int, ...]
    round: int = attrs.field(metadata=COUNT)
    leader: int = attrs.field(metadata=SEATS)
    loser: int | None
    ply: int = attrs.field(metadata=COUNT)
    legal_moves: tuple[Play, ...]
    totals: tuple[int, ...]
    events: tuple[Event, ...]
    is_over: bool
    winners: tuple[int, ...] = attrs.field(metadata=SEATS)
    standings: tuple[tuple[int, ...], ...]
    in_round: tuple[bool, ...] = attrs.field(
        default=attrs.Factory(_who_holds_cards, takes_self=True),
        metadata=stored(since=2),
    )
    plays_owed: int = attrs.field(default=0, metadata=stored(since=2))
    draws_due: tuple[int, ...] = attrs.field(
        default=attrs.Factory(nothing_due, takes_self=True), metadata=stored(since=2)
    )
    counters: Counters = attrs.field(default=(), metadata=stored(since=3))
    choices: tuple[Choice, ...] = attrs.field(default=(), metadata=stored(since=4))
    alternatives: Entries = attrs.field(default=(), metadata=stored(since=4))
    signs: tuple[Sign, ...] = attrs.field(default=(), metadata=stored(since=5))
    _memory: Memory = attrs.field(
        default=NO_MEMORY, repr=False, metadata=stored(since=4)
    )

    @property
    def moves(self) -> tuple[Move, ...]:
        """The plays, choices and any draw that this seat may make now.

        A front end that shows these can play by any rules.
        """
        moves, seat = (*self.legal_moves, *self.choices), self.seat
        if seat is None or seat == self.turn or not self.draws_due[seat]:
            return moves
        return moves if self._memory.lacks_code else (*moves, Draw(seat))

    @property
    def attempts(self) -> tuple[Play, ...]:
        """Every play that this seat could try now, legal or not, in its hand's order.

        Where mistakes cost, show these in place of ``legal_moves``, which would tell
        the player which cards are safe.
        """
        if self.events[-1] != TurnStarted(self.turn) or self.seat != self.turn:
            return ()
        plays = []
        for card in dict.fromkeys(() if self._memory.lacks_code else self.hand):
            for effect in on_offer(self.effects_of(card), self.total, self.plays_owed):
                seats = nameable(effect, self.seat, self.in_round, self.hand_sizes)
                targets = seats if effect._names_a_player and seats else [None]
                plays += [Play(card, effect, target=target) for target in targets]
        return tuple(plays)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must move for the game to go on; empty at the end."""
        if isinstance(closing := self.events[-1], ChoiceDue):
            return closing.seats
        return () if self.is_over else (self.turn,)

    @property
    def omitted(self) -> tuple[str, ...]:
        """What means nothing to players under these rules, such as ``"tokens"``."""
        return self.rules.omitted

    @property
    def winner(self) -> int | None:
        """The sole winner; ``None`` before the end and for a shared win."""
        return sole_winner(self.winners)

    @property
    def last_play(self) -> CardPlayed | None:
        """The round's last play. It is kept only at a table with a referee."""
        return self._memory.last_play

    def chosen(self, action: str | Callable[..., object]) -> dict[int, ChoiceOption]:
        """Give, by seat, the option of each who took an action since the last card.

        Another seat's secret option is ``None``.
        """
        return self._memory.chosen(action)

    def effects_of(self, card: Card | str) -> tuple[Effect, ...]:
        """Give a card's alternatives: for this turn, or off turn the printed ones."""
        found = dict(self.alternatives).get(str(as_card(card)))
        return self.rules.effects_of(card) if found is None else found

    def counter(self, name: str) -> tuple[int, ...]:
        """Give each seat's value of a referee's counter, which is 0 until set."""
        return counter_in(self.counters, name, len(self.names))

    def total_after(self, play: Play) -> int:
        """Give the total that a play would make, even off turn or above the limit.

        An effect that is left out is worked out as :func:`apply` would.

        >>> state = nn.position(["9S 8H 8D", "7H 2H 3H"], total=95)
        >>> nn.view(state, 1).total_after(nn.Play("7H"))
        102

        Raises:
            IllegalMoveError: If the card cannot be played that way now, or the play
                must say which effect it means.
        """
        require("play", play, Play)
        rules, seat = self.rules, self.turn if self.seat is None else self.seat
        owed = self.plays_owed if seat == self.turn else 0
        effect = effect_meant(
            play,
            self.effects_of(play.card),
            rules,
            self.total,
            owed,
            seat,
            self.in_round,
            self.hand_sizes,
        )
        return total_after(rules, effect, self.total)

    def __str__(self) -> str:
        from ninetynine._words.describing import describe

        return describe(self)

    def _repr_svg_(self) -> str:
        from ninetynine import svg

        return svg.table(self)


_twin_with = twin_filler(View, SHOWN_FIELDS)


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
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    hands = state.hands
    if seat is not None and not (type(seat) is int and 0 <= seat < len(hands)):
        seat = number_between("seat", seat, 0, len(hands) - 1)
    if state.rules.referee:
        offers, closing = offers_of(state), closing_event(state)
        return seen_from(state, seat, offers, closing, signs_for(state, seat))
    return seen_from(state, seat)


def view_with_no_signs(state: State, seat: int) -> View:
    """Give what a bot that looks ahead needs."""
    if state.rules.referee:
        return seen_from(state, seat, offers_of(state), closing_event(state))
    return seen_from(state, seat)


def seen_from(
    state: State,
    seat: int | None,
    offers: Offers | None = None,
    closing: Event | None = None,
    signs: tuple[Sign, ...] = (),
) -> View:
    """Under a referee, give what its code offers and the event that closes the move."""
    made, hands, events = _twin_with(state), state.hands, state.events
    made.seat, made.hand = seat, () if seat is None else hands[seat]
    made.hand_sizes, made.stock_size = tuple(map(len, hands)), len(state.stock)
    made.legal_moves = made.totals = made.choices = made.alternatives = ()
    made._memory = memory = state._memory
    made.signs = signs
    if seat == state.turn:
        plays = offers.plays if offers else state._plays or legal_moves(state)
        rules, total, totals = state.rules, state.total, []
        known = state._playbook.page(total, state.plays_owed).totals
        for play in plays:
            if effect := play.effect:
                totals.append(known.get(effect) or total_after(rules, effect, total))
        made.legal_moves, made.totals = plays, tuple(totals)
    if offers and closing:
        events = (*events[:-1], closing)
        made.choices = () if seat is None else tuple(offers.choices.get(seat, ()))
        if offers.alternatives and seat == state.turn:
            pairs = [(card._text, each) for card, each in offers.alternatives.items()]
            made.alternatives = tuple(sorted(pairs))
    if memory.choices or memory.secrets or (offers and offers.absent):
        lacks_code = bool(offers and offers.absent)
        seen = as_seen_by(seat, memory.choices)
        made._memory = memory.changed(choices=seen, secrets=(), lacks_code=lacks_code)
    made.events, made.__class__ = as_seen_by(seat, events), View
    return made  # type: ignore[no-any-return]
