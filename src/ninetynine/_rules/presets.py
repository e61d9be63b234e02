"""The named sets of house rules. Each is data alone: none has code of its own."""

from typing import Final

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import RulesError
from ninetynine._base.spelling import fold_name, suggest
from ninetynine._rules import rules
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.rules import Rules

CLASSIC: Final = rules.CLASSIC
EXACT_99: Final = Rules(milestones=[Milestone(99, others_pay=1, ends_round=True)])
NINE_HIGH: Final = Rules(
    effects={"3": "+3 skip", "9": "=99", "10": "+10 or -10", "K": "+0"}
)
CHICAGO: Final = Rules(effects={"9": "+0 skip"})
JOKERS: Final = Rules(
    jokers=2,
    effects={"4": "+4", "10": "+10 or -10", "K": "+0 reverse", "JOKER": "=99"},
)
TAIWAN: Final = Rules(
    hand_size=5,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    effects={
        "A": "+1",
        "AS": "=0",
        "5": "+0 target",
        "9": "+9",
        "10": "+10 or -10",
        "J": "+0",
        "Q": "+20 or -20",
    },
)
JAPAN: Final = Rules(
    jokers=2,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    effects={
        "A": "+1",
        "4": "+4 or +0 reverse",
        "8": "+8 or +0",
        "9": "+9",
        "10": "+10 or -10",
        "Q": "+20 or -20",
        "K": "+10",
        "JOKER": "x2",
    },
)
MILESTONES: Final = Rules(
    tokens=9,
    stuck_cost=2,
    below_zero="clamp",
    effects={
        "2": "x2/2",
        "4": "+4 reverse",
        "10": "+10 or -10",
        "J": "+10 skip",
        "K": "+10",
    },
    milestones=[
        Milestone(33, others_pay=1, crossing_cost=1),
        Milestone(66, others_pay=1, crossing_cost=1),
        Milestone(99, others_pay=2, ends_round=True),
    ],
)
NINETY_EIGHT: Final = Rules(
    limit=98,
    hand_size=4,
    tokens=1,
    game_end="first_out",
    effects={"A": "+1", "4": "+4", "9": "+9", "J": "+0", "Q": "+0", "K": "=98"},
)

_BY_NAME = {
    "classic": CLASSIC,
    "exact_99": EXACT_99,
    "nine_high": NINE_HIGH,
    "chicago": CHICAGO,
    "jokers": JOKERS,
    "taiwan": TAIWAN,
    "japan": JAPAN,
    "milestones": MILESTONES,
    "ninety_eight": NINETY_EIGHT,
}


def names() -> tuple[str, ...]:
    """Give the name of every preset, ``"classic"`` first.

    >>> nn.presets.names()[:3]
    ('classic', 'exact_99', 'nine_high')
    """
    return tuple(_BY_NAME)


def get(name: str) -> Rules:
    """Give the preset of that name, in any letter case.

    >>> nn.presets.get("Nine High") == nn.presets.NINE_HIGH
    True

    Raises:
        RulesError: If there is none.
    """
    preset = _BY_NAME.get(fold_name(require("name", name, str)))
    if preset is None:
        raise RulesError(f"unknown preset {quote(name)}; {suggest(name, _BY_NAME)}")
    return preset
