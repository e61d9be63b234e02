"""Totals at which tokens are paid."""

from collections.abc import Iterable
from itertools import pairwise
from typing import final

import attrs

from ninetynine._base.arguments import number_between, ordered, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._rules.effects import MAX_AMOUNT

MAX_MILESTONES = 100
MILESTONE_RANGES = {
    "total": (1, MAX_AMOUNT),
    "others_pay": (0, MAX_AMOUNT),
    "crossing_cost": (0, MAX_AMOUNT),
}


@final
@attrs.frozen
class Milestone:
    """A total that costs tokens when a play raises the total onto it or past it.

    Attributes:
        total (int): The total, from 1 to the limit.
        others_pay (int): What every other player pays when someone lands on it.
        crossing_cost (int): What a player pays for jumping over it.
        ends_round (bool): Whether landing on it ends the round.
    """

    total: int
    others_pay: int = attrs.field(default=0, kw_only=True)
    crossing_cost: int = attrs.field(default=0, kw_only=True)
    ends_round: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        for name, (low, high) in MILESTONE_RANGES.items():
            number = number_between(name, getattr(self, name), low, high)
            object.__setattr__(self, name, number)
        if not isinstance(self.ends_round, bool):
            raise wrong_type("ends_round", "true or false", self.ends_round)


def in_rising_order(milestones: Iterable[Milestone]) -> tuple[Milestone, ...]:
    given = ordered("milestones", milestones, MAX_MILESTONES)
    for index, milestone in enumerate(given):
        require(f"milestones[{index}]", milestone, Milestone)
    rising = sorted(given, key=lambda milestone: milestone.total)
    for lower, higher in pairwise(rising):
        if lower.total == higher.total:
            raise RulesError(f"milestones: the total {lower.total} is given twice")
    return tuple(rising)
