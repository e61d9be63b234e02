"""Jubilee: black cards add, hearts subtract, and multiples of 25 score.

Source: catsatcards.com.
Ours: a club ace is 1, so that the total ends at the printed 189; a joker scores
nothing, and nor does a total of 0; there is one deal; the hearts are named cards.
"""

import re

import ninetynine as nn
from ninetynine._house.helpers import for_points, passing, scoring
from ninetynine.referee import Moment, Ruling, card_rule, rule, sign


def score(now: Moment) -> list[Ruling] | None:
    if not (now.played and now.before):
        return None
    seat, (low, high) = now.played.seat, sorted([now.before.total, now.total])
    passed = sum(total % 25 == 0 for total in range(low + 1, high))
    scores = [(-5, "Passing a multiple of 25 costs 5 points.")] * passed
    if low != high and now.total and now.total % 100 == 0:
        scores.append((20, "Landing on a multiple of 100 scores 20 points."))
    elif low != high and now.total and now.total % 25 == 0:
        scores.append((10, "Landing on a multiple of 25 scores 10 points."))
    if not scores:
        return None
    points = now.counter("points")[seat] + sum(gain for gain, _ in scores)
    return scoring(seat, points, [note for _, note in scores])


@card_rule
def no_reshuffle(
    now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]
) -> list[str] | None:
    """When the stock runs out, play on without drawing."""
    left = max(0, len(now.stock) - now.draws_due[now.turn])
    if all(each.draw <= left for each in effects):
        return None
    return [drawing_at_most(left, each) for each in effects]


def drawing_at_most(count: int, effect: nn.Effect) -> str:
    return f"{re.sub(' draw [0-9]+', '', str(effect))} draw {min(count, effect.draw)}"


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    points = now.counter("points")
    best = max(points[seat] for seat in now.seats)
    ending = Ruling(
        winners=[seat for seat in now.seats if points[seat] == best],
        note="No more cards can be played, so the most points win.",
    )
    return passing(now, ending, shows_hand=True)


@sign
def next_total_that_scores(now: Moment, viewer: int | None) -> int | None:
    return None if now.round_is_over else (now.total // 25 + 1) * 25


referee = rule(
    "jubilee",
    score,
    pass_or_finish,
    no_reshuffle,
    next_total_that_scores,
    check=for_points("jubilee"),
    omit=["tokens", "limit", "leader"],
)
