"""A bot that tries its moves out on sampled deals."""

import math
from collections.abc import Iterable
from itertools import islice
from typing import final

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._engine.values.state import State
from ninetynine.bots._playouts import (
    SHORT_HORIZON,
    candidates,
    luck_of,
    outcome,
    worlds,
)

_STANDARD_ERRORS = 1.5  # By which a move must beat the usual one.


def _as_budget(playouts: int) -> int:
    return number_between("playouts", playouts, 1, MAX_SAFE_INTEGER)


@final
@attrs.frozen
class SearchBot:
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

    def __call__(self, view: View) -> Play:
        usual, *others = candidates(view)
        rivals = _spread_out(others, self.playouts // 2 - 1)
        if not rivals:
            return usual
        deals = worlds(view, luck_of(self.seed, view))
        heats = self.playouts // 2 // (len(rivals) + 1)
        finals = (self.playouts - heats * (len(rivals) + 1)) // 2
        if not heats or finals < 2:
            return usual
        gains = _gains(rivals, usual, islice(deals, heats))
        best = max(rivals, key=lambda play: math.fsum(gains[play]))
        if math.fsum(gains[best]) <= 0:
            return usual
        # The best of several looks good by luck alone, so new deals must confirm it.
        confirmed = _is_sure(_gains([best], usual, islice(deals, finals))[best])
        return best if confirmed else usual


def _spread_out(plays: list[Play], most: int) -> list[Play]:
    """Thin out a range of plays that is too long for each to be tried."""
    if len(plays) <= most or most < 1:
        return plays
    return [plays[index * len(plays) // most] for index in range(most)]


def _gains(
    plays: list[Play], usual: Play, deals: Iterable[State]
) -> dict[Play, list[float]]:
    """Give how much better each play did than the usual one, deal by deal."""
    gains: dict[Play, list[float]] = {play: [] for play in plays}
    for world in deals:
        par = outcome(world, usual, SHORT_HORIZON).share
        for play in plays:
            gains[play].append(outcome(world, play, SHORT_HORIZON).share - par)
    return gains


def _is_sure(gains: list[float]) -> bool:
    mean = math.fsum(gains) / len(gains)
    variance = math.fsum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean > _STANDARD_ERRORS * math.sqrt(variance / len(gains))
