"""A bot that tries its moves out on sampled deals."""

import math
from typing import final

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine.bots._bot import BotBase
from ninetynine.bots._instant import HeuristicBot
from ninetynine.bots._playouts import (
    SHORT_HORIZON,
    Budget,
    Trial,
    Tried,
    best_first,
    candidates,
    is_surely_better,
    luck_of,
    trials,
)

_STANDARD_ERRORS = 1.5  # By which a move must beat the usual one.


def _as_budget(playouts: int) -> int:
    return number_between("playouts", playouts, 1, MAX_SAFE_INTEGER)


@final
@attrs.frozen
class SearchBot(BotBase):
    """Samples the hidden cards, and plays each move out to the end of the round.

    Every move is tried on the same deals, with :class:`HeuristicBot` in all seats.
    Half the playouts find the best rival to that bot's move. The rival is played
    only if it also does clearly better in the other half, on new deals.

    Attributes:
        seed (str): With the view, fixes the samples and so the move.
        playouts (int): The most playouts for one decision, shared among the moves.
    """

    seed: str = attrs.field(default="0", converter=seed_text)
    playouts: int = attrs.field(default=200, converter=_as_budget, kw_only=True)

    def __call__(self, view: View) -> Play | Choice:
        usual, *others = candidates(view)
        rivals = _spread_out(others, self.playouts // 2 - 1)
        if not rivals:
            return usual
        heats = self.playouts // 2 // (len(rivals) + 1)
        finals = (self.playouts - heats * (len(rivals) + 1)) // 2
        if not heats or finals < 2:
            return usual
        plays = [usual, *rivals]
        best, _ = best_first(plays, self._trials(view, plays, "heats", heats))[0]
        if best is usual:
            return usual
        # The best of several looks good by luck alone, so new deals must confirm it.
        par, rival = self._trials(view, [usual, best], "finals", finals)
        return best if is_surely_better(rival, par, _STANDARD_ERRORS) else usual

    def interrupt(self, view: View) -> Choice | None:
        """Take a choice off turn as :class:`HeuristicBot` does."""
        return HeuristicBot().interrupt(view)

    def _trials(
        self, view: View, plays: list[Tried], stage: str, deals: int
    ) -> list[Trial]:
        luck = luck_of(f"{self.seed}/{stage}", view)
        return trials(view, plays, luck, Budget(deals, math.inf), SHORT_HORIZON)


def _spread_out(plays: list[Tried], most: int) -> list[Tried]:
    """Thin out a range of plays that is too long for each to be tried."""
    if len(plays) <= most or most < 1:
        return plays
    return [plays[index * len(plays) // most] for index in range(most)]
