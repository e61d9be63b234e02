"""A game in play: the one place where something changes."""

import contextlib
import threading
from collections import deque
from collections.abc import Iterator

from ninetynine._base.arguments import require, wrong_type
from ninetynine._engine.binding import lacks_an_unnamed_referee, to_play_on
from ninetynine._engine.play.judging import UNCHECKED, Unchecked
from ninetynine._engine.records import Record, last_state
from ninetynine._engine.refereeing.offers import closing_event
from ninetynine._engine.transition import apply_for_record
from ninetynine._engine.values.events import CLOSING_EVENTS, Event
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Referees, referee_missing
from ninetynine._table.hooks import Call, Hooks, raise_together

# Each thread with the table whose referee it is asking.
_ASKING: set[tuple[int, "Table"]] = set()


class Table:
    """A game in play, with its history and hooks. Safe under threads and tasks.

    A move may be submitted while the handlers of an earlier one are running. It is
    applied at once, but its events wait their turn. The earlier call delivers them,
    and raises any errors from their handlers.

    A copy is an independent table at the same point. It repeats none of the
    original's events. A table pickles if its handlers and referees do.

    >>> table = nn.Table(nn.new_game(2))
    >>> table.submit(nn.Forfeit(0), seat=0, ply=0).winner
    1
    >>> table.record.moves
    (Forfeit(seat=0),)

    Args:
        game: A state to start from, or a record to go on with.
        hooks: The handlers to call, from :meth:`start` or the first move on.
        referee: The code of the rules that the game names. Any other rule is a
            ``RulesError``, unless the game names none and no move has been made.
    """

    def __init__(
        self,
        game: State | Record,
        *,
        hooks: Hooks | None = None,
        referee: Referees = None,
    ) -> None:
        if not isinstance(game, State | Record):
            raise wrong_type("game", "a State or a Record", game)
        record = to_play_on(game, referee)
        self._hooks = Hooks() if hooks is None else require("hooks", hooks, Hooks)
        self._start, self._tags = record.start, record.tags
        self._lacks_referee = lacks_an_unnamed_referee(record)
        self._moves = list(record.moves)
        self._state = last_state(record)
        # A stored move has had its announcement; only whose turn it is still holds.
        earlier = () if record.moves else self._state.events[:-1]
        self._opening: tuple[Event, ...] = (*earlier, closing_event(self._state))
        self._begin_with_no_delivery()

    def __getstate__(self) -> dict[str, object]:
        with self._lock:
            state = vars(self) | {"_moves": list(self._moves)}
        for name in "_lock", "_queue", "_errors", "_deliverer":
            del state[name]
        return state

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._begin_with_no_delivery()

    def _begin_with_no_delivery(self) -> None:
        # The lock is never held while a handler or a referee runs, so none can hang.
        self._lock = threading.Lock()
        self._queue: deque[Iterator[Call]] = deque()
        self._errors: list[Exception] = []
        self._deliverer: object = None

    @property
    def state(self) -> State:
        """The latest state."""
        return self._state

    @property
    def record(self) -> Record:
        """The whole game so far."""
        with self._lock:
            return Record(self._start, self._moves, tags=self._tags)

    def start(self) -> None:
        """Deliver the current events, and from now on those of each move.

        If the table was made from a record, its old moves are not announced again.
        Only the last ``TurnStarted``, ``ChoiceDue`` or ``GameEnded`` is delivered.

        Calling this again repeats nothing. It only finishes a delivery that was
        :doc:`cancelled or interrupted </guides/hooks>`.

        Raises:
            ExceptionGroup: Of all that the handlers raised.
        """
        self._open()
        self._deliver()

    async def start_async(self) -> None:
        """Do as :meth:`start`, awaiting ``async`` handlers."""
        self._open()
        await self._deliver_async()

    def submit(
        self,
        move: Move,
        *,
        seat: int | Unchecked | None = UNCHECKED,
        ply: int | None = None,
    ) -> State:
        """Apply a move as :func:`apply` does, and give the state that it made.

        The first move starts the table, if :meth:`start` has not.

        Raises:
            IllegalMoveError: If the move is refused. Nothing has changed.
            ExceptionGroup: Of all that the handlers raised. The move stands.
        """
        state = self._advance(move, seat, ply)
        self._deliver()
        return state

    async def submit_async(
        self,
        move: Move,
        *,
        seat: int | Unchecked | None = UNCHECKED,
        ply: int | None = None,
    ) -> State:
        """Do as :meth:`submit`, awaiting ``async`` handlers."""
        state = self._advance(move, seat, ply)
        await self._deliver_async()
        return state

    def _open(self) -> None:
        self._refuse_a_referee()
        with self._lock:
            self._queue_the_opening()

    def _queue_the_opening(self) -> None:
        if self._opening:
            self._queue.append(self._hooks._calls(self._opening, self._state))
            self._opening = ()

    def _advance(
        self, move: Move, seat: int | Unchecked | None, ply: int | None
    ) -> State:
        self._refuse_a_referee()
        while True:
            before = self._state
            stored, state = self._judge(before, move, seat, ply)
            with self._lock:
                if self._state is not before:
                    continue  # Another thread was first, so judge it again.
                self._queue_the_opening()
                self._state = state
                self._moves.append(stored)
                self._queue.append(self._hooks._calls(state.events, state))
                return state

    def _judge(
        self, state: State, move: Move, seat: int | Unchecked | None, ply: int | None
    ) -> tuple[Move, State]:
        _ASKING.add(asking := (threading.get_ident(), self))
        try:
            made = apply_for_record(state, move, seat, ply)
        finally:
            _ASKING.remove(asking)
        if self._lacks_referee and not isinstance(move, Ruled):
            raise referee_missing(None)
        return made

    def _refuse_a_referee(self) -> None:
        if (threading.get_ident(), self) in _ASKING:
            raise RuntimeError(
                "a referee cannot start its own table or submit to it: return a Ruling"
            )

    def _deliver(self) -> None:
        with self._as_caller() as caller:
            while call := self._next_call(caller):
                with self._repeating_if_cut_short(call):
                    call.make(self._errors)

    async def _deliver_async(self) -> None:
        with self._as_caller() as caller:
            while call := self._next_call(caller):
                with self._repeating_if_cut_short(call):
                    await call.make_async(self._errors)

    @contextlib.contextmanager
    def _repeating_if_cut_short(self, call: Call) -> Iterator[None]:
        try:
            yield
        except BaseException:
            if isinstance(call.event, CLOSING_EVENTS):
                # Asked when its time comes, as a move may have been made by then.
                again = (each for each in [call] if each.state is self._state)
                # No lock: the collector may close a coroutine while it is held.
                self._queue.appendleft(again)
            raise

    @contextlib.contextmanager
    def _as_caller(self) -> Iterator[object]:
        caller = object()
        try:
            yield caller
        finally:
            # After a cancellation, the queue and the errors wait for the next caller.
            if self._deliverer is caller:
                self._deliverer = None

    def _next_call(self, caller: object) -> Call | None:
        """Give the next call, unless someone else is delivering or none is left."""
        with self._lock:
            if self._deliverer not in (None, caller):
                return None
            self._deliverer = caller
            while self._queue:
                if call := next(self._queue[0], None):
                    return call
                self._queue.popleft()
            # Stepping down under the lock that saw an empty queue strands no move.
            self._deliverer = None
            errors, self._errors = self._errors, []
        raise_together(errors)
        return None
