"""Finding the clear mistakes in a game."""

from collections.abc import Iterator
from itertools import pairwise

import attrs

from ninetynine._base.arguments import number_between, require
from ninetynine._engine.binding import lacks_an_unnamed_referee
from ninetynine._engine.play.judging import judge_play
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.records import Record, names_in, replay
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.transition import check
from ninetynine._engine.values.advice import Mistake
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.seats import next_seat
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import referee_missing
from ninetynine._rules.rules import panel_of
from ninetynine.analysis._analyse import Analyst, advice_on
from ninetynine.bots._playouts import (
    Trial,
    Tried,
    best_first,
    candidates,
    is_surely_better,
)

_FAST_MOVES = 300_000  # Less than for one hint, as a game has many plays.
_LEAST_RISK = 0.05  # A smaller gap is not worth telling.
_LEAST_POINTS = 0.1
_STANDARD_ERRORS = 3.0  # Luck passes this about once in a thousand.


def review(
    record: Record,
    seat: int,
    *,
    playouts: int | None = None,
    seed: int | str = 0,
    fast: bool = False,
) -> Iterator[Mistake]:
    """Yield each of a seat's moves that was clearly worse than another.

    A play is judged as :func:`analyse` judges it, from what the player could see
    then. It is a mistake if it costs as much as five points of risk, and does so
    again on fresh deals. The total that the player called is not judged, and nor is a
    choice that the game did not wait for.

    >>> rules = nn.Rules(effects={"K": "+0"}, bust=True)
    >>> start = nn.position(["KS 8H 8D", "5H 6H 7H"], total=95, rules=rules)
    >>> [mistake] = nn.analysis.review(nn.Record(start, [nn.Play("8H")]), 0)
    >>> print(mistake.played.risk, mistake.better.move)
    1.0 KS +0

    Args:
        record: The game, finished or not.
        seat: Whose plays to judge.
        playouts: How many rounds to play out for each of them. More find more.
        seed: The same seed and record always give the same answer.
        fast: Whether to use the compiled engine (extra ``batch``).

    Raises:
        ~ninetynine.RulesError: If the table has no such seat.
        ~ninetynine.IllegalMoveError: If the code of a house rule is absent.
    """
    players = len(names_in(require("record", record, Record)))
    seat = number_between("seat", seat, 0, players - 1)
    absent = panel_of(record.start.rules).absent
    if absent or lacks_an_unnamed_referee(record):
        raise referee_missing(absent)
    analyst = Analyst.checked(playouts, seed, fast, _FAST_MOVES)
    judged = (_mistake(analyst, *each) for each in _plays_of(record, seat))
    return filter(None, judged)


def _plays_of(record: Record, seat: int) -> Iterator[tuple[View, Tried]]:
    # In pairs, so that an illegal move is named by replay before it is judged here.
    for (state, _), move in zip(pairwise(replay(record)), record.moves, strict=True):
        play = move.move if isinstance(move, Ruled) else move
        if not isinstance(play, Play | Choice) or seat not in state.waiting_for:
            continue
        is_own = seat == (play.seat if isinstance(play, Choice) else state.turn)
        # A rule that has been edited since may no longer allow the move.
        if is_own and not (state.rules.referee and check(state, play)):
            seen = view(state, seat)
            yield (
                seen,
                play if isinstance(play, Choice) else _spelled_out(state, seen, play),
            )


def _spelled_out(state: State, seen: View, play: Play) -> Play:
    effect, total = judge_play(state, play, seen.effects_of(play.card))
    target = play.target
    if total > state.rules.limit:  # A play that goes bust may have named anyone.
        target = next_seat(state.in_round, state.turn, 1)
    return Play(play.card, effect, target=target if effect._names_a_player else None)


def _mistake(analyst: Analyst, view: View, played: Tried) -> Mistake | None:
    kind = kind_of(played, view.rules)
    plays = [played, *(p for p in candidates(view) if kind_of(p, view.rules) != kind)]
    if len(plays) == 1:
        return None
    trials = analyst.trials(view, plays)
    best, trial = best_first(plays, trials)[0]
    if not _matters(view, trials[0], trial):
        return None
    # The best of several looks good by luck alone, so new deals must confirm it.
    fresh = attrs.evolve(analyst, seed=f"{analyst.seed}/again")
    worse, better = fresh.trials(view, [played, best])
    is_sure = is_surely_better(better, worse, _STANDARD_ERRORS)
    if not (is_sure and _matters(view, worse, better)):
        return None
    return Mistake(
        view.ply, advice_on(view, played, worse), advice_on(view, best, better)
    )


def _matters(view: View, worse: Trial, better: Trial) -> bool:
    if not (worse.deals and better.deals):
        return False
    if better.points is not None:
        return (better.share - worse.share) / worse.deals >= _LEAST_POINTS
    # The share of the tokens that it costs to be stuck in another player's place.
    cost = min(view.rules.stuck_cost, view.tokens[view.seat or 0])
    stake = cost / (sum(view.tokens) - cost)
    return (better.share - worse.share) / worse.deals >= _LEAST_RISK * stake
