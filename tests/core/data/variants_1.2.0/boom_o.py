"""Boom-O: keep the timer at 60 or under, and answer a bomb with a hold.

Source: Mattel's sheet 29247; jedisjeux.net.
Ours: being stuck resets the total; whoever plays a draw card does not draw; going out
brings a fresh deal; a last card does nothing else.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

CARDS = {
    "5": (20, "+5"),
    "10": (20, "+10"),
    "hold": (10, "+0"),
    "reverse": (6, "+0 reverse"),
    "skip": (6, "+0 skip"),
    "set_60": (4, "=60"),
    "set_30": (4, "=30"),
    "set_0": (3, "=0"),
    "bomb": (3, "=0"),
    "draw_1": (2, "+0"),
    "draw_2": (2, "+0"),
    "trade_hands": (2, "+0 swap"),
    "double_play": (2, "+0 twice"),
}
RULES = nn.Rules(
    rulings=True,
    decks=0,
    limit=60,
    hand_size=7,
    on_stuck="reset",
    cards={
        name: {"count": count, "effect": f"{effect} draw 0"}
        for name, (count, effect) in CARDS.items()
    },
)
HOLD = nn.Card.parse("[hold]")


def others(now: Moment, *seats: int) -> list[int]:
    return [s for s, is_in in enumerate(now.in_round) if is_in and s not in seats]


def going_out(now: Moment) -> Ruling | None:
    """Whoever has no cards left ends the round, and all the others pay."""
    out = [seat for seat in others(now) if not now.hands[seat]]
    if now.played and now.before and len(now.before.hands[now.played.seat]) == 1:
        out = [now.played.seat]  # Even if that card traded the empty hand away.
    if out and not now.round_is_over:
        return Ruling(pay=dict.fromkeys(others(now, *out), 1), end_round=True)
    return None


def action_cards(now: Moment) -> Ruling | None:
    if not now.played or now.round_is_over:
        return None
    name, victims = now.played.card.name, others(now, now.played.seat)
    if name in ("draw_1", "draw_2"):
        return Ruling(draw=dict.fromkeys(victims, 1 if name == "draw_1" else 2))
    if name == "bomb":
        safe = {seat: [HOLD] for seat in victims if HOLD in now.hands[seat]}
        return Ruling(discard=safe, pay={s: 1 for s in victims if s not in safe})
    return None


referee = [going_out, action_cards]
