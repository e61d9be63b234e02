"""Making the bots' moves at one table, each after its delay."""

from collections.abc import Callable, Collection, Iterator, Mapping

from faults import guarding
from messages import REFUSALS, RefusedError
from pacing import SLOWER, Alarm, can_step_in, slowness
from players import Bot

import ninetynine as nn

RETRY_SECONDS = 5


class Autoplay:
    def __init__(
        self,
        delay: float,
        play: Callable[[int, nn.Move, int], None],
        tell_everyone: Callable[[Exception], None],
    ) -> None:
        self._delay, self._play, self._tell_everyone = delay, play, tell_everyone
        self._alarm = Alarm()
        self._state: nn.State | None = None  # The one that it was last woken for.
        self._is_held_up = False  # Whether a bot waits for people.

    @property
    def is_awake(self) -> bool:
        return bool(self._alarm)

    def stop(self) -> None:
        self._alarm.stop()
        self._state = None

    def wake(
        self, state: nn.State, bots: Mapping[int, Bot], stand_ins: Collection[int]
    ) -> None:
        times = slowness(state, bots, stand_ins)
        self._state = state
        self._is_held_up = times == SLOWER and bool({*state.waiting_for} & {*bots})
        self._alarm.set(self._delay * times, lambda: self._move(state, bots))

    def time_left(self, seat: int | None) -> float | None:
        """Give the seconds in which this seat must draw or step in, if it can."""
        if not (self._state and self._is_held_up) or seat is None:
            return None
        return self._alarm.seconds_left if can_step_in(self._state, seat) else None

    def _move(self, state: nn.State, bots: Mapping[int, Bot]) -> None:
        failure: Exception | None = None
        try:
            with guarding():
                for seat, move in _moves_to_try(state, bots):
                    try:
                        self._play(seat, move, state.ply)
                        break
                    except RefusedError as error:
                        failure = failure or error
        except REFUSALS as error:
            failure = error
        if isinstance(failure, RefusedError) and "rule" in failure.facts:
            failure = RefusedError(
                str(failure), **failure.facts, reason="bot_rule_failed"
            )
        if failure:
            self._tell_everyone(failure)
            if state is self._state:
                self._alarm.set(RETRY_SECONDS, lambda: self._move(state, bots))


def _moves_to_try(
    state: nn.State, bots: Mapping[int, Bot]
) -> Iterator[tuple[int, nn.Move]]:
    """Yield the move that a bot chooses, then others in case a house rule fails."""
    if chosen := nn.bots.next_move(state, bots):
        yield chosen
    for seat in filter(bots.__contains__, state.waiting_for):
        others = ((seat, move) for move in nn.view(state, seat).moves)
        yield from (each for each in others if each != chosen)
