"""Calling one handler, so that its failure harms no other."""

import inspect
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ninetynine._engine.events import Event
from ninetynine._engine.state import State

Handler: TypeAlias = Callable[[Event, State], object]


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
                name = getattr(self.handler, "__name__", type(self.handler).__name__)
                raise TypeError(
                    f"the handler {name} is async: "
                    "use emit_async, start_async or submit_async"
                )
        except Exception as error:
            errors.append(error)

    async def make_async(self, errors: list[Exception]) -> None:
        try:
            result = self.handler(self.event, self.state)
            if inspect.isawaitable(result):
                await result
        except Exception as error:
            errors.append(error)


def raise_together(errors: list[Exception]) -> None:
    if errors:
        raise ExceptionGroup(f"event handlers failed, first with {errors[0]!r}", errors)
