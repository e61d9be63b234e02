"""Calling one handler, so that its failure harms no other."""

import inspect
import sys
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ninetynine._engine.values.events import Event
from ninetynine._engine.values.state import State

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
