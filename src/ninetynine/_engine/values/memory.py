"""The little that a game remembers of its past. It is saved with the state."""

from typing import TypeAlias

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.fields import stored
from ninetynine._engine.values.events import CardPlayed, ChoiceMade
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.quick_building import Layout, twin_filler
from ninetynine._engine.values.seats import Standings
from ninetynine._rules.referees import PART

SeatsByAction: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]
Counters: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]
_FORMAT_4, _FORMAT_5 = stored(since=4), stored(since=5)


@attrs.frozen
class Memory(Layout):
    """What a game remembers for its house rules.

    Its fields do four jobs, and stand below in the order that the format fixes.

    1. What rules look back on: ``last_play``, ``choices``, ``taken_in_round``,
       ``taken_in_game``, ``gave_up``, ``secrets``, and ``since_ply`` for their luck.
    2. Whether a move is too late: ``quiet_moves``, ``turn_ply`` and ``moved_at``.
    3. Who stands where: ``by_tokens`` and ``joined``.
    4. What only a view says: ``lacks_code``.

    Attributes:
        last_play (CardPlayed | None): The round's last play.
        choices (tuple[ChoiceMade, ...]): Those made since the last card or deal.
        taken_in_round (tuple): Who has taken each action that is for once a round.
        taken_in_game (tuple): Who has taken each action that is for once a game.
        gave_up (tuple[int, ...]): The seats that have forfeited.
        secrets (tuple): Each secret counter that is not all 0. No view has any.
        since_ply (int): The ply of the last card or deal.
        quiet_moves (int): How many moves in a row were draws, joins or answers, with
            no card, no deal and no change of total. A move sent before them is in time.
        turn_ply (int): The ply at which one of the quiet moves last began a turn.
        moved_at (tuple): The ply at which each seat chose or was fined, among them.
        by_tokens (tuple): The standings with no regard to points and teams, where they
            differ. Only this order tells who went out when.
        joined (tuple): The round in which each latecomer took their seat.
        lacks_code (bool): In a view, whether a rule's code was absent.
    """

    last_play: CardPlayed | None = attrs.field(default=None, metadata=_FORMAT_4)
    since_ply: int = attrs.field(default=0, metadata=_FORMAT_4)
    quiet_moves: int = attrs.field(default=0, metadata=_FORMAT_4)
    choices: tuple[ChoiceMade, ...] = attrs.field(default=(), metadata=_FORMAT_4)
    taken_in_round: SeatsByAction = attrs.field(default=(), metadata=_FORMAT_4)
    taken_in_game: SeatsByAction = attrs.field(default=(), metadata=_FORMAT_4)
    lacks_code: bool = attrs.field(default=False, metadata=_FORMAT_4)
    turn_ply: int = attrs.field(default=0, metadata=_FORMAT_5)
    moved_at: tuple[tuple[int, int], ...] = attrs.field(default=(), metadata=_FORMAT_5)
    gave_up: tuple[int, ...] = attrs.field(default=(), metadata=_FORMAT_5)
    by_tokens: Standings = attrs.field(default=(), metadata=_FORMAT_5)
    secrets: Counters = attrs.field(default=(), metadata=_FORMAT_5)
    joined: tuple[tuple[int, int], ...] = attrs.field(default=(), metadata=_FORMAT_5)

    def changed(self, **changes: object) -> "Memory":
        """Do as ``attrs.evolve``, which would take half the time of a move."""
        made = _twin_with(self)
        for name, value in changes.items():
            setattr(made, name, value)
        made.__class__ = Memory
        return made  # type: ignore[no-any-return]

    def after(self, last_play: CardPlayed | None, ply: int) -> "Memory":
        """Forget what lasts only until a card, or with no ``last_play`` a deal."""
        made = _twin_with(self)
        made.last_play, made.since_ply = last_play, ply
        made.quiet_moves = made.turn_ply = 0
        made.choices = made.moved_at = ()
        if last_play is None:
            made.taken_in_round = ()
        made.__class__ = Memory
        return made  # type: ignore[no-any-return]

    def chosen(self, action: object) -> dict[int, ChoiceOption]:
        name = action_name(action)
        return {each.seat: each.option for each in self.choices if each.action == name}


NO_MEMORY = Memory()
_twin_with = twin_filler(Memory, attrs.fields_dict(Memory))


def action_name(action: object) -> str:
    """Take an action's name, or its function."""
    if type(action) is str:
        return action
    return require("action", getattr(action, PART, {}).get("name", action), str)
