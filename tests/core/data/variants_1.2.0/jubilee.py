"""Jubilee: black cards add, hearts subtract, and multiples of 25 score.

Source: catsatcards.com.
Ours: a club ace is 1, so that the total ends at the printed 189; a joker scores
nothing, and nor does a total of 0; there is one deal; the hearts are named cards.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

VALUES = {"A": 15, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
RULES = nn.Rules(
    rulings=True,
    decks=2,
    without=[
        *(rank + suit for rank in VALUES for suit in "HD"),
        "10C",
        "JC",
        "QC",
        "KC",
    ],
    jokers=4,
    limit=288,  # All the black cards together.
    hand_size=8,
    tokens=1,
    below_zero="forbid",
    # The referee draws, since the discards are never shuffled back.
    effects={rank: f"+{value} draw 0" for rank, value in VALUES.items()}
    | {"AC": "+1 draw 0", "JOKER": "+0 draw 0"},
    cards={
        f"heart_{rank}": {"count": 1, "effect": f"-{value} draw 0"}
        for rank, value in VALUES.items()
    },
)


def score_and_draw(now: Moment) -> Ruling | None:
    if not (now.played and now.before):
        return None
    seat, (low, high) = now.played.seat, sorted([now.before.total, now.total])
    points = now.counter("points")[seat]
    points -= 5 * sum(total % 25 == 0 for total in range(low + 1, high))
    if low != high and now.total and now.total % 25 == 0:
        points += 20 if now.total % 100 == 0 else 10
    return Ruling(
        draw={seat: min(1, len(now.stock))}, counters={"points": {seat: points}}
    )


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    seats = [seat for seat, is_in in enumerate(now.in_round) if is_in]
    # Every card has been played, or after a forfeit every card that can be.
    if not any(can_play(now, seat) for seat in seats):
        best = max(now.counter("points")[seat] for seat in seats)
        return Ruling(winners=[s for s in seats if now.counter("points")[s] == best])
    shown = {now.turn: None} if now.hands[now.turn] else {}
    return Ruling(show=shown, turn=now.next_seat(now.turn))


def can_play(now: Moment, seat: int) -> bool:
    amounts = (now.rules.effects_of(card)[0].amount for card in now.hands[seat])
    return any(now.total + amount >= 0 for amount in amounts)


referee = [score_and_draw, pass_or_finish]
