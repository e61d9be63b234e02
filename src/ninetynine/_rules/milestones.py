"""Totals at which tokens are paid."""

from collections.abc import Iterable
from itertools import pairwise
from typing import final

import attrs

from ninetynine._base.arguments import ordered, require
from ninetynine._base.errors import RulesError
from ninetynine._base.fields import check_options, option, stored
from ninetynine._base.problems import at, problem
from ninetynine._rules.effects import MAX_AMOUNT

MAX_MILESTONES = 100


@final
@attrs.frozen
class Milestone:
    """A total that costs tokens when a play takes the total onto it or past it.

    Attributes:
        total (int): The total, from 1 to the limit.
        others_pay (int): What every other player pays when someone lands on it.
        crossing_cost (int): What a player pays for jumping over it.
        ends_round (bool): Whether landing on it ends the round.
        player_pays (int): What the player who lands on it pays.
        downward (bool): Whether it also counts for a play that lowers the total.
    """

    total: int = attrs.field(metadata=stored(range=(1, MAX_AMOUNT)))
    others_pay: int = option(0, range=(0, MAX_AMOUNT))
    crossing_cost: int = option(0, range=(0, MAX_AMOUNT))
    ends_round: bool = option(False)
    player_pays: int = option(0, range=(0, MAX_AMOUNT), since=2)
    downward: bool = option(False, since=2)

    def __attrs_post_init__(self) -> None:
        check_options(self)


def is_met(milestone: Milestone, before: int, after: int) -> bool:
    """Tell whether a play between these totals lands on it or crosses it."""
    if after > before:
        return before < milestone.total <= after
    return milestone.downward and after <= milestone.total < before


def in_rising_order(milestones: Iterable[Milestone]) -> tuple[Milestone, ...]:
    given = ordered("milestones", milestones, MAX_MILESTONES)
    for index, milestone in enumerate(given):
        require(f"milestones[{index}]", milestone, Milestone)
    rising = sorted(given, key=lambda milestone: milestone.total)
    for lower, higher in pairwise(rising):
        if lower.total == higher.total:
            raise RulesError(
                at("milestones", problem("total_twice", total=lower.total))
            )
    return tuple(rising)
