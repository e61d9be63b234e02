"""What a bot is, the simplest one, and playing a game with bots."""

import hashlib
from collections.abc import Callable, Iterable
from typing import TypeAlias, final

import attrs

from ninetynine._base.arguments import (
    MAX_SAFE_INTEGER,
    number_between,
    ordered,
    require,
    wrong_type,
)
from ninetynine._base.errors import BotError, ErrorCode, IllegalMoveError
from ninetynine._engine.moves import Move, Play
from ninetynine._engine.names import MAX_PLAYERS
from ninetynine._engine.shuffle import seed_text
from ninetynine._engine.soundness import check_one_each
from ninetynine._engine.state import State
from ninetynine._engine.transition import apply
from ninetynine._engine.views import View, view

Bot: TypeAlias = Callable[[View], Move]

MAX_MOVES = 10_000


def choices(view: View) -> tuple[Play, ...]:
    """Give a bot its legal moves, or the reason why it has none."""
    if require("view", view, View).legal_moves:
        return view.legal_moves
    raise IllegalMoveError(
        ErrorCode.GAME_OVER if view.is_over else ErrorCode.NOT_YOUR_TURN
    )


def chance(seed: str, view: View) -> int:
    """Give 64 random bits that are fixed by a seed and a view."""
    seen = (*view.hand, *view.discard[-2:])
    text = f"{view.seat} {view.ply} {view.total} {' '.join(map(str, seen))}:{seed}"
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(8))


@final
@attrs.frozen
class RandomBot:
    """Plays each legal move with equal chance: the same one for a seed and a view."""

    seed: str = attrs.field(default="0", converter=seed_text)

    def __call__(self, view: View) -> Play:
        plays = choices(view)
        return plays[chance(self.seed, view) % len(plays)]


def play_out(state: State, bots: Iterable[Bot], *, max_moves: int = MAX_MOVES) -> State:
    """Let bots play a game to its end, or until they have made ``max_moves`` moves.

    >>> bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot(1)]
    >>> nn.bots.play_out(nn.new_game(2, seed=0), bots).is_over
    True

    Args:
        state: Where to start.
        bots: One for each seat.
        max_moves: The cap, since some house rules never end.

    Raises:
        BotError: If a bot raises an exception or chooses an illegal move.
    """
    seated = checked_bots(bots)
    check_one_each("bots", seated, len(require("state", state, State).names))
    for _ in range(checked_cap(max_moves)):
        if state.is_over:
            break
        seat = state.turn
        try:
            state = apply(state, seated[seat](view(state, seat)), seat=seat)
        except Exception as error:
            reason = f"{type(error).__name__}: {error}"
            raise BotError(seat, state.seed, state.ply, reason) from error
    return state


def checked_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    seated = ordered("bots", bots, MAX_PLAYERS)
    for index, bot in enumerate(seated):
        if isinstance(bot, type) or not callable(bot):
            raise wrong_type(f"bots[{index}]", "a function or a bot's instance", bot)
    return seated


def checked_cap(max_moves: int) -> int:
    return number_between("max_moves", max_moves, 0, MAX_SAFE_INTEGER)
