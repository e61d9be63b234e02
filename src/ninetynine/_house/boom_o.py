"""Boom-O: keep the timer at 60 or under, and answer a bomb with a hold.

Source: Mattel's sheet 29247; jedisjeux.net.
Ours: being stuck resets the total; whoever plays a draw card does not draw; going out
brings a fresh deal; a last card does nothing else.
"""

from ninetynine._house import five_alive
from ninetynine._house.helpers import needs_its_preset, players
from ninetynine.referee import Moment, Ruling, rule


def going_out(now: Moment) -> Ruling | None:
    """Whoever plays their last card goes out, even if it trades the empty hand away."""
    is_last = now.played and now.before and len(now.before.hands[now.played.seat]) == 1
    if now.played and is_last and not now.round_is_over:
        losers = players(now, now.played.seat)
        return Ruling(pay=dict.fromkeys(losers, 1), end_round=True)
    return five_alive.going_out(now)


def bomb(now: Moment) -> Ruling | None:
    return five_alive.bomb(now, shield="[hold]")


RULE = rule(
    "boom_o", going_out, bomb, five_alive.draw_cards, check=needs_its_preset("boom_o")
)
