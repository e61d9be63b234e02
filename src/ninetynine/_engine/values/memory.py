"""What a game with a referee remembers, and what its rules offer now."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.fields import stored
from ninetynine._engine.values.events import CardPlayed, ChoiceMade
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.options import Option
from ninetynine._engine.values.quick_building import Layout, quick
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import PART, Part

SeatsByAction: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]
Alternatives: TypeAlias = dict[Card, tuple[Effect, ...]]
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


class Offer(NamedTuple):
    """What a choice would do."""

    choice: Choice
    action: Part | None  # None for being stuck.
    rulings: tuple[Ruling, ...] = ()
    play: Play | None = None


class Offers(NamedTuple):
    """What may be done next. Code works it out, so it is never stored."""

    plays: tuple[Play, ...]
    alternatives: Alternatives | None = None  # If there are card rules.
    choices: Mapping[int, Mapping[Choice, Offer]] = {}
    asked: tuple[int, ...] = ()  # The seats that must choose.
    owed: Mapping[str, list[int]] = {}  # By action, who must take it now or later.
    absent: str | None = None  # A rule with no code, so that nothing is known.
