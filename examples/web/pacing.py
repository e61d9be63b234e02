"""When a table may move on: pauses for people to read, and how long bots wait."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import ninetynine as nn

PAUSE_SECONDS = 7
# Bots wait this many times longer while a person may draw or step in.
SLOWER = 4


class Pace(NamedTuple):
    bot_delay: float
    away_wait: float


class Alarm:
    """Something to do soon, unless it is set again or stopped first."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None

    def __bool__(self) -> bool:
        return self._timer is not None

    @property
    def seconds_left(self) -> float:
        now = asyncio.get_running_loop().time()
        return max(0, self._timer.when() - now) if self._timer else 0

    def set(self, seconds: float, action: Callable[[], None]) -> None:
        self.stop()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._ring, action)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ring(self, action: Callable[[], None]) -> None:
        self._timer = None
        action()


class Pause:
    """The seats that are still reading. A seat's pages come and go, and it stays."""

    def __init__(self, on_end: Callable[[], None]) -> None:
        self._on_end, self._alarm = on_end, Alarm()
        self._readers: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._readers)

    def begin(self, readers: Iterable[int]) -> None:
        """Replace any earlier pause. With no readers, there is none."""
        self._alarm.stop()
        self._readers = set(readers)
        if self._readers:
            self._alarm.set(PAUSE_SECONDS, self._end)

    def release(self, reader: int | None) -> None:
        if self._readers == {reader}:
            self._end()
        self._readers -= {reader}

    def _end(self) -> None:
        self.begin([])
        self._on_end()


def slowness(
    state: nn.State, bots: Collection[int], stand_ins: Collection[int] = ()
) -> float:
    """Give how many times its usual delay a bot waits before its move."""
    still_in = [seat for seat, tokens in enumerate(state.tokens) if tokens]
    people = [seat for seat in still_in if seat not in bots]
    if not people and not {*still_in} & {*stand_ins}:
        return 0.02  # Nobody wants to sit through a game that they are out of.
    if any(not nn.check(state, nn.Draw(seat)) for seat in bots):
        return 0
    if len(people) > 1:  # Waiting only for one who can step in would give them away.
        may_draw = any(not nn.check(state, nn.Draw(seat)) for seat in people)
        if may_draw or nn.bots.might_step_in(state, people):
            return SLOWER
    elif any(can_step_in(state, seat) for seat in people):
        return SLOWER
    return 0.5 if isinstance(state.events[-1], nn.events.ChoiceDue) else 1


def can_step_in(state: nn.State, seat: int) -> bool:
    """Tell whether a seat has a draw or a choice that the game does not wait for."""
    return seat not in state.waiting_for and bool(nn.view(state, seat).moves)
