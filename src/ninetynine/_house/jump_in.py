"""Jumping in."""

import ninetynine as nn
from ninetynine._house.helpers import is_same_rank
from ninetynine.referee import Moment, action, rule


@action(public=True)
def jump_in(now: Moment, seat: int) -> dict[nn.Card, nn.Play] | None:
    """If you hold the rank that another player has just played, you may play it now."""
    if not now.played or seat in (now.played.seat, now.turn):
        return None
    same = [card for card in now.hands[seat] if is_same_rank(card, now.played.card)]
    return {card: nn.Play(card) for card in same}


RULE = rule("jump_in", jump_in)
