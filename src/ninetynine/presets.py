"""Named sets of house rules, each a :class:`~ninetynine.Rules` value."""

import typing as _typing

from ninetynine._rules.presets import get as get
from ninetynine._rules.presets import names as names
from ninetynine._rules.rules import Rules as _Rules
from ninetynine._words.sheet import summary as summary
from ninetynine._words.sheet import title as title

BOOM_O: _Rules
CHICAGO: _Rules
CLASSIC: _Rules
EXACT_99: _Rules
FIVE_ALIVE: _Rules
JAPAN: _Rules
JOKERS: _Rules
JUBILEE: _Rules
LOBO_77: _Rules
MILESTONES: _Rules
NEU: _Rules
NINE_HIGH: _Rules
NINETY_EIGHT: _Rules
OBSTACLE_RACE: _Rules
ONE_HUNDRED: _Rules
ONO_99: _Rules
ONO_99_MATTEL: _Rules
RS_GAMES: _Rules
SWAP_STEAL: _Rules
SWAP_STEAL_TEAMS: _Rules
TAIWAN: _Rules
ZEUS: _Rules

if not _typing.TYPE_CHECKING:
    __all__ = [*map(str.upper, names()), "get", "names", "summary", "title"]

    def __getattr__(name: str) -> _Rules:
        if name.isupper() and name in __all__:
            return get(name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
