"""Obstacle Race: land on 55, 66, 77, 88, 99 and 111 on the way to 120.

Source: catsatcards.com; labbe.de.
Ours: 15 points win, and points never go below 0; only upward moves count; the last seat
draws and discards the cards left over, and a queen among them adds 3; a player who
cannot play passes, and if nobody can, the round ends.
"""

import ninetynine as nn
from ninetynine._house.helpers import for_points, passing
from ninetynine.referee import Moment, Ruling, rule

OBSTACLES, HOME = (55, 66, 77, 88, 99, 111), 120


def score(now: Moment) -> Ruling | None:
    """Landing on an obstacle scores 1, passing one costs 1, and 120 scores 5."""
    if not (now.played and now.before):
        return None
    met = [each for each in OBSTACLES if now.before.total < each <= now.total]
    seat, is_home = now.played.seat, now.total >= HOME
    if not (met or is_home):
        return None
    gained = sum(1 if each == now.total else -1 for each in met) + 5 * is_home
    points = max(0, now.counter("points")[seat] + gained)
    return Ruling(
        counters={"points": {seat: points}},
        end_round=is_home,
        winners=[seat] if points >= 15 else [],
    )


def deal_every_card(now: Moment) -> Ruling | None:
    if now.after != "deal":
        return None
    seats = now.seats
    more = min(15 - now.rules.hand_size, len(now.stock) // len(seats))
    left_over = now.stock[more * len(seats) :]
    effects = [e for card in left_over for e in now.rules.effects_of(card)[:1]]
    added = sum(effect.amount for effect in effects if effect.operation == "add")
    return Ruling(
        total=min(now.total + added, HOME - 1),
        draw=dict.fromkeys(seats, more) | {seats[-1]: more + len(left_over)},
        discard={seats[-1]: left_over},
    )


def pass_or_finish(now: Moment) -> Ruling | None:
    return passing(now, Ruling(end_round=True)) if now.is_stuck else None


def check(rules: nn.Rules, players: int) -> str | None:
    if len(rules.deck) != 32:
        return "This game needs a deck of 32 cards."
    return for_points("obstacle_race", HOME)(rules, players)


referee = rule("obstacle_race", score, deal_every_card, pass_or_finish, check=check)
