"""ONO 99, in today's edition of 112 cards. Four dead cards can be traded in.

Source: Mattel's sheet, as Halyul/ono99counter gives it.
Ours: the counts, which come from an unverified program; trading in uses the turn.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

RULES = nn.Rules(
    rulings=True,
    decks=0,
    limit=98,
    hand_size=4,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    cards={
        "0": {"count": 8},
        **{str(number): {"count": 6} for number in range(1, 10)},
        "10": {"count": 10},
        "-10": {"count": 10},
        "reverse": {"count": 10, "effect": "+0 reverse deflect"},
        "play_2": {"count": 10, "effect": "+0 twice deflect"},
        "ono_99": {"count": 10, "effect": "unplayable"},
    },
)


def referee(now: Moment) -> Ruling | None:
    seat, hand = now.turn, now.hands[now.turn]
    if now.is_stuck and [card.name for card in hand] == ["ono_99"] * 4:
        return Ruling(draw={seat: 4}, discard={seat: hand}, turn=now.next_seat(seat))
    return None
