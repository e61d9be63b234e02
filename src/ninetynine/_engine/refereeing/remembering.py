"""Keeping a game's memory up to date."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.lateness import quiet_moves_of
from ninetynine._engine.values.events import CardPlayed, ChoiceDue, ChoiceMade
from ninetynine._engine.values.moves import Choice, Draw, Forfeit, Join, Move, Penalty
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Once


def remember_card(game: Draft) -> None:
    for event in game.events:
        if type(event) is CardPlayed:
            game._memory = game._memory.after(event, game.ply)
            return


def remember_forfeit(game: Draft, seat: int) -> None:
    gave_up = tuple(sorted({*game._memory.gave_up, seat}))
    game._memory = game._memory.changed(gave_up=gave_up)


def remember_choice(game: Draft, made: ChoiceMade, once: Once) -> None:
    memory = game._memory
    # Being stuck can come twice between two cards, and is no action's concern.
    if made.rule is not None:
        memory = memory.changed(choices=(*memory.choices, made))
    if once:
        field = f"taken_in_{once}"
        taken = dict(getattr(memory, field))
        taken[made.action] = tuple(sorted({*taken.get(made.action, ()), made.seat}))
        memory = memory.changed(**{field: tuple(sorted(taken.items()))})
    game._memory = memory


def remember_if_quiet(game: Draft, before: State, move: Move) -> None:
    """After a move with no card and no deal, note whether it makes others stale."""
    memory, was_asking = game._memory, type(before.events[-1]) is ChoiceDue
    # While a question is open, a forfeit or a fine stands in place of an answer.
    is_quiet = isinstance(move, Draw | Choice | Join) or (
        was_asking and isinstance(move, Forfeit | Penalty)
    )
    is_quiet = is_quiet and (game.total, game.round) == (before.total, before.round)
    count = quiet_moves_of(before) + 1 if is_quiet else 0
    turn_ply, moved_at = 0, {}
    if count and not game.is_over:
        is_the_same_turn = isinstance(move, Join) or (
            game.turn == before.turn and not was_asking
        )
        turn_ply = memory.turn_ply if is_the_same_turn else game.ply
        moved_at = dict(memory.moved_at)
        if isinstance(move, Choice | Forfeit | Penalty):
            moved_at[move.seat] = game.ply
    game._memory = memory.changed(
        quiet_moves=count, turn_ply=turn_ply, moved_at=tuple(sorted(moved_at.items()))
    )
