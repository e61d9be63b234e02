"""Bullseye."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, rule


def bullseye(now: Moment) -> Ruling | None:
    """Reach the limit exactly, with a card that adds, and win back a token that you
    have lost.
    """
    if not now.played or now.played.total != now.rules.limit:
        return None
    effect, seat = now.played.effect, now.played.seat
    has_added = effect.operation == "add" and effect.amount > 0
    if has_added and seat in now.seats and now.tokens[seat] < now.rules.tokens:
        note = "Bullseye! Reaching the limit exactly wins back a token."
        return Ruling(gain={seat: 1}, note=note)
    return None


def check(rules: nn.Rules, players: int) -> str | None:
    if "tokens" in rules.omitted:
        return "This game is played for points, and nobody loses a token."
    if rules.tokens == 1:
        return "With one token each, nobody has a lost token to win back."
    return None


referee = rule("bullseye", bullseye, check=check)
