"""Passing a card before each round."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, action, rule, sign


@action(must=True, says="{name} picks a card to pass.")
def pass_a_card(now: Moment, seat: int) -> dict[nn.Card, None] | None:
    """Before the first card of a round, everyone passes a card to the next player, all
    together.
    """
    return None if now.played else dict.fromkeys(now.hands[seat])


def pass_them_together(now: Moment) -> Ruling | None:
    gifts = {
        seat: {now.next_seat(seat): [card]}
        for seat, card in now.answers(pass_a_card).items()
        if isinstance(card, nn.Card) and card in now.hands[seat]
    }
    return Ruling(give=gifts) if gifts else None


@sign
def passing(now: Moment, viewer: int | None) -> dict[int, nn.Card] | None:
    """Show a player the card that they picked, until the others have picked too."""
    chosen = {} if now.played else now.chosen(pass_a_card)
    card = None if viewer is None else chosen.get(viewer)
    if viewer is None or not isinstance(card, nn.Card) or viewer not in now.seats:
        return None
    is_open = any(now.hands[seat] and seat not in chosen for seat in now.seats)
    return {viewer: card} if is_open and card in now.hands[viewer] else None


referee = rule("pass_a_card", pass_a_card, pass_them_together, passing)
