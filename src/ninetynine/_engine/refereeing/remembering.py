"""Keeping a game's memory up to date."""

import attrs

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.values.events import CardPlayed, ChoiceMade
from ninetynine._engine.values.memory import memory_of
from ninetynine._engine.values.moves import Choice, Draw, Move
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Once


def remember_card(game: Draft) -> None:
    old = game._memory
    for event in game.events:
        if type(event) is CardPlayed:
            in_round, in_game = old.taken_in_round, old.taken_in_game
            game._memory = memory_of(event, game.ply, 0, (), in_round, in_game, False)
            return


def remember_deal(game: Draft) -> None:
    game._memory = memory_of(
        None, game.ply, 0, (), (), game._memory.taken_in_game, False
    )


def remember_choice(game: Draft, made: ChoiceMade, once: Once) -> None:
    memory = game._memory
    # Being stuck can come twice between two cards, and is no action's concern.
    if made.rule is not None:
        memory = attrs.evolve(memory, choices=(*memory.choices, made))
    if once:
        field = f"taken_in_{once}"
        taken = dict(getattr(memory, field))
        taken[made.action] = tuple(sorted({*taken.get(made.action, ()), made.seat}))
        memory = attrs.evolve(memory, **{field: tuple(sorted(taken.items()))})  # type: ignore[arg-type]
    game._memory = memory


def remember_if_quiet(game: Draft, before: State, move: Move) -> None:
    """After a move with no card and no deal, note whether it makes others stale."""
    is_quiet = isinstance(move, Draw | Choice) and game.total == before.total
    count = game._memory.quiet_moves + 1 if is_quiet else 0
    game._memory = attrs.evolve(game._memory, quiet_moves=count)
