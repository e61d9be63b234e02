"""The rules of Ninety-Nine, the card game whose running total may not pass 99."""

import typing as _typing

from ninetynine import events, presets
from ninetynine._base.errors import (
    BotError,
    ErrorCode,
    FormatError,
    IllegalMoveError,
    NinetyNineError,
    RulesError,
)
from ninetynine._base.publish import publish as _publish
from ninetynine._engine.determinize import determinize
from ninetynine._engine.legality import check, legal_moves
from ninetynine._engine.moves import Forfeit, Move, Play
from ninetynine._engine.records import Record, replay
from ninetynine._engine.setup import new_game, position
from ninetynine._engine.state import State
from ninetynine._engine.transition import apply
from ninetynine._engine.views import View, view
from ninetynine._json.api import from_dict, from_json, to_dict, to_json
from ninetynine._json.rule_files import load_rules
from ninetynine._json.schema import json_schema
from ninetynine._rules.cards import Card, Rank, Suit
from ninetynine._rules.effects import Effect
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.rules import Rules
from ninetynine._table.hooks import Hooks
from ninetynine._table.table import Table
from ninetynine._words.narration import describe
from ninetynine._words.typed_moves import parse_move

__version__ = "1.0.0"

__all__ = [
    "BotError",
    "Card",
    "Effect",
    "ErrorCode",
    "Forfeit",
    "FormatError",
    "Hooks",
    "IllegalMoveError",
    "Milestone",
    "Move",
    "NinetyNineError",
    "Play",
    "Rank",
    "Record",
    "Rules",
    "RulesError",
    "State",
    "Suit",
    "Table",
    "View",
    "apply",
    "bots",
    "check",
    "describe",
    "determinize",
    "events",
    "from_dict",
    "from_json",
    "json_schema",
    "legal_moves",
    "load_rules",
    "new_game",
    "parse_move",
    "position",
    "presets",
    "replay",
    "simulation",
    "to_dict",
    "to_json",
    "view",
]
_publish(globals())

if _typing.TYPE_CHECKING:
    from ninetynine import bots, simulation
    from ninetynine import rl as rl
else:

    def __getattr__(name: str) -> object:
        # These load on first use, to keep the import quick; rl also needs an extra.
        if name in ("bots", "rl", "simulation"):
            import importlib

            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
