"""What a game with a referee remembers. It is part of the state, and is saved."""

from typing import TypeAlias

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.fields import stored
from ninetynine._engine.values.events import CardPlayed, ChoiceMade
from ninetynine._engine.values.options import Option
from ninetynine._engine.values.quick_building import Layout, quick
from ninetynine._rules.referees import PART

SeatsByAction: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]
_NEW = stored(since=4)


@attrs.frozen
class Memory(Layout):
    """What a game with a referee remembers for its actions and card rules.

    Attributes:
        last_play (CardPlayed | None): The round's last play.
        since_ply (int): The ply of the last card or deal.
        quiet_moves (int): How many of the latest moves make no play or choice stale.
        choices (tuple[ChoiceMade, ...]): Those made since the last card or deal.
        taken_in_round (tuple): Who has taken each action that is for once a round.
        taken_in_game (tuple): Who has taken each action that is for once a game.
        lacks_code (bool): In a view, whether a rule's code was absent.
    """

    last_play: CardPlayed | None = attrs.field(default=None, metadata=_NEW)
    since_ply: int = attrs.field(default=0, metadata=_NEW)
    quiet_moves: int = attrs.field(default=0, metadata=_NEW)
    choices: tuple[ChoiceMade, ...] = attrs.field(default=(), metadata=_NEW)
    taken_in_round: SeatsByAction = attrs.field(default=(), metadata=_NEW)
    taken_in_game: SeatsByAction = attrs.field(default=(), metadata=_NEW)
    lacks_code: bool = attrs.field(default=False, metadata=_NEW)

    def chosen(self, action: object) -> dict[int, Option]:
        name = action_name(action)
        return {each.seat: each.option for each in self.choices if each.action == name}


NO_MEMORY = Memory()
memory_of = quick(Memory)


def action_name(action: object) -> str:
    """Take an action's name, or its function."""
    return require("action", getattr(action, PART, {}).get("name", action), str)
