"""A bot that tries its moves out on sampled deals."""

import hashlib
import math
from collections.abc import Iterable
from itertools import count, islice
from typing import final

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between
from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.choices import kind_of
from ninetynine._engine.play.transition import apply, due_draw
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._engine.values.state import State
from ninetynine.bots._bot import choices
from ninetynine.bots._instant import HeuristicBot

_GUIDE = HeuristicBot()
_HORIZON = 100  # Moves in a playout, since some rounds never end.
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
        usual = _GUIDE(view)
        rivals = _spread_out(_unlike(usual, view), self.playouts // 2 - 1)
        if not rivals:
            return usual
        luck = _chance(self.seed, view)
        worlds = (determinize(view, seed=f"{luck}/{n}") for n in count())
        heats = self.playouts // 2 // (len(rivals) + 1)
        finals = (self.playouts - heats * (len(rivals) + 1)) // 2
        if not heats or finals < 2:
            return usual
        gains = _gains(rivals, usual, islice(worlds, heats))
        best = max(rivals, key=lambda play: math.fsum(gains[play]))
        if math.fsum(gains[best]) <= 0:
            return usual
        # The best of several looks good by luck alone, so new deals must confirm it.
        confirmed = _is_sure(_gains([best], usual, islice(worlds, finals))[best])
        return best if confirmed else usual


def _chance(seed: str, view: View) -> int:
    """Give 64 random bits that are fixed by a seed and a view."""
    seen = (*view.hand, *view.discard[-2:])
    text = f"{view.seat} {view.ply} {view.total} {' '.join(map(str, seen))}:{seed}"
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(8))


def _unlike(usual: Play, view: View) -> list[Play]:
    """Give one of each kind of move, other than the usual move's kind."""
    kinds: dict[object, Play] = {}
    for play in (usual, *choices(view)):
        kinds.setdefault(kind_of(play, view.rules), play)
    return list(kinds.values())[1:]


def _spread_out(plays: list[Play], most: int) -> list[Play]:
    """Thin out a range of plays that is too long for each to be tried."""
    if len(plays) <= most or most < 1:
        return plays
    return [plays[index * len(plays) // most] for index in range(most)]


def _gains(
    plays: list[Play], usual: Play, worlds: Iterable[State]
) -> dict[Play, list[float]]:
    """Give how much better each play did than the usual one, deal by deal."""
    gains: dict[Play, list[float]] = {play: [] for play in plays}
    for world in worlds:
        par = _outcome(world, usual)
        for play in plays:
            gains[play].append(_outcome(world, play) - par)
    return gains


def _outcome(world: State, play: Play) -> float:
    """Play the round out, and give the player's share of the win or of the tokens."""
    seat, state = world.turn, apply(world, play)
    for _ in range(_HORIZON):
        if state.is_over or state.round > world.round or not state.tokens[seat]:
            break
        state = apply(state, due_draw(state) or _GUIDE(view(state, state.turn)))
    if state.is_over:
        return (seat in state.winners) / len(state.winners)
    return state.tokens[seat] / sum(state.tokens)


def _is_sure(gains: list[float]) -> bool:
    mean = math.fsum(gains) / len(gains)
    variance = math.fsum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean > _STANDARD_ERRORS * math.sqrt(variance / len(gains))
