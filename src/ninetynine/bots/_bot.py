"""What a bot is, and playing a game with bots."""

import abc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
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


def next_move(state: State, bots: Mapping[int, Bot]) -> tuple[int, Move] | None:
    """Give the seat and the move that one of these bots makes now, or ``None``.

    A draw that is due comes first, then a choice off turn, and then a move that the
    game waits for. This does not wait for people, so leave them a moment to draw or
    step in before you call it.

    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"])
    >>> seat, move = nn.bots.next_move(state, {0: nn.bots.HeuristicBot()})
    >>> nn.apply(state, move, seat=seat).total
    8
    >>> print(nn.bots.next_move(state, {1: nn.bots.HeuristicBot()}))
    None

    Args:
        state: The game so far.
        bots: The bot at each seat that has one.

    Raises:
        ~ninetynine.BotError: If a bot raises an exception.
    """
    players = len(require("state", state, State).names)
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a dict of bots by seat", bots)
    for seat in bots:
        number_between("a seat in bots", seat, 0, players - 1)
    checked_bots([*bots.values()])
    return None if state.is_over else _next_move(state, bots)


def _next_move(state: State, bots: Mapping[int, Bot]) -> tuple[int, Move] | None:
    rules, seat = state.rules, state.turn
    if not rules.referee and rules.drawing == "auto":  # Most games, and the quickest.
        return (seat, _answer(bots[seat], state, seat)) if seat in bots else None
    offers = offers_of(state) if rules.referee else None
    if offers and offers.absent:
        raise referee_missing(offers.absent)
    if (draw := due_draw(state)) and draw.seat in bots:
        return draw.seat, draw
    if offers and offers.choices and not offers.asked:
        for step in range(1, players := len(state.names)):  # In the order of play.
            seat = (state.turn + step * state.direction) % players
            interrupt = seat in offers.choices and getattr(
                bots.get(seat), "interrupt", None
            )
            if interrupt and (move := _answer(interrupt, state, seat)) is not None:
                return seat, move
    for seat in (offers and offers.asked) or (state.turn,):
        if seat in bots:
            return seat, _answer(bots[seat], state, seat)
    return None


def play_out(
    state: State,
    bots: Iterable[Bot],
    *,
    max_moves: int = MAX_MOVES,
    referee: Referees = None,
) -> State:
    """Let bots play a game to its end, or until they have made ``max_moves`` moves.

    It is a loop over :func:`next_move`. A bot is called when the game waits for its
    seat. If it has a method ``interrupt(view)``, that is shown its choices off turn,
    and returns one or ``None``.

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
    state: State, bots: Sequence[Bot], max_moves: int, *, is_for_record: bool = False
) -> Iterator[tuple[Move, State]]:
    """Yield each move of a game between bots, with the state that it made."""
    observers, by_seat = observers_among(bots), dict(enumerate(bots))
    show(state, observers)
    for _ in range(max_moves):
        if state.is_over or not (found := _next_move(state, by_seat)):
            return
        move, state = _make(state, found[1], found[0], is_for_record)
        if observers:
            show(state, observers)
        yield move, state


def bot_move(state: State, bot: Bot, seat: int) -> tuple[Move, State]:
    return _make(state, _answer(bot, state, seat), seat)


def _answer(bot: Bot, state: State, seat: int) -> Move:
    seen = view(state, seat)
    try:
        return bot(seen)
    except Exception as error:
        if came_from_a_rule(error):  # The bot met it while looking ahead.
            error.add_note(f"at ply {state.ply}")
            raise
        raise _failure(state, seat, error) from error


def _make(
    state: State, move: Move, seat: int, is_for_record: bool = False
) -> tuple[Move, State]:
    try:
        if is_for_record:
            return apply_for_record(state, move, seat)
        return move, apply(state, move, seat=seat)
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
