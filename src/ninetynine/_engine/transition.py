"""``apply``, and the other ways to make a move."""

from typing import cast

from ninetynine._base.arguments import wrong_type
from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import Draft, draft_of, finish
from ninetynine._engine.play.joining import judge_join, seat_latecomer
from ninetynine._engine.play.judging import (
    UNCHECKED,
    Unchecked,
    judge_play,
    judge_sender,
)
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.settling import After, settle
from ninetynine._engine.play.steps import move_off_turn, play_card
from ninetynine._engine.play.turns import settle_stuck_player
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.refereeing.bench import (
    MOST_ITEMS,
    Bench,
    Verdict,
    items_in,
    too_much,
)
from ninetynine._engine.refereeing.carrying_out import carry_out
from ninetynine._engine.refereeing.choosing import (
    judge_by_offers,
    make_choice,
    with_the_draw_now_on_offer,
)
from ninetynine._engine.refereeing.hearing import Hearing
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.refereeing.remembering import (
    remember_forfeit,
    remember_if_quiet,
)
from ninetynine._engine.refereeing.replaying import Replay
from ninetynine._engine.values.moves import Choice, Forfeit, Join, Move, Play
from ninetynine._engine.values.ruled import Details, Ruled, is_alike
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import referee_missing
from ninetynine._rules.rules import panel_of


def legal_moves(state: State) -> tuple[Play, ...]:
    """Give every distinct play open to the player on turn, its effect filled in.

    The order is the hand's, then that of each card's alternatives, then the target's
    seat. Only plays are listed, and none that would go bust. The result is empty when
    the game is over, or when a house rule leaves only choices: ``View.moves`` has both.

    >>> state = nn.position(["AS 5S KS", "9H 2H 3H"], total=95)
    >>> [str(play) for play in nn.legal_moves(state)]
    ['AS +1', 'KS =99']

    Raises:
        IllegalMoveError: If the code of a house rule is absent.
    """
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    # A state that was loaded has not had to find its plays yet.
    if not (state._plays or state.is_over):
        if state.rules.referee:
            if (offers := offers_of(state)).absent:
                raise referee_missing(offers.absent)
            return offers.plays
        object.__setattr__(state, "_plays", legal_plays(state, state.hands[state.turn]))
    return state._plays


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
    if not isinstance(move, Play) or state.rules.referee or state._memory.quiet_moves:
        return _make_new(state, move, ply, is_for_record=False)[1]
    # A play with no referee is most moves, and has no pause to prepare for.
    effect, total = judge_play(state, move)
    game = draft_of(state)
    game.ply += 1
    return finish(settle(game, play_card(game, move, effect, total), "play", None))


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
        if state.rules.referee or isinstance(move, Ruling | Ruled | Join):
            # Each part of a ruling depends on those before, so all must be done.
            _make_new(state, move, ply, is_for_record=False)
        elif isinstance(move, Play):
            judge_play(state, move)
    except IllegalMoveError as error:
        # The frames of a traceback hold the whole state.
        error.__context__ = error.__cause__ = None
        return error.with_traceback(None)
    return None


def apply_for_record(
    state: State,
    move: Move,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> tuple[Move, State]:
    """Play a move once, and give the move to store with the state that it made."""
    judge_sender(state, move, seat, ply)
    return _make_new(state, move, ply, is_for_record=True)


def replay_move(state: State, move: Move) -> State:
    """Make a stored move, on trust. No code is asked."""
    judge_sender(state, move, UNCHECKED, None)
    return _make_as_given(state, move)


def _make_new(
    state: State, move: Move, ply: int | None, *, is_for_record: bool
) -> tuple[Move, State]:
    """Judge and make a move. Give the move to store only if ``is_for_record``."""
    if isinstance(move, Ruled):
        return _make_again(state, move)
    if (panel := panel_of(state.rules)).absent:
        raise referee_missing(panel.absent)
    if not isinstance(move, Play):
        _judge_the_hosts_move(state, move)
    if not state.rules.referee:
        return move, _make_as_given(state, move)
    if isinstance(move, Play) and ply not in (None, state.ply):
        move = with_the_draw_now_on_offer(state, move)
    verdict = judge_by_offers(state, move, panel)
    hearing = Hearing(panel, state, verdict.move)
    after = finish(make(state, verdict, hearing))
    return hearing.recorded(verdict) if is_for_record else move, after


def _make_again(state: State, stored: Ruled) -> tuple[Move, State]:
    """Hold a stored move to the referee's own answer, if there is code to ask."""
    if panel_of(state.rules).absent or not state.rules.referee:
        _judge_the_hosts_move(state, stored.move)
        return stored, _make_as_given(state, stored)
    made, after = _make_new(state, stored.move, None, is_for_record=True)
    if not is_alike(stored, cast(Ruled, made)):
        raise bad_ruling("rulings", "they are not those that the referee makes")
    return made, after


def _judge_the_hosts_move(state: State, move: Move) -> None:
    if isinstance(move, Ruling) and items_in(move) > MOST_ITEMS:
        raise too_much("it is too large")
    if isinstance(move, Join):
        judge_join(state, move)


def _make_as_given(state: State, move: Move) -> State:
    if not isinstance(move, Ruled):
        return finish(make(state, Verdict(move), None))
    if not state.rules.referee and move._details != Details(move._details.by):
        raise bad_ruling("rulings", "actions and card rules must be named in the rules")
    replay = Replay(move)
    game = make(state, replay.verdict, replay)
    replay.close(game)
    return finish(game)


def make(state: State, verdict: Verdict, bench: Hearing | Replay | None) -> Draft:
    """Make a move whose sender and offer have been judged."""
    game = draft_of(state)
    game.ply += 1
    if isinstance(verdict.move, Join):
        seat_latecomer(game, verdict.move, state.events[-1])  # The game does not pause.
    else:
        settle(game, *_take_steps(game, verdict, bench), bench)
    is_remembered = state.rules.referee or state._memory.quiet_moves
    if (is_remembered or isinstance(verdict.move, Join)) and (
        game._memory.since_ply != game.ply
    ):
        remember_if_quiet(game, state, verdict.move)
    return game


def _take_steps(
    game: Draft, verdict: Verdict, bench: Bench | None
) -> tuple[bool, After]:
    """Do what the move itself does. Tell whether the round goes on, and which pause."""
    move, taken, changed = verdict
    if isinstance(move, Choice):
        assert bench  # Under no referee, a choice has been refused.
        make_choice(game, move, verdict, bench)
        if not taken:
            return settle_stuck_player(game), "stuck"
        if not changed:
            return bench.round_is_open, "choice"
    elif isinstance(move, Ruling):
        return carry_out(game, move, True, None), "ruling"
    elif not isinstance(move, Play):
        if isinstance(move, Forfeit) and game.rules.referee:
            remember_forfeit(game, move.seat)
        return move_off_turn(game, move), "move"
    play = cast(Play, changed or move)
    effects = (changed.effect,) if changed and changed.effect else None
    effect, total = judge_play(game, play, effects)
    after: After = "stuck" if total > game.rules.limit else "play"
    return play_card(game, play, effect, total), after
