"""Handlers for events, called so that the failure of one harms no other."""

import inspect
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

from ninetynine._base.arguments import require, wrong_type
from ninetynine._engine.values.events import Event
from ninetynine._engine.values.state import State

Handler: TypeAlias = Callable[[Event, State], object]
E = TypeVar("E", bound=Event)
Other = TypeVar(
    "Other", bound=Event
)  # What else a handler takes, which stays in its type.
R = TypeVar("R")
P = ParamSpec("P")
# A handler may take more, if it has defaults for them.
Registered: TypeAlias = Callable[Concatenate[E, State, P], R]


class Call(NamedTuple):
    handler: Handler
    event: Event
    state: State

    def make(self, errors: list[Exception]) -> None:
        try:
            result = self.handler(self.event, self.state)
            # A task that the handler started is awaitable too, and runs by itself.
            if inspect.iscoroutine(result):
                result.close()
                raise TypeError(
                    f"the handler {self._name()} is async: "
                    "use emit_async, start_async or submit_async"
                )
        except BaseException as error:
            errors.append(self._as_failure(error))

    async def make_async(self, errors: list[Exception]) -> None:
        try:
            result = self.handler(self.event, self.state)
            if inspect.isawaitable(result):
                await result
        except BaseException as error:
            errors.append(self._as_failure(error))

    def _name(self) -> str:
        return getattr(self.handler, "__name__", type(self.handler).__name__)

    def _as_failure(self, error: BaseException) -> Exception:
        """Give what a handler raised, unless it means that the caller must stop."""
        if isinstance(error, Exception):
            return error
        if not _is_anothers_cancellation(error):
            raise error
        failure = RuntimeError(
            f"the handler {self._name()} waited for a task that was cancelled"
        )
        failure.__cause__ = error
        return failure


def _is_anothers_cancellation(error: BaseException) -> bool:
    asyncio = sys.modules.get("asyncio")  # Slow to import, and loaded if it raised.
    if asyncio is None or not isinstance(error, asyncio.CancelledError):
        return False
    try:
        task = asyncio.current_task()
    except RuntimeError:
        return True
    return task is None or not task.cancelling()


def raise_together(errors: list[Exception]) -> None:
    if errors:
        raise ExceptionGroup(f"event handlers failed, first with {errors[0]!r}", errors)


class Hooks:
    """Your functions ``f(event, state)``, to be called for each event of a move.

    ``state`` is the one that the whole move ended in. Both it and the event can show
    any hand, so send players a :func:`view`, or the words of :func:`describe`.

    >>> hooks = nn.Hooks()
    >>> @hooks.on(nn.events.TurnStarted)
    ... def prompt(event, state):
    ...     print(f"Your turn, {state.names[event.seat]}")
    >>> hooks.emit(nn.new_game(["Ava", "Ben"]))
    Your turn, Ava
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Replaced, never changed, so that a handler may call on() and off().
        self._handlers: tuple[tuple[type[Event], Handler], ...] = ()

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def on(
        self, kind: type[E]
    ) -> Callable[[Registered[E | Other, P, R]], Registered[E | Other, P, R]]:
        """Give a decorator that registers a plain or ``async`` handler.

        ``on(Event)`` hears every event.
        """
        if not (isinstance(kind, type) and issubclass(kind, Event)):
            raise wrong_type("kind", "an event class, as in on(TokensLost)", kind)

        def register(
            handler: Registered[E | Other, P, R],
        ) -> Registered[E | Other, P, R]:
            if not callable(handler):
                raise wrong_type("a handler", "callable", handler)
            with self._lock:
                self._handlers += ((kind, cast(Handler, handler)),)
            return handler

        return register

    def off(self, handler: Callable[[E, State], object]) -> None:
        """Stop calling a handler. Nothing happens if it was never added."""
        if isinstance(handler, type) or not callable(handler):
            raise wrong_type("handler", "the function that was registered", handler)
        with self._lock:
            self._handlers = tuple(
                entry for entry in self._handlers if entry[1] != handler
            )

    def emit(self, state: State) -> None:
        """Deliver ``state.events``.

        Raises:
            ExceptionGroup: Of all that the handlers raised, once all have run. An
                ``async`` handler is not run, and adds a ``TypeError``.
        """
        errors: list[Exception] = []
        for call in self._calls(require("state", state, State).events, state):
            call.make(errors)
        raise_together(errors)

    async def emit_async(self, state: State) -> None:
        """Do as :meth:`emit`, awaiting each ``async`` handler before the next."""
        errors: list[Exception] = []
        for call in self._calls(require("state", state, State).events, state):
            await call.make_async(errors)
        raise_together(errors)

    def _calls(self, events: Iterable[Event], state: State) -> Iterator[Call]:
        for event in events:
            for kind, handler in self._handlers:
                if isinstance(event, kind):
                    yield Call(handler, event, state)
