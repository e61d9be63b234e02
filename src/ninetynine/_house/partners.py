"""Two teams."""

import ninetynine as nn
from ninetynine._house.helpers import has_rule, needs_tokens
from ninetynine._house.on_the_bus import riders
from ninetynine.referee import Moment, Ruling, rule


def partners(now: Moment) -> Ruling | None:
    """Seats alternate between two teams, and a team wins when the other is out."""
    left = {seat % 2 for seat, tokens in enumerate(now.tokens) if tokens}
    if len(left) != 1 or (has_rule(now.rules, "on_the_bus") and riders(now)):
        return None
    return Ruling(winners=range(left.pop(), len(now.names), 2))


def check(rules: nn.Rules, players: int) -> str | None:
    if players % 2:
        return "Two teams need an even number of players."
    if rules.game_end == "first_out":
        return (
            "This game ends when the first player is out, before a whole team can be."
        )
    return needs_tokens(rules, players)


RULE = rule("partners", partners, check=check)
