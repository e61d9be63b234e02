"""5 Alive: stay at 21 or under, and be the first to play every card.

Source: centralconnector.com; geekyhobbies.com; Kaivela/5Alive; tranmanhducslt/5ALIVE.
Ours: the lead rotates; a hand emptied by a bomb goes out too; any other last card does
nothing else.
"""

import ninetynine as nn
from ninetynine._house.helpers import added_to_effects, needs_its_preset, others
from ninetynine.referee import Moment, Ruling, rule

BOMB = "The others discard a 0 or pay a token."
RE_DEAL = "All hands are shuffled and dealt out again."
DRAWS = {
    "[draw_1]": "Every other player draws a card.",
    "[draw_2]": "Every other player draws two cards.",
}


def bomb(now: Moment, shield: str = "[0]", note: str = BOMB) -> Ruling | None:
    if not now.played or now.played.card.name != "bomb" or now.round_is_over:
        return None
    card, victims = nn.Card.parse(shield), others(now, now.played.seat)
    safe = {seat: [card] for seat in victims if card in now.hands[seat]}
    costs = {seat: 1 for seat in victims if seat not in safe}
    return Ruling(discard=safe, pay=costs, note=note)


def going_out(now: Moment) -> Ruling | None:
    out = [seat for seat in now.seats if not now.hands[seat]]
    if out and not now.round_is_over:
        costs = dict.fromkeys(others(now, *out), 1)
        return Ruling(pay=costs, end_round=True, note=why_they_pay(now))
    return None


def why_they_pay(now: Moment) -> str:
    seat, *more = [seat for seat in now.seats if not now.hands[seat]]
    if more:
        return "Several players have no cards left, so the others pay."
    note = "{name} has no cards left, so the others pay."
    if now.played and now.played.seat == seat:
        note = "That was {name}'s last card, so the others pay."
    return note.format(name=now.names[seat])


def draw_cards(now: Moment) -> Ruling | None:
    if not now.played or str(now.played.card) not in DRAWS or now.round_is_over:
        return None
    card, victims = str(now.played.card), others(now, now.played.seat)
    count = 1 if card == "[draw_1]" else 2
    return Ruling(draw=dict.fromkeys(victims, count), note=DRAWS[card])


def deal_again(now: Moment) -> Ruling | None:
    if not now.played or now.played.card.name != "re-deal" or now.round_is_over:
        return None
    cards, ring = now.shuffled(sum(now.hands, ())), [now.turn]
    for _ in others(now, now.turn):
        ring.append(now.next_seat(ring[-1]))
    hands = {seat: cards[n :: len(ring)] for n, seat in enumerate(ring)}
    return Ruling(hands=hands, note=RE_DEAL)


referee = rule(
    "five_alive",
    bomb,
    going_out,
    draw_cards,
    deal_again,
    check=needs_its_preset("five_alive"),
    cards=added_to_effects({**DRAWS, "[re-deal]": RE_DEAL, "[bomb]": BOMB}),
)
