"""Passing a card before each round."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, action, rule


@action(must=True)
def pass_a_card(now: Moment, seat: int) -> dict[nn.Card, None] | None:
    """Before the first card of a round, everyone passes a card to the next player, all
    together.
    """
    return None if now.played else dict.fromkeys(now.hands[seat])


def pass_them_together(now: Moment) -> Ruling | None:
    if not (answers := now.answers(pass_a_card)):
        return None
    hands = {seat: [*now.hands[seat]] for seat in now.seats}
    for seat, card in answers.items():
        if isinstance(card, nn.Card) and card in now.hands[seat]:
            hands[seat].remove(card)
            hands[now.next_seat(seat)].append(card)
    return Ruling(hands=hands)


referee = rule("pass_a_card", pass_a_card, pass_them_together)
