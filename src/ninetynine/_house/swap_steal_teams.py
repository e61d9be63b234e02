"""99分 in teams: swap and steal, with two jokers. A team wins when the other is out.

Source: cuixiping/99points.
Ours: the two teams sit alternately; the big joker helps the partner in most need, and
the small one hits the next opponent.
"""

from ninetynine._house.helpers import needs_its_preset
from ninetynine._house.partners import partners
from ninetynine.referee import Moment, Ruling, rule


def jokers(now: Moment) -> Ruling | None:
    """The big joker helps a partner, and the small one hits an opponent."""
    if not now.played or now.round_is_over:
        return None
    name, seat = now.played.card.name, now.played.seat
    team = [other for other in range(seat % 2, len(now.names), 2) if other != seat]
    if name == "big_joker" and team:
        needy = min(team, key=lambda other: (now.tokens[other], len(now.hands[other])))
        missing = max(0, 5 - len(now.hands[needy]))
        return Ruling(gain={needy: int(not now.tokens[needy])}, draw={needy: missing})
    if name == "small_joker":
        victim = now.next_seat(seat)
        for _ in team:
            victim = now.next_seat(victim) if victim in team else victim
        if victim != seat:
            return Ruling(hands={victim: now.shuffled(now.hands[victim])[:1]})
    return None


RULE = rule(
    "swap_steal_teams", jokers, partners, check=needs_its_preset("swap_steal_teams")
)
