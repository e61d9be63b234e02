"""99分 in teams: swap and steal, with two jokers. A team wins when the other is out.

Source: cuixiping/99points.
Ours: the two teams sit alternately; the big joker helps the partner in most need, and
the small one hits the next opponent.
"""

import ninetynine as nn
from ninetynine._house import partners
from ninetynine._house.helpers import added_to_effects, needs_its_preset
from ninetynine.referee import Moment, Ruling, rule

BIG = "The partner in most need comes back if out, and draws up to five cards."
SMALL = "The next opponent keeps only one card, at random."


def jokers(now: Moment) -> Ruling | None:
    """The big joker helps a partner, and the small one hits an opponent."""
    if not now.played or now.round_is_over:
        return None
    name, seat = now.played.card.name, now.played.seat
    team = {*range(seat % 2, len(now.names), 2)}
    if name == "big_joker" and (friends := sorted(team - {seat, *now.gave_up})):
        needy = min(friends, key=lambda each: (now.tokens[each], len(now.hands[each])))
        missing = max(0, 5 - len(now.hands[needy]))
        gain = {needy: int(not now.tokens[needy])}
        return Ruling(gain=gain, draw={needy: missing}, note=BIG)
    if name == "small_joker" and {*now.seats} - team:
        victim = now.next_seat(seat)
        while victim in team:
            victim = now.next_seat(victim)
        return Ruling(hands={victim: now.shuffled(now.hands[victim])[:1]}, note=SMALL)
    return None


def check(rules: nn.Rules, players: int) -> str | None:
    has_its_cards = needs_its_preset("swap_steal_teams")
    return partners.check(rules, players) or has_its_cards(rules, players)


referee = rule(
    "swap_steal_teams",
    partners.partners,
    partners.team,
    jokers,
    partners.last_team_wins,
    check=check,
    omit=["team"],
    cards=added_to_effects({"[big_joker]": BIG, "[small_joker]": SMALL}),
)
