"""Bullseye."""

import ninetynine as nn
from ninetynine._house.helpers import needs_tokens
from ninetynine.referee import Moment, Ruling, rule


def bullseye(now: Moment) -> Ruling | None:
    """Reach the limit exactly, with a card that adds, and win back a lost token."""
    if not now.played or now.played.total != now.rules.limit:
        return None
    effect, seat = now.played.effect, now.played.seat
    has_added = effect.operation == "add" and effect.amount > 0
    if has_added and 0 < now.tokens[seat] < now.rules.tokens:
        return Ruling(gain={seat: 1})
    return None


def check(rules: nn.Rules, players: int) -> str | None:
    only_one = "With one token each, nobody has a lost token to win back."
    return needs_tokens(rules, players) or (only_one if rules.tokens == 1 else None)


RULE = rule("bullseye", bullseye, check=check)
