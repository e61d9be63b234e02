"""Boom-O: keep the timer at 60 or under, and answer a bomb with a hold.

Source: Mattel's sheet 29247; jedisjeux.net.
Ours: being stuck resets the total; whoever plays a draw card does not draw; a last
bomb, draw or trade does nothing.
"""

from ninetynine._house import five_alive
from ninetynine._house.helpers import added_to_effects, needs_its_preset, others
from ninetynine.referee import Moment, Ruling, rule

BOMB = "The others discard a hold or pay a token."


def is_last_card(now: Moment) -> bool:
    return bool(
        now.played and now.before and len(now.before.hands[now.played.seat]) == 1
    )


def bomb_or_draw(now: Moment) -> Ruling | None:
    if not now.played:
        return None
    if not is_last_card(now):
        return five_alive.bomb(now, "[hold]", BOMB) or five_alive.draw_cards(now)
    seat, target = now.played.seat, now.played.target
    if now.played.effect.swap and target in now.seats and seat in now.seats:
        return Ruling(
            hands={seat: now.hands[target], target: now.hands[seat]},
            note="A last card trades nothing, so the hands go back.",
        )
    return None


def going_out(now: Moment) -> list[Ruling] | None:
    """The others pay, and everyone keeps their hand and fills it up."""
    out = [seat for seat in now.seats if not now.hands[seat]]
    if not out or now.round_is_over:
        return None
    costs = dict.fromkeys(others(now, *out), 1)
    missing = {
        seat: max(0, now.rules.hand_size - len(now.hands[seat]))
        for seat, tokens in enumerate(now.tokens)
        if tokens > costs.get(seat, 0)
    }
    note = five_alive.why_they_pay(now)
    if len(missing) < 2 or sum(missing.values()) >= len(now.stock + now.discard):
        return [Ruling(pay=costs, end_round=True, note=note)]
    filling = "Everyone keeps their hand and fills it up."
    return [
        Ruling(pay=costs, note=note),
        Ruling(total=now.rules.start_total, draw=missing, note=filling),
    ]


referee = rule(
    "boom_o",
    bomb_or_draw,
    going_out,
    check=needs_its_preset("boom_o"),
    cards=added_to_effects({**five_alive.DRAWS, "[bomb]": BOMB}),
)
