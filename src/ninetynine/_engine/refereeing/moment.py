"""The table as a referee sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar, final

import attrs

from ninetynine._base.arguments import (
    is_whole_number,
    number_between,
    ordered,
    quote,
    whole_number,
    wrong_type,
)
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.legal_plays import legal_plays, plays_with
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import Luck
from ninetynine._engine.refereeing.card_rules import Change, ask_card_rules, read_answer
from ninetynine._engine.values.events import CardPlayed, Event
from ninetynine._engine.values.memory import Counters, Memory, action_name
from ninetynine._engine.values.moves import Move, Play
from ninetynine._engine.values.offers import EffectsByCard
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.playbook import Playbook, playbook_for
from ninetynine._engine.values.quick_building import Layout, twin_filler
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.seats import Standings, next_seat
from ninetynine._engine.values.shuffle import shuffled
from ninetynine._engine.values.state import State, counter_in
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import Rules, panel_of
from ninetynine._rules.totals import total_after

T = TypeVar("T")


@final
@attrs.frozen(kw_only=True, weakref_slot=False)
class Moment(Layout):
    """The table at a pause. Unlike a state, it may have no legal move.

    Besides its own fields it has those of :class:`~ninetynine.State`, with every hand
    and the stock, but not ``seed``, ``is_over`` or ``winners``.

    Attributes:
        after (str): What the pause follows: ``"deal"``, ``"play"``, ``"stuck"``,
            ``"move"``, ``"choice"`` or ``"ruling"``. In an action, a card rule or a
            sign it is ``"turn"``, ``events`` is empty, and ``before`` and ``move`` are
            ``None``.
        events (tuple[~ninetynine.events.Event, ...]): What has happened since this
            referee was last asked in this move.
        before (~ninetynine.State | None): The state before this move; ``None`` while
            a game is being set up.
        move (~ninetynine.Move | None): This move; ``None`` while a game is being set
            up.
        round_is_over (bool): Whether the round cannot go on. No ruling reopens it.
    """

    after: After
    events: tuple[Event, ...]
    before: State | None = attrs.field(repr=False)
    move: Move | None
    round_is_over: bool
    _luck: Luck = attrs.field(repr=False, eq=False)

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
    shuffles: int
    standings: Standings
    in_round: tuple[bool, ...]
    plays_owed: int
    draws_due: tuple[int, ...]
    counters: Counters
    _memory: Memory = attrs.field(repr=False)
    _playbook: Playbook = attrs.field(init=False, repr=False, eq=False)
    # By action, who had to answer before this move. Only its first pause has it.
    _owed: Mapping[str, list[int]] | None = attrs.field(repr=False, eq=False)
    _is_a_guess: bool = attrs.field(repr=False)  # Whether a bot is looking ahead.
    _alternatives: EffectsByCard | None = attrs.field(repr=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_playbook", playbook_for(self.rules))

    @property
    def played(self) -> CardPlayed | None:
        """The play among ``events``, if any. So each referee sees a play once.

        In an action or a card rule, it is ``last_play``.
        """
        if self.after == "turn":
            return self._memory.last_play
        for event in self.events:
            if type(event) is CardPlayed:
                return event
        return None

    @property
    def plays(self) -> tuple[Play, ...]:
        """The legal plays of the player on turn, card rules included."""
        if self.round_is_over:
            return ()
        if self._alternatives is None and panel_of(self.rules).card_rules:
            alternatives = moment_of_turn(self, self._luck.seed)._alternatives
            object.__setattr__(self, "_alternatives", alternatives)
        if self._alternatives is None:
            return legal_plays(self, self.hands[self.turn])
        return plays_with(self, self._alternatives)

    def plays_of(self, seat: int) -> tuple[Play, ...]:
        """Give the legal plays that a seat would have if its turn began now."""
        table = _twin_with(self)
        table.turn = number_between("seat", seat, 0, len(self.names) - 1)
        table.plays_owed = 0
        if self.round_is_over:
            return ()
        if self._luck.source[:1] == ("card",):  # A card rule cannot ask itself.
            return legal_plays(table, self.hands[seat])
        return moment_of_turn(table, self._luck.seed).plays

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that are in the round."""
        return tuple([seat for seat, is_in in enumerate(self.in_round) if is_in])

    @property
    def gave_up(self) -> tuple[int, ...]:
        """The seats that have forfeited."""
        return self._memory.gave_up

    @property
    def is_stuck(self) -> bool:
        """Whether the round goes on and the player on turn has no legal play."""
        return not (self.round_is_over or self._is_a_guess or self.plays)

    @property
    def last_play(self) -> CardPlayed | None:
        """The round's last play, or ``None``."""
        return self._memory.last_play

    def chosen(self, action: str | Callable[..., object]) -> dict[int, ChoiceOption]:
        """Give, by seat, the option of each who took an action since the last card."""
        return self._memory.chosen(action)

    def answers(self, action: str | Callable[..., object]) -> dict[int, ChoiceOption]:
        """Give every option of a ``must`` once the last one is in; otherwise nothing.

        A referee gets them once: when the last player who was asked chooses or leaves.
        """
        if not self._owed or self.round_is_over:
            return {}
        owed = self._owed.get(action_name(action), ())
        chosen = {
            s: each for s, each in self.chosen(action).items() if self.in_round[s]
        }
        is_complete = all(seat in chosen or not self.in_round[seat] for seat in owed)
        return chosen if owed and is_complete else {}

    def counter(self, name: str) -> tuple[int, ...]:
        """Give each seat's value of a counter, which is 0 until set."""
        return counter_in(self.counters, name, len(self.names))

    def secret(self, name: str) -> tuple[int, ...]:
        """Give each seat's value of a secret. A sign sees its viewer's alone."""
        return counter_in(self._memory.secrets, name, len(self.names))

    def total_after(self, effect: Effect | str | int, total: int | None = None) -> int:
        """Give the total that an effect makes at this table, even above the limit.

        Args:
            effect: An effect, or one as a card rule would return it, such as ``"x2"``.
            total: The total to start from. By default, the present one.
        """
        total = self.total if total is None else whole_number("total", total)
        if not isinstance(effect, Effect):
            if not (isinstance(effect, str) or is_whole_number(effect)):
                raise wrong_type("effect", "one Effect, or text such as '+11'", effect)
            effects = read_answer((effect,), self.rules, total)
            if len(effects) != 1:
                raise RulesError(f"effect: give one effect, not {quote(effect)}")
            effect = effects[0]
        return total_after(self.rules, effect, total)

    def next_seat(self, seat: int, direction: int | None = None) -> int:
        """Give the next player in the round, by default in the direction of play.

        If nobody is in the round, give ``seat``.
        """
        seat = number_between("seat", seat, 0, len(self.names) - 1)
        if direction not in (None, 1, -1):
            raise RulesError("direction must be 1 or -1")
        if not any(self.in_round):
            return seat
        return next_seat(self.in_round, seat, direction or self.direction)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Give the items in a random order that is the same when a game is replayed.

        Each call is a new shuffle. Later deals stay as they were. An action or a card
        rule gets the same results each time it is asked, until the next card or deal.
        """
        listed, luck = ordered("items", items, 100_000), self._luck
        luck.shuffles += 1
        return shuffled(
            listed, ":".join([*map(str, luck.source), luck.seed]), luck.shuffles - 1
        )


Referee: TypeAlias = Callable[[Moment], Ruling | Sequence[Ruling] | None]

_AS_IN_THE_GAME = attrs.fields_dict(Moment).keys() & attrs.fields_dict(State).keys()
_twin_with = twin_filler(Moment, _AS_IN_THE_GAME)


def moment_of(
    table: Draft | State | Moment,
    luck: Luck,
    *,
    after: After = "turn",
    events: tuple[Event, ...] = (),
    before: State | None = None,
    move: Move | None = None,
    round_is_over: bool = False,
    owed: Mapping[str, list[int]] | None = None,
    is_a_guess: bool = False,
    alternatives: EffectsByCard | None = None,
) -> Moment:
    made = _twin_with(table)
    made.hands, made.after, made.events = tuple(table.hands), after, events
    made.before, made.move, made.round_is_over = before, move, round_is_over
    made._luck, made._owed, made._is_a_guess = luck, owed, is_a_guess
    made._alternatives, made.__class__ = alternatives, Moment
    return made  # type: ignore[no-any-return]


def moment_of_turn(
    table: Draft | State | Moment, seed: str, trail: list[Change] | None = None
) -> Moment:
    """Give the moment that actions see, after asking the card rules."""
    luck, parts = Luck(seed), panel_of(table.rules).card_rules
    if not parts:
        return moment_of(table, luck)
    printed = table._playbook.effects
    alternatives = {card: printed[card] for card in table.hands[table.turn]}
    now = moment_of(table, luck, alternatives=alternatives)
    ask_card_rules(parts, now, alternatives, luck, trail)
    return now
