"""ONO 99, in today's edition of 112 cards.

Source: Mattel's sheet, as Halyul/ono99counter gives it.
Ours: the counts, which come from an unverified program; trading in uses the turn.
"""

from ninetynine._house.helpers import ASK_AGAIN, needs_its_preset
from ninetynine.referee import Moment, Ruling, rule


def trade_in(now: Moment) -> Ruling | None:
    """A player on turn with four ONO 99s discards them and draws four."""
    seat, hand = now.turn, now.hands[now.turn]
    if [card.name for card in hand] != ["ono_99"] * 4 or not now.is_stuck:
        return None
    if now.after != "ruling":
        return ASK_AGAIN  # Another rule may yet move the turn.
    return Ruling(
        draw={seat: 4},
        discard={seat: hand},
        turn=now.next_seat(seat),
        note="Four ONO 99 cards are traded in, and that is the turn.",
    )


referee = rule(
    "ono_99_mattel",
    trade_in,
    check=needs_its_preset("ono_99_mattel"),
    cards={"[ono_99]": "{effect} Four of them can be traded in."},
)
