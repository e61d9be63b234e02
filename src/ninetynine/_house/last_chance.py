"""One last card for a stuck player."""

import ninetynine as nn
from ninetynine._house.helpers import needs_tokens, without_drawing
from ninetynine.referee import Moment, Ruling, action, card_rule, rule


@action
def last_chance(now: Moment, seat: int) -> Ruling | None:
    """If you are stuck, you may draw a card and play it, or else pay one token more."""
    can_draw = (now.stock or len(now.discard) > 1) and len(now.hands[seat]) < 20
    if seat == now.turn and now.is_stuck and can_draw:
        return Ruling(draw={seat: 1})
    return None


@card_rule
def already_drawn(
    now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]
) -> list[str] | None:
    if now.turn not in now.chosen(last_chance):
        return None
    return without_drawing(effects)


def one_token_more(now: Moment) -> Ruling | None:
    stuck = [seat for seat in now.chosen(last_chance) if seat == now.loser]
    return Ruling(pay={stuck[0]: 1}) if stuck and now.after == "stuck" else None


RULE = rule(
    "last_chance", last_chance, already_drawn, one_token_more, check=needs_tokens
)
