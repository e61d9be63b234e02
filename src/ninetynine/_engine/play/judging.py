"""Judging a move. ``check`` and ``apply`` share the one judge here."""

import enum

from ninetynine._base.arguments import MAX_SAFE_INTEGER, whole_number, wrong_type
from ninetynine._base.errors import ErrorCode, IllegalMoveError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.lateness import is_stale
from ninetynine._engine.play.legal_plays import effect_meant, nameable
from ninetynine._engine.values.moves import (
    Choice,
    Draw,
    Forfeit,
    Join,
    Move,
    Penalty,
    Play,
    not_a_move,
)
from ninetynine._engine.values.ruled import MOVE_TYPES, Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import has_rulings
from ninetynine._rules.totals import allows_total, total_after


class Unchecked(enum.Enum):
    """The default of ``seat``. It cannot be ``None``, which is a spectator."""

    UNCHECKED = enum.auto()

    def __repr__(self) -> str:
        return "..."


UNCHECKED = Unchecked.UNCHECKED


def judge_sender(
    state: State, move: Move, seat: int | Unchecked | None, ply: int | None
) -> None:
    """Check all that is public, so that a refusal here tells nothing of any hand."""
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    if type(move) is Play and not state.is_over:
        # The usual case, settled before the full checks below.
        is_sender = seat is UNCHECKED or (type(seat) is int and seat == state.turn)
        if is_sender and (ply is None or (type(ply) is int and ply == state.ply)):
            return
    if not isinstance(move, MOVE_TYPES):
        raise not_a_move("move", move)
    if seat is not UNCHECKED and seat is not None:
        seat = whole_number("seat", seat)
    is_late = ply is not None and is_stale(state, move, whole_number("ply", ply))

    if state.is_over:
        raise IllegalMoveError(ErrorCode.GAME_OVER)
    if is_late:
        raise IllegalMoveError(ErrorCode.STALE_MOVE)
    if isinstance(move, Ruling | Ruled):
        _judge_ruling(state, move, seat)
        return
    if isinstance(move, Join):
        if seat is not UNCHECKED:
            raise IllegalMoveError(ErrorCode.WRONG_SEAT)
        return
    if seat is not UNCHECKED and not _is_in_game(state, seat):
        raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
    if isinstance(move, Choice):
        if seat is not UNCHECKED and seat != move.seat:
            raise IllegalMoveError(ErrorCode.WRONG_SEAT)
        if not (state.rules.referee and _is_in_game(state, move.seat)):
            raise IllegalMoveError(ErrorCode.NOT_OFFERED)
    elif not isinstance(move, Play):
        _judge_move_for_a_seat(state, move, seat)
    elif seat is not UNCHECKED and seat != state.turn:
        raise IllegalMoveError(ErrorCode.NOT_YOUR_TURN)


def judge_play(
    state: State | Draft, play: Play, effects: tuple[Effect, ...] | None = None
) -> tuple[Effect, int]:
    """Check a play by the player on turn. Give its effect and the total it makes.

    That total is over the limit only for a play that goes bust. ``effects`` are the
    card's alternatives, if a card rule has changed them.
    """
    playbook, card, effect = state._playbook, play.card, play.effect
    # By identity, as cards can be sorted, which makes == and "in" slow.
    for held in state.hands[state.turn]:
        if held is card:
            break
    else:
        raise IllegalMoveError(ErrorCode.CARD_NOT_HELD)
    if effects is None:
        effects = playbook.effects[card]
    if effect is None and len(effects) == 1:
        effect = effects[0]
    # A page already has the total of each legal effect.
    page = playbook.pages[state.plays_owed].get(state.total)
    if page and effect in page.totals and effect in effects:
        total = page.totals[effect]
    else:
        effect, total = _judge_effect(state, play, effects)
        if total > state.rules.limit:
            _refuse_what_cannot_be_saved(play)
            return effect, total
    if effect._names_a_player or play.target is not None:
        _judge_target(state, effect, play.target)
    if play.call is not None and play.call != total:
        if not state.rules.wrong_call_cost:
            raise IllegalMoveError(ErrorCode.WRONG_CALL)
        _refuse_what_cannot_be_saved(play)
    return effect, total


def _refuse_what_cannot_be_saved(play: Play) -> None:
    """Check the numbers that these rules would let pass, however wrong they are."""
    if abs(play.target or 0) > MAX_SAFE_INTEGER:
        raise IllegalMoveError(ErrorCode.BAD_TARGET)
    if abs(play.call or 0) > MAX_SAFE_INTEGER:
        raise IllegalMoveError(ErrorCode.WRONG_CALL)


def _is_in_game(state: State, seat: int | None) -> bool:
    return seat is not None and 0 <= seat < len(state.tokens) and state.tokens[seat] > 0


def _judge_ruling(
    state: State, move: Ruling | Ruled, sender: int | Unchecked | None
) -> None:
    if sender is not UNCHECKED:
        raise IllegalMoveError(ErrorCode.WRONG_SEAT)
    if not (
        has_rulings(state.rules) if isinstance(move, Ruled) else state.rules.rulings
    ):
        raise IllegalMoveError(ErrorCode.NO_RULINGS)
    if isinstance(move, Ruled):
        judge_sender(state, move.move, sender, None)


def _judge_move_for_a_seat(
    state: State, move: Forfeit | Draw | Penalty, sender: int | Unchecked | None
) -> None:
    if not _is_in_game(state, move.seat):
        raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
    if sender is not UNCHECKED and (sender != move.seat or isinstance(move, Penalty)):
        raise IllegalMoveError(ErrorCode.WRONG_SEAT)
    can_draw = state.draws_due[move.seat] and move.seat != state.turn
    if isinstance(move, Draw) and not can_draw:
        raise IllegalMoveError(ErrorCode.NOTHING_TO_DRAW)
    if isinstance(move, Penalty) and not state.rules.penalties:
        raise IllegalMoveError(ErrorCode.NO_PENALTIES)


def _judge_effect(
    state: State | Draft, play: Play, effects: tuple[Effect, ...]
) -> tuple[Effect, int]:
    rules, before, owed = state.rules, state.total, state.plays_owed
    effect = effect_meant(
        play, effects, rules, before, owed, state.turn, state.in_round, state.hands
    )
    total = total_after(rules, effect, before)
    if total > rules.limit and not rules.bust:
        raise IllegalMoveError(ErrorCode.OVER_LIMIT, total=total)
    if total < 0 and not (allows_total(rules, total) and total >= -MAX_SAFE_INTEGER):
        raise IllegalMoveError(ErrorCode.BELOW_ZERO, total=total)
    return effect, total


def _judge_target(state: State | Draft, effect: Effect, target: int | None) -> None:
    if target is None:
        raise IllegalMoveError(ErrorCode.TARGET_REQUIRED)
    seats = nameable(effect, state.turn, state.in_round, state.hands)
    if not (effect._names_a_player and target in seats):
        raise IllegalMoveError(ErrorCode.BAD_TARGET)
