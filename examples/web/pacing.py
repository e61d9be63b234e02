"""When a table may move on: pauses for people to read, and how long bots wait."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from seating import Visitor

import ninetynine as nn

PAUSE_SECONDS = 7
# Bots wait this many times longer while a person may draw or step in.
SLOWER = 4


class Pace(NamedTuple):
    bot_delay: float
    away_wait: float


class Pause:
    """The people who are still reading of a setback. It is on while there are any."""

    def __init__(self, on_end: Callable[[], None]) -> None:
        self._on_end = on_end
        self._readers: set[Visitor] = set()
        self._timer: asyncio.TimerHandle | None = None

    def __bool__(self) -> bool:
        return bool(self._readers)

    def begin(self, readers: Iterable[Visitor]) -> None:
        """Replace any earlier pause. With no readers, there is none."""
        if self._timer:
            self._timer.cancel()
        self._readers = set(readers)
        if self._readers:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(PAUSE_SECONDS, self._end)

    def release(self, reader: Visitor) -> None:
        if self._readers == {reader}:
            self._end()
        self._readers.discard(reader)

    def _end(self) -> None:
        self.begin([])
        self._on_end()


def slowness(state: nn.State, bots: Collection[int]) -> float:
    """Give how many times its usual delay a bot waits before its move."""
    people = [s for s, tokens in enumerate(state.tokens) if tokens and s not in bots]
    if not people:
        return 0.02  # Nobody wants to sit through a game that they are out of.
    if any(not nn.check(state, nn.Draw(seat)) for seat in bots):
        return 0
    others = [seat for seat in people if seat not in state.waiting_for]
    if any(nn.view(state, seat).moves for seat in others):
        return SLOWER
    # Among several people, waiting only for one who can step in would give them away.
    if len(people) > 1 and state.rules.referee:
        deals = (nn.determinize(nn.view(state, None), seed=n) for n in range(20))
        if any(nn.view(deal, seat).choices for deal in deals for seat in others):
            return SLOWER
    return 0.5 if isinstance(state.events[-1], nn.events.ChoiceDue) else 1
