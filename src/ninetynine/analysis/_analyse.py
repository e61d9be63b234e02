"""Advice on the moves in one view."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.extras import needing
from ninetynine._base.intervals import wilson
from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.advice import Advice
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine.bots._playouts import (
    Budget,
    Trial,
    best_first,
    candidates,
    is_surely_better,
    luck_of,
    trials,
)

# About a fifth of a second of play in each engine.
_PLAIN_MOVES = 8_000
_FAST_MOVES = 1_200_000
_FLUKES = 0.025  # How often luck alone may put another move before the usual one.


def analyse(
    view: View, *, playouts: int | None = None, seed: int | str = 0, fast: bool = False
) -> tuple[Advice, ...]:
    """Give advice on each legal move, best first.

    The hidden cards are dealt at random, many times. On each deal, every move is
    played, and ``HeuristicBot`` then plays all the seats until the round is over.
    The best move leaves the player the largest share of the tokens, or of the win.
    It can have a higher ``risk`` than another, if it makes the others pay too.
    That bot's own move comes first unless another does clearly better.

    >>> state = nn.position(["KS 7H 2D", "5H 6H 8H"], total=92)
    >>> for advice in nn.analysis.analyse(nn.view(state, 0), playouts=600):
    ...     print(advice.move, advice.total)
    7H +7 99
    2D +2 94
    KS =99 99

    Args:
        view: The view of the player on turn.
        playouts: How many rounds to play out, shared among the moves. Each move gets
            at least one. By default, as many as take about a fifth of a second.
        seed: The same seed and view always give the same answer.
        fast: Whether to use the compiled engine (extra ``batch``). It tries other
            deals, and many more in the same time.

    Raises:
        ~ninetynine.IllegalMoveError: If the view has no legal move.
    """
    analyst = Analyst.checked(playouts, seed, fast, _FAST_MOVES)
    plays = candidates(view)
    ranked = _surest_first(plays, analyst.trials(view, plays))
    # Alike plays were tried once, so they share their figures.
    return tuple(
        advice_on(view, play, trial)
        for tried, trial in ranked
        for play in view.legal_moves
        if kind_of(play, view.rules) == kind_of(tried, view.rules)
    )


@attrs.frozen
class Analyst:
    playouts: int | None
    seed: str
    is_fast: bool
    moves: int  # What to spend if no playouts are given.

    @classmethod
    def checked(
        cls, playouts: int | None, seed: int | str, fast: bool, fast_moves: int
    ) -> "Analyst":
        if playouts is not None:
            playouts = number_between("playouts", playouts, 1, MAX_SAFE_INTEGER)
        moves = fast_moves if require("fast", fast, bool) else _PLAIN_MOVES
        return cls(playouts, seed_text(seed), fast, moves)

    def trials(self, view: View, plays: Sequence[Play]) -> list[Trial]:
        budget, luck = Budget(MAX_SAFE_INTEGER, self.moves), luck_of(self.seed, view)
        if self.playouts:
            budget = Budget(max(self.playouts // len(plays), 1), math.inf)
        if not self.is_fast:
            return trials(view, plays, luck, budget)
        with needing("batch", "a fast analysis"):
            from ninetynine.batch import _rounds

        return _rounds.trials(determinize(view, seed=0), plays, luck, budget)


def _surest_first(plays: list[Play], trials: list[Trial]) -> list[tuple[Play, Trial]]:
    """Rank the plays, but let none lead the first, usual one by luck.

    In a long round one move hardly shows in the result, so the order is mostly noise.
    Whoever followed it would play at random.
    """
    usual, ranked = trials[0], best_first(plays, trials)
    errors = NormalDist().inv_cdf(1 - _FLUKES / max(len(plays) - 1, 1))
    first = next(
        (play, trial)
        for play, trial in ranked
        if play is plays[0] or is_surely_better(trial, usual, errors)
    )
    return sorted(ranked, key=lambda pair: pair != first)


def advice_on(view: View, play: Play, trial: Trial) -> Advice:
    risk = trial.payments / trial.deals
    low, high = wilson(trial.payments, trial.deals)
    # Near 0 and 1 the interval is lopsided, and the margin must reach its far end.
    return Advice(play, view.total_after(play), risk, max(risk - low, high - risk))
