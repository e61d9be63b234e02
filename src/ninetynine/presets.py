"""Named sets of house rules, each a :class:`~ninetynine.Rules` value."""

from ninetynine._rules.presets import (
    CHICAGO,
    CLASSIC,
    EXACT_99,
    JAPAN,
    JOKERS,
    MILESTONES,
    NINE_HIGH,
    NINETY_EIGHT,
    TAIWAN,
    get,
    names,
)

__all__ = [
    "CHICAGO",
    "CLASSIC",
    "EXACT_99",
    "JAPAN",
    "JOKERS",
    "MILESTONES",
    "NINETY_EIGHT",
    "NINE_HIGH",
    "TAIWAN",
    "get",
    "names",
]
