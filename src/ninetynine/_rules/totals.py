"""What an effect does to the total, and when it is on offer."""

from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import Rules

# The values of ``plays_owed`` while a player must play two cards.
FIRST_OF_TWO = 2
SECOND_OF_TWO = 1


def total_after(rules: Rules, effect: Effect, total: int) -> int:
    """Give the total that an effect makes, whether or not that total is legal."""
    operation = effect.operation
    if operation == "add":
        total += effect.amount
    elif operation == "set":
        total = effect.amount
    elif operation == "double_or_halve" and total % 2 == 0 and 2 * total > rules.limit:
        total //= 2
    else:
        total *= 2
    return 0 if total < 0 and rules.below_zero == "clamp" else total


def allows_total(rules: Rules, total: int) -> bool:
    return total <= rules.limit and (total >= 0 or rules.below_zero == "allow")


def is_on_offer(effect: Effect, total: int, plays_owed: int) -> bool:
    if effect.from_total is not None and total < effect.from_total:
        return False
    if effect.below_total is not None and total >= effect.below_total:
        return False
    if plays_owed == FIRST_OF_TWO and not effect.deflect:
        return not (effect.skip or effect.target or effect.twice)
    return True
