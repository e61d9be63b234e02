"""Jumping in."""

import ninetynine as nn
from ninetynine.referee import Moment, action, rule


@action(public=True, says="{name} jumps in.")
def jump_in(now: Moment, seat: int) -> dict[nn.Card, nn.Play] | None:
    """If you hold the rank, or the named card, that another player has just played, you
    may play it at once. Play goes on from you.
    """
    if not (played := now.played) or seat == played.seat or seat == now.turn:
        return None
    top = played.card.face
    same = [
        c
        for c in now.hands[seat]
        if c.face.rank is top.rank and c.face.name == top.name
    ]
    if not same or now.turn in now.chosen("last_chance"):
        return None  # Nothing comes between a last chance and its play.
    return {card: nn.Play(card) for card in same}


referee = rule("jump_in", jump_in)
