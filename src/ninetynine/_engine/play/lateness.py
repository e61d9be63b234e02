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
    quiet_moves = quiet_moves_of(state)
    if isinstance(move, Draw) and not (state.rules.referee or memory.quiet_moves):
        return True  # Only one draw is ever due, so this is the same one again.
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


def quiet_moves_of(state: State) -> int:
    """Count the latest moves that make no others late.

    With no referee a draw is not remembered, as that would need a later format.
    """
    if state.rules.referee or state._memory.quiet_moves:
        return state._memory.quiet_moves
    return int(state.rules.drawing == "manual" and _came_from_a_draw(state))


def _came_from_a_draw(state: State) -> bool:
    """Tell by the first event, since every other move opens with one of its own."""
    first = state.events[0]
    if any(isinstance(event, RulingMade) for event in state.events):
        return False  # The ruling may have changed anything.
    if isinstance(first, TurnStarted):
        # A ruling of secrets alone has no event. So where there are rulings, a draw
        # that finds no card is given one.
        return not state.rules.rulings
    return isinstance(first, CardDrawn | DrawDue | StockReshuffled)
