"""5 Alive: stay at 21 or under, and be the first to play every card.

Source: centralconnector.com; geekyhobbies.com; Kaivela/5Alive; tranmanhducslt/5ALIVE.
Ours: the lead rotates; a hand emptied by a bomb goes out too; any other last card does
nothing else.
"""

import ninetynine as nn
from ninetynine._house.helpers import needs_its_preset, others
from ninetynine.referee import Moment, Ruling, rule


def bomb(now: Moment, shield: str = "[0]") -> Ruling | None:
    """After a bomb, each other player discards a 0 or pays."""
    if not now.played or now.played.card.name != "bomb" or now.round_is_over:
        return None
    card, victims = nn.Card.parse(shield), others(now, now.played.seat)
    safe = {seat: [card] for seat in victims if card in now.hands[seat]}
    return Ruling(discard=safe, pay={seat: 1 for seat in victims if seat not in safe})


def going_out(now: Moment) -> Ruling | None:
    out = [seat for seat in now.seats if not now.hands[seat]]
    if out and not now.round_is_over:
        return Ruling(pay=dict.fromkeys(others(now, *out), 1), end_round=True)
    return None


def draw_cards(now: Moment) -> Ruling | None:
    if not now.played or now.round_is_over:
        return None
    count = {"draw_1": 1, "draw_2": 2}.get(now.played.card.name or "")
    victims = others(now, now.played.seat)
    return Ruling(draw=dict.fromkeys(victims, count)) if count else None


def deal_again(now: Moment) -> Ruling | None:
    if not now.played or now.played.card.name != "re-deal" or now.round_is_over:
        return None
    cards, ring = now.shuffled(sum(now.hands, ())), [now.turn]
    for _ in others(now, now.turn):
        ring.append(now.next_seat(ring[-1]))
    return Ruling(hands={seat: cards[n :: len(ring)] for n, seat in enumerate(ring)})


referee = rule(
    "five_alive",
    bomb,
    going_out,
    draw_cards,
    deal_again,
    check=needs_its_preset("five_alive"),
)
