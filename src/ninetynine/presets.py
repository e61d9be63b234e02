"""Named sets of house rules, each a :class:`~ninetynine.Rules` value."""

from ninetynine._rules.presets import (
    CHICAGO,
    CLASSIC,
    EXACT_99,
    JAPAN,
    JOKERS,
    LOBO_77,
    MILESTONES,
    NEU,
    NINE_HIGH,
    NINETY_EIGHT,
    ONE_HUNDRED,
    ONO_99,
    RS_GAMES,
    SWAP_STEAL,
    TAIWAN,
    get,
    names,
)
from ninetynine._words.sheet import summary, title

__all__ = [
    "CHICAGO",
    "CLASSIC",
    "EXACT_99",
    "JAPAN",
    "JOKERS",
    "LOBO_77",
    "MILESTONES",
    "NEU",
    "NINETY_EIGHT",
    "NINE_HIGH",
    "ONE_HUNDRED",
    "ONO_99",
    "RS_GAMES",
    "SWAP_STEAL",
    "TAIWAN",
    "get",
    "names",
    "summary",
    "title",
]
