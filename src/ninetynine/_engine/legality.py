"""Which moves are legal. ``check`` and ``apply`` share the one judge here."""

import enum
from collections.abc import Iterator

from ninetynine._base.arguments import whole_number, wrong_type
from ninetynine._base.errors import ErrorCode, IllegalMoveError
from ninetynine._engine.moves import Forfeit, Move, Play, require_move
from ninetynine._engine.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import allows_total, total_after


class Unchecked(enum.Enum):
    """The default of ``seat``. It cannot be ``None``, which is a spectator."""

    UNCHECKED = enum.auto()

    def __repr__(self) -> str:
        return "..."


UNCHECKED = Unchecked.UNCHECKED


def legal_moves(state: State) -> tuple[Play, ...]:
    """Give every distinct play open to the player on turn, its effect filled in.

    The order is the hand's, then that of each card's alternatives, then the target's
    seat. The result is empty only when the game is over. A :class:`Forfeit` is not
    listed.

    >>> state = nn.position(["AS 5S KS", "9H 2H 3H"], total=95)
    >>> [str(play) for play in nn.legal_moves(state)]
    ['AS +1', 'KS =99']
    """
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    if state.is_over:
        return ()
    playbook = state._playbook
    plays_of = playbook.plays[state.total]
    plays: tuple[Play, ...] = ()
    hand = state.hands[state.turn]
    for card in dict.fromkeys(hand) if playbook.has_copies else hand:
        plays += plays_of[card]
    return tuple(_with_targets(state, plays)) if playbook.has_targets else plays


def check(
    state: State,
    move: Move,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> IllegalMoveError | None:
    """Give the error that :func:`apply` would raise, or ``None``.

    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], total=92)
    >>> print(nn.check(state, nn.Play("8H")).code)
    over_limit
    """
    try:
        judge_sender(state, move, seat, ply)
        if isinstance(move, Play):
            judge_play(state, move)
    except IllegalMoveError as error:
        # The traceback's frames hold the whole state.
        return error.with_traceback(None)
    return None


def judge_sender(
    state: State, move: Move, seat: int | Unchecked | None, ply: int | None
) -> None:
    """Check all that is public, so that a refusal here tells nothing of any hand."""
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    if not isinstance(move, Play):
        require_move("move", move)
    if seat is not UNCHECKED and seat is not None:
        seat = whole_number("seat", seat)
    is_stale = ply is not None and whole_number("ply", ply) != state.ply

    if state.is_over:
        raise IllegalMoveError(ErrorCode.GAME_OVER)
    if is_stale:
        raise IllegalMoveError(ErrorCode.STALE_MOVE)
    if type(move) is Forfeit and not _is_in_game(state, move.seat):
        raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
    if seat is UNCHECKED:
        return
    if seat is None or not _is_in_game(state, seat):
        raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
    if isinstance(move, Play) and seat != state.turn:
        raise IllegalMoveError(ErrorCode.NOT_YOUR_TURN)
    if isinstance(move, Forfeit) and seat != move.seat:
        raise IllegalMoveError(ErrorCode.WRONG_SEAT)


def judge_play(state: State, play: Play) -> tuple[Effect, int]:
    """Check a play by the player on turn. Give its effect and the new total."""
    rules, card, target = state.rules, play.card, play.target
    if card not in state.hands[state.turn]:
        raise IllegalMoveError(ErrorCode.CARD_NOT_HELD)
    effect = play.effect or _implied_effect(state, card)
    if effect not in state._playbook.effects[card]:
        raise IllegalMoveError(ErrorCode.EFFECT_NOT_ALLOWED)
    total = total_after(rules, effect, state.total)
    if not allows_total(rules, total):
        raise IllegalMoveError(
            ErrorCode.BELOW_ZERO if total < 0 else ErrorCode.OVER_LIMIT
        )
    if effect.target and target is None:
        raise IllegalMoveError(ErrorCode.TARGET_REQUIRED)
    if target is not None and not (effect.target and target in _targets(state)):
        raise IllegalMoveError(ErrorCode.BAD_TARGET)
    if play.call is not None and play.call != total:
        raise IllegalMoveError(ErrorCode.WRONG_CALL)
    return effect, total


def _is_in_game(state: State, seat: int) -> bool:
    return 0 <= seat < len(state.tokens) and state.tokens[seat] > 0


def _implied_effect(state: State, card: Card) -> Effect:
    """Give a card's only legal effect, or else the one that best shows the fault."""
    effects = state._playbook.effects[card]
    totals = {each: total_after(state.rules, each, state.total) for each in effects}
    legal = [each for each in effects if allows_total(state.rules, totals[each])]
    if len(legal) > 1:
        raise IllegalMoveError(ErrorCode.EFFECT_REQUIRED)
    # The highest total, since over_limit comes before below_zero.
    return legal[0] if legal else max(effects, key=totals.__getitem__)


def _targets(state: State) -> list[int]:
    return [
        seat for seat, hand in enumerate(state.hands) if hand and seat != state.turn
    ]


def _with_targets(state: State, plays: tuple[Play, ...]) -> Iterator[Play]:
    for play in plays:
        if play.effect and play.effect.target:
            for seat in _targets(state):
                yield Play(play.card, play.effect, target=seat)
        else:
            yield play
