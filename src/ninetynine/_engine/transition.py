"""``apply``: the ways to make a move, and the one loop that follows any."""

from collections.abc import Sequence

from ninetynine._base.arguments import require
from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import draft_of
from ninetynine._engine.play.judging import (
    UNCHECKED,
    Unchecked,
    judge_play,
    judge_sender,
)
from ninetynine._engine.play.settling import After, settle
from ninetynine._engine.play.steps import move_off_turn, play_card
from ninetynine._engine.refereeing.carrying_out import carry_out
from ninetynine._engine.refereeing.moment import Referee, Referees
from ninetynine._engine.refereeing.pauses import Pauses, checked_referees
from ninetynine._engine.values.moves import Draw, Forfeit, Move, Penalty, Play
from ninetynine._engine.values.rulings import Ruled, Ruling
from ninetynine._engine.values.state import State


def apply(
    state: State,
    move: Move,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> State:
    """Give the state after a move. Stuck players have paid, and any new deal is made.

    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], total=20)
    >>> after = nn.apply(state, nn.Play("7S"), seat=0, ply=0)
    >>> after.total, after.turn, state.total
    (27, 1, 20)

    Args:
        state: The game so far. It is not changed.
        move: A :class:`Play` by the player on turn, or another :class:`Move`.
        seat: Who sent the move. Always give it if the move came from a player.
            ``None`` is a spectator, who is refused. If you leave it out, the move
            counts as the host's own.
        ply: The ``ply`` that the sender saw, to refuse a late or doubled move.

    Raises:
        IllegalMoveError: If the rules refuse the move.
    """
    judge_sender(state, move, seat, ply)
    if not isinstance(move, Play):
        return _make(state, move, None)
    # A play with no referee is most moves, and has no pause to prepare for.
    effect, total = judge_play(state, move)
    game = draft_of(state)
    game.ply += 1
    return settle(game, play_card(game, move, effect, total), "play", None)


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
        elif isinstance(move, Ruling | Ruled):
            _make(state, move, None)  # Each part of a ruling depends on those before.
    except IllegalMoveError as error:
        # A new one, since the frames of its traceback hold the whole state.
        return IllegalMoveError(error.code, str(error), total=error.total)
    return None


def refer(
    state: State,
    move: Move,
    referee: Referees,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> Move:
    """Judge a move as ``apply`` does, ask the referee, and give the move to apply.

    That is the same move if no ruling was made, and otherwise a :class:`Ruled`. Apply
    it with no ``seat``, and record it. A ``Table`` does all this by itself.

    >>> def tax(now):
    ...     return now.played and nn.referee.Ruling(pay={now.played.seat: 1})
    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], rules=nn.Rules(rulings=True))
    >>> nn.apply(state, nn.referee.refer(state, nn.Play("7S"), tax, seat=0)).tokens
    (2, 3)

    Raises:
        ~ninetynine.IllegalMoveError: If the rules refuse the move, or a ruling.
        ~ninetynine.RulesError: If the rules do not have the option ``rulings``.
    """
    referees = checked_referees(referee, require("state", state, State).rules)
    return apply_for_record(state, move, referees, seat, ply)[0]


def apply_for_record(
    state: State,
    move: Move,
    referees: Sequence[Referee],
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> tuple[Move, State]:
    """Play a move once, and give the move to record with the state that it made."""
    judge_sender(state, move, seat, ply)
    if not (referees and isinstance(move, Play | Forfeit | Draw | Penalty | Ruling)):
        return move, _make(state, move, None)
    pauses = Pauses(referees, state, move)
    after = _make(state, move, pauses)
    return Ruled(move, pauses.rulings) if any(pauses.rulings) else move, after


def _make(state: State, move: Move, pauses: Pauses | None) -> State:
    game = draft_of(state)
    game.ply += 1
    if isinstance(move, Play):
        effect, total = judge_play(state, move)
        after: After = "stuck" if total > game.rules.limit else "play"
        return settle(game, play_card(game, move, effect, total), after, pauses)
    if isinstance(move, Ruling):
        return settle(game, carry_out(game, move, True), "ruling", pauses)
    if isinstance(move, Ruled):
        pauses = Pauses(recorded=move.rulings)
        state = _make(state, move.move, pauses)
        pauses.check_that_all_came()
        return state
    return settle(game, move_off_turn(game, move), "move", pauses)
