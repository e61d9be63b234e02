"""Obstacle Race: land on 55, 66, 77, 88, 99 and 111 on the way to 120.

Source: catsatcards.com; labbe.de.
Ours: 15 points win, and points never go below 0; only upward moves count; the last seat
draws and discards the cards left over, and a queen among them adds 3; a player who
cannot play passes, and if nobody can, the round ends.
"""

import ninetynine as nn
from ninetynine._house.helpers import NOBODY_CAN_PLAY, for_points, passing, scoring
from ninetynine.referee import Moment, Ruling, rule, sign

OBSTACLES, HOME = (55, 66, 77, 88, 99, 111), 120


def score(now: Moment) -> list[Ruling] | None:
    if not (now.played and now.before):
        return None
    scores = [
        (1, "Landing on an obstacle scores 1 point.")
        if each == now.total
        else (-1, "Passing an obstacle costs 1 point, if you have one.")
        for each in OBSTACLES
        if now.before.total < each <= now.total
    ]
    if is_home := now.total >= HOME:
        scores.append((5, "Reaching 120 scores 5 points, and ends the round."))
    if not scores:
        return None
    seat = now.played.seat
    points = now.counter("points")[seat]
    for gain, _ in scores:
        points = max(0, points + gain)
    rulings = scoring(seat, points, [note for _, note in scores])
    if points >= 15:
        return [*rulings, Ruling(winners=[seat], note="15 points win the game.")]
    return [*rulings, Ruling(end_round=True)] if is_home else rulings


def deal_every_card(now: Moment) -> list[Ruling] | None:
    if now.after != "deal":
        return None
    seats = now.seats
    more = min(15 - now.rules.hand_size, len(now.stock) // len(seats))
    left_over = now.stock[more * len(seats) :]
    effects = [e for card in left_over for e in now.rules.effects_of(card)[:1]]
    added = sum(effect.amount for effect in effects if effect.operation == "add")
    dealing = Ruling(
        draw=dict.fromkeys(seats, more), note="The rest of the cards are dealt too."
    )
    turning_up = Ruling(
        total=min(now.total + added, HOME - 1),
        draw={seats[-1]: len(left_over)},
        discard={seats[-1]: left_over},
        note="The cards left over start the total.",
    )
    return [dealing] * bool(more) + [turning_up] * bool(left_over)


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    return passing(now, Ruling(end_round=True, note=NOBODY_CAN_PLAY))


@sign
def next_total_that_scores(now: Moment, viewer: int | None) -> int | None:
    ahead = (each for each in OBSTACLES if each > now.total)
    return None if now.round_is_over else next(ahead, HOME)


def check(rules: nn.Rules, players: int) -> str | None:
    if len(rules.deck) != 32:
        return "This game needs a deck of 32 cards."
    return for_points("obstacle_race", HOME)(rules, players)


referee = rule(
    "obstacle_race",
    score,
    deal_every_card,
    pass_or_finish,
    next_total_that_scores,
    check=check,
    omit=["tokens", "limit", "hand_size"],
)
