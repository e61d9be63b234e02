"""99分 in teams: swap and steal, with two jokers. A team wins when the other is out.

Source: cuixiping/99points.
Ours: the two teams sit alternately; the big joker helps the partner in most need, and
the small one hits the next opponent.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

RULES = nn.presets.SWAP_STEAL.evolve(
    rulings=True,
    cards={
        "big_joker": {"count": 1, "effect": "+0"},
        "small_joker": {"count": 1, "effect": "+0"},
    },
)


def team(now: Moment, seat: int) -> range:
    return range(seat % 2, len(now.names), 2)


def jokers(now: Moment) -> Ruling | None:
    if not now.played:
        return None
    name, seat = now.played.card.name, now.played.seat
    partners = [other for other in team(now, seat) if other != seat]
    if name == "big_joker" and partners:
        needy = min(partners, key=lambda s: (now.tokens[s], len(now.hands[s])))
        missing = max(0, 5 - len(now.hands[needy]))
        return Ruling(gain={needy: 1 - now.tokens[needy]}, draw={needy: missing})
    if name == "small_joker":
        victim = now.next_seat(seat)
        while victim in partners:
            victim = now.next_seat(victim)
        return Ruling(hands={victim: now.shuffled(now.hands[victim])[:1]})
    return None


def last_team_standing(now: Moment) -> Ruling | None:
    left = {seat % 2 for seat, tokens in enumerate(now.tokens) if tokens}
    return Ruling(winners=team(now, min(left))) if len(left) == 1 else None


referee = [jokers, last_team_standing]
