"""Pairs skip."""

from ninetynine._house.helpers import is_same_rank
from ninetynine.referee import Moment, Ruling, rule


def pair_skips(now: Moment) -> Ruling | None:
    """A card on another of its rank skips the next player."""
    if not (now.played and now.before and now.before.discard) or now.round_is_over:
        return None
    is_a_pair = is_same_rank(now.played.card, now.before.discard[-1])
    if is_a_pair and now.turn != now.played.seat:
        return Ruling(turn=now.next_seat(now.turn))
    return None


RULE = rule("pair_skips", pair_skips)
