"""Obstacle Race: land on 55, 66, 77, 88, 99 and 111 on the way to 120.

Source: catsatcards.com; labbe.de.
Ours: 15 points win, and points never go below 0; only upward moves count; the last seat
draws and discards the cards left over, and a queen among them adds 3.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

VALUES = {"A": 11, "K": 4, "Q": 3, "J": 2, "10": 10, "9": 9, "8": 8, "7": 7}
RULES = nn.Rules(
    rulings=True,
    without=["2", "3", "4", "5", "6"],
    limit=130,  # The most that a card can make of 119, so nobody is ever stuck.
    hand_size=5,
    tokens=1,
    effects={rank: f"+{value} draw 0" for rank, value in VALUES.items()}
    | {"Q": "+3 draw 0 or -3 draw 0"},
)
OBSTACLES = (55, 66, 77, 88, 99, 111)


def deal_every_card(now: Moment) -> Ruling | None:
    if now.after != "deal":
        return None
    seats = [seat for seat, is_in in enumerate(now.in_round) if is_in]
    more = min(15, 32 // len(seats)) - RULES.hand_size
    left_over = now.stock[more * len(seats) :]
    return Ruling(
        total=sum(VALUES[card.rank] for card in left_over),
        draw=dict.fromkeys(seats, more) | {seats[-1]: more + len(left_over)},
        discard={seats[-1]: left_over},
    )


def score(now: Moment) -> Ruling | None:
    if not (now.played and now.before):
        return None
    met = [each for each in OBSTACLES if now.before.total < each <= now.total]
    gained = sum(1 if each == now.total else -1 for each in met)
    seat, is_home = now.played.seat, now.total >= 120
    points = max(0, now.counter("points")[seat] + gained + 5 * is_home)
    return Ruling(
        counters={"points": {seat: points}},
        end_round=is_home,
        winners=[seat] if points >= 15 else [],
    )


referee = [deal_every_card, score]
