"""Eights name a suit."""

import ninetynine as nn
from ninetynine.referee import Moment, action, card_rule, rule, sign

SUITS = dict(zip("♠♥♦♣", nn.Suit, strict=True))


@action(must=True, public=True, says="{name} names the suit {option}.")
def name_a_suit(now: Moment, seat: int) -> dict[str, None] | None:
    """Whoever plays an eight names a suit. The next player must follow it if they
    can.
    """
    if now.played and now.played.seat == seat and now.played.card.face.rank == "8":
        return dict.fromkeys(SUITS)
    return None


@card_rule
def follow_it(now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]) -> str | None:
    """You must follow the suit that was named."""
    for named in now.chosen(name_a_suit).values():
        suit = SUITS[str(named)]
        if card.face.suit != suit and suit in (p.card.face.suit for p in now.plays):
            return "unplayable"
    return None


@sign(label="suit")
def named_suit(now: Moment, viewer: int | None) -> str | None:
    return next(map(str, now.chosen(name_a_suit).values()), None)


def check(rules: nn.Rules, players: int) -> str | None:
    if any(card.face.rank == "8" for card in rules.deck):
        return None
    return "This deck has no eights with suits."


referee = rule("name_a_suit", name_a_suit, follow_it, named_suit, check=check)
