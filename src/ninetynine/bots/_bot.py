"""What a bot is, and playing a game with bots."""

import abc
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from ninetynine._base.arguments import (
    MAX_SAFE_INTEGER,
    number_between,
    ordered,
    require,
    wrong_type,
)
from ninetynine._base.errors import BotError, ErrorCode, IllegalMoveError
from ninetynine._engine.binding import to_play_on
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.play.judging import judge_play, judge_sender
from ninetynine._engine.refereeing.asking import came_from_a_rule
from ninetynine._engine.refereeing.choosing import judge_by_offers
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.soundness import check_one_each
from ninetynine._engine.transition import apply, apply_for_record
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Referees, referee_missing
from ninetynine._rules.rules import panel_of

Bot: TypeAlias = Callable[[View], Move]

MAX_MOVES = 10_000


def moves_to_weigh(view: View) -> tuple[Play | Choice, ...]:
    """Give a bot its plays and choices, or the reason why it has none."""
    if moves := require("view", view, View).legal_moves + view.choices:
        return moves
    if view._memory.lacks_code:
        raise referee_missing(panel_of(view.rules).absent)
    raise IllegalMoveError(
        ErrorCode.GAME_OVER if view.is_over else ErrorCode.NOT_YOUR_TURN
    )


class BotBase(abc.ABC):
    """What the bot classes share, so that to mypy a list of them is a list of bots."""

    __slots__ = ()

    @abc.abstractmethod
    def __call__(self, view: View) -> Move:
        """Choose a move."""


class Observer(BotBase):
    """The base of a bot that sees every move, and not only those before its turn.

    :func:`play_out`, ``simulate`` and ``gym_env`` call :meth:`observe` with its view
    of the first state and of each later one. Define ``__call__`` too, as for any bot.
    """

    @abc.abstractmethod
    def observe(self, view: View) -> None:
        """Take note of a state, whose ``events`` tell what has just happened."""

    @abc.abstractmethod
    def __call__(self, view: View) -> Move:
        """Choose a move."""


def play_out(
    state: State,
    bots: Iterable[Bot],
    *,
    max_moves: int = MAX_MOVES,
    referee: Referees = None,
) -> State:
    """Let bots play a game to its end, or until they have made ``max_moves`` moves.

    A draw that is due is made at once, and counts as a move. A bot is called when the
    game waits for its seat. If it has a method ``interrupt(view)``, that is shown its
    choices off turn, and returns one or ``None``.

    >>> bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot(1)]
    >>> nn.bots.play_out(nn.new_game(2, seed=0), bots).is_over
    True

    Args:
        state: Where to start.
        bots: One for each seat.
        max_moves: The cap, since some house rules never end.
        referee: As for :class:`~ninetynine.Table`.

    Raises:
        BotError: If a bot raises an exception or chooses an illegal move.
    """
    seated = checked_bots(bots)
    check_one_each("bots", seated, len(require("state", state, State).names))
    state = to_play_on(state, referee).start
    for _, state in moves_made(state, seated, checked_cap(max_moves)):  # noqa: B007, B020
        pass
    return state


def moves_made(
    state: State, bots: Sequence[Bot], max_moves: int
) -> Iterator[tuple[Move, State]]:
    """Yield each move of a game between bots, with the state that it made."""
    observers = observers_among(bots)
    show(state, observers)
    for _ in range(max_moves):
        if state.is_over:
            return
        if draw := due_draw(state):
            move, state = _make(state, draw, draw.seat)
        elif not state.rules.referee:
            move, state = bot_move(state, bots[state.turn], state.turn)
        elif interrupting := interruption(state, bots):
            move, state = _make(state, *interrupting)
        else:
            seat = state.waiting_for[0]
            move, state = bot_move(state, bots[seat], seat)
        if observers:
            show(state, observers)
        yield move, state


def bot_move(state: State, bot: Bot, seat: int) -> tuple[Move, State]:
    return _make(state, _answer(bot, state, seat), seat)


def interruption(state: State, bots: Sequence[Bot | None]) -> tuple[Move, int] | None:
    """Give the first choice that a bot takes off turn, in the order of play."""
    offers = offers_of(state)
    if offers.absent:
        raise referee_missing(offers.absent)
    for step in range(1, len(bots)) if offers.choices and not offers.asked else ():
        seat = (state.turn + step * state.direction) % len(bots)
        interrupt = seat in offers.choices and getattr(bots[seat], "interrupt", None)
        if interrupt and (move := _answer(interrupt, state, seat)) is not None:
            return move, seat
    return None


def _answer(bot: Bot, state: State, seat: int) -> Move:
    seen = view(state, seat)
    try:
        return bot(seen)
    except Exception as error:
        if came_from_a_rule(error):  # The bot met it while looking ahead.
            error.add_note(f"at ply {state.ply}")
            raise
        raise _failure(state, seat, error) from error


def _make(state: State, move: Move, seat: int) -> tuple[Move, State]:
    try:
        if not state.rules.referee:
            return move, apply(state, move, seat=seat)
        return apply_for_record(state, move, seat)
    except Exception as error:
        if not _is_allowed(state, move, seat):
            raise _failure(state, seat, error) from error
        error.add_note(f"at ply {state.ply}")  # It is a referee's.
        raise


def _is_allowed(state: State, move: Move, seat: int) -> bool:
    try:
        judge_sender(state, move, seat, None)
        is_judged = judge_by_offers(state, move, panel_of(state.rules)).play
        if isinstance(move, Play) and not is_judged:
            judge_play(state, move)
    except (IllegalMoveError, TypeError):
        return False
    return True


def observers_among(bots: Iterable[Bot | None]) -> list[tuple[int, Observer]]:
    return [(seat, bot) for seat, bot in enumerate(bots) if isinstance(bot, Observer)]


def show(state: State, observers: list[tuple[int, Observer]]) -> None:
    for seat, observer in observers:
        try:
            observer.observe(view(state, seat))
        except Exception as error:
            raise _failure(state, seat, error) from error


def _failure(state: State, seat: int, error: Exception) -> BotError:
    return BotError(seat, state.seed, state.ply, f"{type(error).__name__}: {error}")


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def checked_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    seated = ordered("bots", bots, MAX_PLAYERS)
    for index, bot in enumerate(seated):
        if isinstance(bot, type) or not callable(bot):
            raise wrong_type(f"bots[{index}]", "a function or a bot's instance", bot)
    return seated


def checked_cap(max_moves: int) -> int:
    return number_between("max_moves", max_moves, 0, MAX_SAFE_INTEGER)
