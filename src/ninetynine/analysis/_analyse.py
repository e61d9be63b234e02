"""Advice on the moves in one view."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist
from typing import cast

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.extras import needing
from ninetynine._base.intervals import wilson
from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.advice import Advice
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine.bots._looking import glimpses
from ninetynine.bots._playouts import (
    Budget,
    Trial,
    Tried,
    best_first,
    candidates,
    is_surely_better,
    luck_of,
    trials,
)

# About a tenth of a second of play in each engine.
_PLAIN_MOVES = 8_000
_FAST_MOVES = 1_200_000
_FLUKES = 0.025  # How often luck alone may put another move before the usual one.


def analyse(
    view: View, *, playouts: int | None = None, seed: int | str = 0, fast: bool = False
) -> tuple[Advice, ...]:
    """Give advice on each legal play and each choice, best first.

    The hidden cards are dealt at random, many times. On each deal, every move is
    played, and ``HeuristicBot`` then plays all the seats until the round is over.
    The best move leaves the player the largest share of the tokens, or of the win.
    It can have a higher ``risk`` than another, if it makes the others pay too.
    That bot's own move comes first unless another does clearly better. A referee is
    played too, and a game for points is ranked by the lead in points.

    >>> state = nn.position(["KS 7H 2D", "5H 6H 8H"], total=92)
    >>> for advice in nn.analysis.analyse(nn.view(state, 0), playouts=600):
    ...     print(advice.move, advice.total)
    7H +7 99
    2D +2 94
    KS =99 99

    Args:
        view: The view of the player on turn.
        playouts: How many rounds to play out, shared among the moves. Each move gets
            at least one. By default, as many as a short wait allows. If that
            is too few for them all, the rest come last, with a risk of 0.5 ± 0.5.
        seed: The same seed and view always give the same answer.
        fast: Whether to use the compiled engine (extra ``batch``). It tries other
            deals, and many more in the same time.

    Raises:
        ~ninetynine.IllegalMoveError: If the view has no move, or the code of a house
            rule is absent.
    """
    analyst = Analyst.checked(playouts, seed, fast, _FAST_MOVES)
    plays = candidates(view)
    ranked = _surest_first(plays, analyst.trials(view, plays))
    # Alike plays were tried once, so they share their figures.
    alike = defaultdict(list)
    for move, total in _totals(view, (*view.legal_moves, *view.choices)).items():
        alike[kind_of(move, view.rules)].append((move, total))
    return tuple(
        _advice(move, total, trial)
        for tried, trial in ranked
        for move, total in alike[kind_of(tried, view.rules)]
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

    def trials(self, view: View, plays: Sequence[Tried]) -> list[Trial]:
        budget, luck = Budget(MAX_SAFE_INTEGER, self.moves), luck_of(self.seed, view)
        if self.playouts:
            budget = Budget(max(self.playouts // len(plays), 1), math.inf)
        if not self.is_fast:
            return trials(view, plays, luck, budget)
        with needing("batch", "a fast analysis"):
            from ninetynine.batch import _rounds

        # The kernel refuses a referee, so there is no choice among them.
        world, cards = determinize(view, seed=0), cast(Sequence[Play], plays)
        return _rounds.trials(world, cards, luck, budget)


def _surest_first(plays: list[Tried], trials: list[Trial]) -> list[tuple[Tried, Trial]]:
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


def advice_on(view: View, play: Tried, trial: Trial) -> Advice:
    return _advice(play, _totals(view, [play])[play], trial)


def _totals(view: View, moves: Sequence[Tried]) -> dict[Tried, int]:
    known: dict[Tried, int] = dict(zip(view.legal_moves, view.totals, strict=True))
    if choices := [move for move in moves if isinstance(move, Choice)]:
        totals = [each.total for each in glimpses(view, choices, settles=False) or ()]
        known.update(zip(choices, totals or [view.total] * len(choices), strict=True))
    return {
        move: known[move] if move in known else view.total_after(cast(Play, move))
        for move in moves
    }


def _advice(move: Tried, total: int, trial: Trial) -> Advice:
    if not trial.deals:
        return Advice(move, total, 0.5, 0.5, None if trial.points is None else 0)
    risk = trial.payments / trial.deals
    low, high = wilson(trial.payments, trial.deals)
    # Near 0 and 1 the interval is lopsided, and the margin must reach its far end.
    lead = None if trial.points is None else trial.points / trial.deals
    return Advice(move, total, risk, max(risk - low, high - risk), lead)
