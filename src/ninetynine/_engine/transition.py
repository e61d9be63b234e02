"""``apply``, and the other ways to make a move."""

from typing import cast

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import Draft, draft_of
from ninetynine._engine.play.judging import (
    UNCHECKED,
    Unchecked,
    judge_play,
    judge_sender,
)
from ninetynine._engine.play.settling import After, settle
from ninetynine._engine.play.steps import move_off_turn, play_card
from ninetynine._engine.play.turns import settle_stuck_player
from ninetynine._engine.refereeing.carrying_out import bad_ruling, carry_out
from ninetynine._engine.refereeing.choosing import judge_by_offers, make_choice
from ninetynine._engine.refereeing.pauses import (
    MOST_ITEMS,
    Asked,
    Pauses,
    Replayed,
    items_in,
    too_much,
)
from ninetynine._engine.refereeing.remembering import remember_if_quiet
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.ruled import Details, Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Referees, referee_missing
from ninetynine._rules.rules import panel_of, with_referee


def apply(
    state: State,
    move: Move,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> State:
    """Give the state after a move. Stuck players have paid, and any new deal is made.

    Every house rule is played, your own included.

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
    if not isinstance(move, Play) or state.rules.referee:
        return _make_new(state, move)[0]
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
        if state.rules.referee or isinstance(move, Ruling | Ruled):
            _make_new(state, move)  # Each part of a ruling depends on those before.
        elif isinstance(move, Play):
            judge_play(state, move)
    except IllegalMoveError as error:
        # A new one, since the frames of its traceback hold the whole state.
        return IllegalMoveError(
            error.code, str(error), total=error.total, rule=error.rule
        )
    return None


def refer(
    state: State,
    move: Move,
    referee: Referees = None,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> Move:
    """Judge a move as ``apply`` does, and give the move to store.

    Under a referee that is a :class:`Ruled`, which replays with no code. Otherwise it
    is the same move. A ``Table`` does this by itself.

    >>> def tax(now):
    ...     return now.played and nn.referee.Ruling(pay={now.played.seat: 1})
    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], referee=tax)
    >>> nn.referee.refer(state, nn.Play("7S"), seat=0).rulings
    ((Ruling(pay=((0, 1),)),),)

    Raises:
        ~ninetynine.IllegalMoveError: If the rules refuse the move, or a ruling.
    """
    if referee is not None:
        rules = with_referee(require("state", state, State).rules, referee)
        state = attrs.evolve(state, rules=rules)
    return apply_for_record(state, move, seat, ply)[0]


def apply_for_record(
    state: State,
    move: Move,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> tuple[Move, State]:
    """Play a move once, and give the move to store with the state that it made."""
    judge_sender(state, move, seat, ply)
    after, asked = _make_new(state, move)
    return asked.as_recorded() if asked else move, after


def replay_move(state: State, move: Move) -> State:
    """Make a stored move, on trust. No code is asked."""
    judge_sender(state, move, UNCHECKED, None)
    return _make_as_given(state, move)


def _make_new(state: State, move: Move) -> tuple[State, Asked | None]:
    sent = move.move if isinstance(move, Ruled) else move
    if isinstance(sent, Ruling) and items_in(sent) > MOST_ITEMS:
        raise too_much("it is too large")
    if not state.rules.referee:
        return _make_as_given(state, move), None
    panel = panel_of(state.rules)
    if panel.absent:
        if move is sent:
            raise referee_missing(panel.absent)
        return _make_as_given(state, move), None
    asked = judge_by_offers(state, sent, panel)
    after = _make(state, asked.move or sent, asked)
    if move is not sent and not _agrees(move, asked.as_recorded()):
        raise bad_ruling("rulings", "they are not those that the referee makes")
    return after, asked


def _agrees(given: Move, made: Ruled) -> bool:
    """Format 3 holds a move's rulings alone, so then only those are compared."""
    return given in (made, Ruled(made.move, made.rulings))


def _make_as_given(state: State, move: Move) -> State:
    if not isinstance(move, Ruled):
        return _make(state, move, None)
    if not state.rules.referee and move._details != Details(move._details.by):
        raise bad_ruling("rulings", "actions and card rules must be named in the rules")
    replayed = Replayed(move)
    state = _make(state, move.move, replayed)
    replayed.check_that_all_came()
    return state


def _make(state: State, move: Move, pauses: Asked | Replayed | None) -> State:
    game = draft_of(state)
    game.ply += 1
    made = settle(game, *take_steps(game, move, pauses), pauses)
    if state.rules.referee and made._memory.since_ply != made.ply:
        remember_if_quiet(state, move, made)
    return made


def take_steps(game: Draft, move: Move, pauses: Pauses | None) -> tuple[bool, After]:
    """Do what the move itself does. Tell whether the round goes on, and which pause."""
    if isinstance(move, Choice):
        assert pauses  # Under no referee, a choice has been refused.
        make_choice(game, move, pauses)
        if not pauses.taken:
            return settle_stuck_player(game), "stuck"
        if not pauses.play:
            return pauses.round_is_open, "choice"
    elif isinstance(move, Ruling):
        return carry_out(game, move, True, None), "ruling"
    elif not isinstance(move, Play):
        return move_off_turn(game, move), "move"
    changed = pauses.play if pauses else None
    play = cast(Play, changed or move)
    effects = (changed.effect,) if changed and changed.effect else None
    effect, total = judge_play(game, play, effects)
    after: After = "stuck" if total > game.rules.limit else "play"
    return play_card(game, play, effect, total), after
