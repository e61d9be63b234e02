"""The table as a referee sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar, final

import attrs

from ninetynine._base.arguments import number_between, ordered
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.settling import After
from ninetynine._engine.values.events import CardPlayed, Event
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.playbook import Playbook, playbook_for
from ninetynine._engine.values.quick_building import Layout, compiled, twin_of
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.seats import Standings, next_seat
from ninetynine._engine.values.shuffle import shuffled
from ninetynine._engine.values.state import Counters, State, counter_in
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules

T = TypeVar("T")


@attrs.define
class Luck:
    """What a moment's shuffles come from, and how many it has made."""

    source: tuple[object, ...]
    shuffles: int = 0


@final
@attrs.frozen(kw_only=True, weakref_slot=False)
class Moment(Layout):
    """The table at a pause. Unlike a state, it may have no legal move.

    Besides its own fields it has those of :class:`~ninetynine.State`, with every hand
    and the stock, but not ``seed``, ``is_over`` or ``winners``.

    Attributes:
        after (str): What the pause follows: ``"deal"``, ``"play"``, ``"stuck"``,
            ``"move"`` or ``"ruling"``.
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

    @property
    def played(self) -> CardPlayed | None:
        """The play among ``events``, if any. So each referee sees a play once."""
        return next((e for e in self.events if isinstance(e, CardPlayed)), None)

    @property
    def is_stuck(self) -> bool:
        """Whether the round goes on and the player on turn has no legal play."""
        return not (self.round_is_over or legal_plays(self, self.hands[self.turn]))

    @property
    def _playbook(self) -> Playbook:
        return playbook_for(self.rules)

    def counter(self, name: str) -> tuple[int, ...]:
        """Give each seat's value of a counter, which is 0 until set."""
        return counter_in(self.counters, name, len(self.names))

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

        Each call is a new shuffle. Later deals stay as they were.
        """
        listed, luck = ordered("items", items, 100_000), self._luck
        luck.shuffles += 1
        return shuffled(listed, ":".join(map(str, luck.source)), luck.shuffles - 1)


Referee: TypeAlias = Callable[[Moment], Ruling | Sequence[Ruling] | None]

_OWN_FIELDS = ["after", "events", "before", "move", "round_is_over", "_luck"]
_AS_IN_THE_GAME = attrs.fields_dict(Moment).keys() - {*_OWN_FIELDS, "hands"}
moment_of: Callable[..., Moment] = compiled(
    f"game, {', '.join(_OWN_FIELDS)}",
    [
        "made = Twin()",
        "made.hands = tuple(game.hands)",
        *(f"made.{name} = game.{name}" for name in _AS_IN_THE_GAME),
        *(f"made.{name} = {name}" for name in _OWN_FIELDS),
        "made.__class__ = Moment",
        "return made",
    ],
    Twin=twin_of(Moment),
    Moment=Moment,
)
