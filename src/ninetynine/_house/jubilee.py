"""Jubilee: black cards add, hearts subtract, and multiples of 25 score.

Source: catsatcards.com.
Ours: a club ace is 1, so that the total ends at the printed 189; a joker scores
nothing, and nor does a total of 0; there is one deal; the hearts are named cards.
"""

import ninetynine as nn
from ninetynine._house.helpers import needs_its_preset, players, without_drawing
from ninetynine.referee import Moment, Ruling, card_rule, rule


def score(now: Moment) -> Ruling | None:
    """Landing on a multiple of 25 scores, and passing one costs."""
    if not (now.played and now.before):
        return None
    seat, (low, high) = now.played.seat, sorted([now.before.total, now.total])
    points = now.counter("points")[seat]
    points -= 5 * sum(total % 25 == 0 for total in range(low + 1, high))
    if low != high and now.total and now.total % 25 == 0:
        points += 20 if now.total % 100 == 0 else 10
    return Ruling(counters={"points": {seat: points}})


@card_rule
def no_reshuffle(
    now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]
) -> list[str] | None:
    return None if now.stock else without_drawing(effects)


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    seats, points = players(now), now.counter("points")
    # Every card has been played, or after a forfeit every card that can be.
    if not any(can_play(now, seat) for seat in seats):
        best = max(points[seat] for seat in seats)
        return Ruling(winners=[seat for seat in seats if points[seat] == best])
    shown = {now.turn: None} if now.hands[now.turn] else {}
    return Ruling(show=shown, turn=now.next_seat(now.turn))


def can_play(now: Moment, seat: int) -> bool:
    effects = (each for card in now.hands[seat] for each in now.rules.effects_of(card))
    return any(0 <= now.total + each.amount <= now.rules.limit for each in effects)


RULE = rule(
    "jubilee", score, pass_or_finish, no_reshuffle, check=needs_its_preset("jubilee")
)
