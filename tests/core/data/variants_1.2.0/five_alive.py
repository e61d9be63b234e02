"""5 Alive: stay at 21 or under, and be the first to play every card.

Source: centralconnector.com; geekyhobbies.com; Kaivela/5Alive; tranmanhducslt/5ALIVE.
Ours: the lead rotates; a hand emptied by a bomb goes out too;
a last card does nothing else.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

CARDS = {
    **{str(number): (8, f"+{number}") for number in range(5)},
    "5": (4, "+5"),
    "6": (2, "+6"),
    "7": (1, "+7"),
    "set_0": (3, "=0"),
    "set_10": (2, "=10"),
    "set_21": (5, "=21"),
    "draw_1": (2, "+0"),
    "draw_2": (2, "+0"),
    "pass": (4, "+0"),
    "skip": (4, "+0 skip"),
    "reverse": (6, "+0 reverse"),
    "re-deal": (1, "=0"),
    "bomb": (1, "=0"),
}
RULES = nn.Rules(
    rulings=True,
    decks=0,
    limit=21,
    hand_size=10,
    tokens=5,
    on_stuck="reset",
    cards={
        name: {"count": count, "effect": f"{effect} draw 0"}
        for name, (count, effect) in CARDS.items()
    },
)
ZERO = nn.Card.parse("[0]")


def others(now: Moment, *seats: int) -> list[int]:
    return [s for s, is_in in enumerate(now.in_round) if is_in and s not in seats]


def going_out(now: Moment) -> Ruling | None:
    """Whoever has no cards left ends the round, and all the others pay."""
    out = [seat for seat in others(now) if not now.hands[seat]]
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
        safe = {seat: [ZERO] for seat in victims if ZERO in now.hands[seat]}
        return Ruling(discard=safe, pay={s: 1 for s in victims if s not in safe})
    if name == "re-deal":
        cards, ring = now.shuffled(sum(now.hands, ())), [now.turn]
        for _ in victims:
            ring.append(now.next_seat(ring[-1]))
        return Ruling(hands={s: cards[n :: len(ring)] for n, s in enumerate(ring)})
    return None


referee = [going_out, action_cards]
