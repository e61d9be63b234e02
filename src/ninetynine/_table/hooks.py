"""Handlers for events."""

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from ninetynine._base.arguments import require, wrong_type
from ninetynine._engine.values.events import Event
from ninetynine._engine.values.state import State
from ninetynine._table.delivery import Call, Handler, raise_together

E = TypeVar("E", bound=Event)


class Hooks:
    """Handlers ``f(event, state)``, called in event order and then as registered.

    ``state`` is the state after the whole transition. Neither it nor the event is
    redacted: send players a :func:`view`, or the words of :func:`describe`.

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
    ) -> Callable[[Callable[[E, State], object]], Callable[[E, State], object]]:
        """Give a decorator that registers a plain or ``async`` handler.

        ``on(Event)`` hears every event.
        """
        if not (isinstance(kind, type) and issubclass(kind, Event)):
            raise wrong_type("kind", "an event class, as in on(TokensLost)", kind)

        def register(
            handler: Callable[[E, State], object],
        ) -> Callable[[E, State], object]:
            if not callable(handler):
                raise wrong_type("a handler", "callable", handler)
            with self._lock:
                self._handlers += ((kind, cast(Handler, handler)),)
            return handler

        return register

    def off(self, handler: Callable[[E, State], object]) -> None:
        """Stop calling a handler for any later event. It need not be registered."""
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
