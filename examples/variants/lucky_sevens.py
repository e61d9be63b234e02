"""Rules of one's own. Play them with: ninetynine play --referee lucky_sevens.py"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, action, card_rule

RULES = nn.Rules(tokens=2)


@card_rule
def lucky_sevens(
    now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]
) -> list[nn.Effect | str] | None:
    """On a total that ends in 7, a seven may subtract."""
    return [*effects, "-7"] if card.rank == "7" and now.total % 10 == 7 else None


@action(once="round")
def peek(now: Moment, seat: int) -> Ruling | None:
    """Once a round, on your turn, you may look at the next player's hand."""
    return Ruling(show={now.next_seat(seat): [seat]}) if seat == now.turn else None


referee = [lucky_sevens, peek, "knock"]
