"""What may be done next. Code works it out, so a state caches it and never saves it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import Part

EffectsByCard: TypeAlias = dict[Card, tuple[Effect, ...]]


class Offer(NamedTuple):
    """What a choice would do."""

    choice: Choice
    action: Part | None  # None for being stuck.
    rulings: tuple[Ruling, ...] = ()
    play: Play | None = None


class Offers(NamedTuple):
    plays: tuple[Play, ...]
    alternatives: EffectsByCard | None = None  # If there are card rules.
    choices: Mapping[int, Mapping[Choice, Offer]] = {}
    asked: tuple[int, ...] = ()  # The seats that must choose.
    owed: Mapping[str, list[int]] = {}  # By action, who must take it now or later.
    absent: str | None = None  # A rule with no code, so that nothing is known.

    def leave_stuck(self, turn: int) -> bool:
        """Tell whether nobody is asked, and the player on turn can only be stuck."""
        return not (self.plays or self.asked or len(self.choices[turn]) > 1)
