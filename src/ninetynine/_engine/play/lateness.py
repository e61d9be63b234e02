"""Whether a move that was chosen at an earlier ply is too late."""

from ninetynine._engine.values.events import (
    CardDrawn,
    ChoiceDue,
    DrawDue,
    RulingMade,
    StockReshuffled,
    TurnStarted,
)
from ninetynine._engine.values.moves import Choice, Draw, Forfeit, Move, Penalty, Play
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.state import State


def is_stale(state: State, move: Move, ply: int) -> bool:
    move, memory = move.move if isinstance(move, Ruled) else move, state._memory
    if ply == state.ply:
        return False
    if state.rules.referee:
        quiet_moves = memory.quiet_moves
    else:
        quiet_moves = int(not isinstance(move, Draw) and _came_from_a_draw(state))
    if not max(0, state.ply - quiet_moves) <= ply < state.ply:
        return True
    if isinstance(move, Play):
        return ply < memory.turn_ply
    if not isinstance(move, Choice | Forfeit | Penalty):
        return not isinstance(move, Draw)
    if ply < dict(memory.moved_at).get(move.seat, 0):
        return True
    if isinstance(move, Choice):
        return False
    # A timer has run out, which counts only if the seat is still waited for.
    if isinstance(closing := state.events[-1], ChoiceDue):
        return move.seat not in closing.seats
    return move.seat != state.turn or ply < memory.turn_ply


def _came_from_a_draw(state: State) -> bool:
    """Tell by the first event, since every other move opens with one of its own."""
    openings = (CardDrawn, DrawDue, StockReshuffled, TurnStarted)
    if any(isinstance(event, RulingMade) for event in state.events):
        return False  # The ruling may have changed anything.
    return state.rules.drawing == "manual" and isinstance(state.events[0], openings)
