"""The rules of Ninety-Nine, the card game whose running total may not pass 99.

Deal a game, list its moves, and apply one. A state never changes, so you get a new one.

>>> import ninetynine as nn
>>> state = nn.new_game(["Ava", "Ben"], seed=7)
>>> [str(move) for move in nn.legal_moves(state)]
['AC +1', 'AC +11', '9C +0', '6C +6']
>>> state = nn.apply(state, nn.Play("6C"))

A view is what one seat may know, and ``narrate`` tells it what has just happened.

>>> nn.narrate(nn.view(state, 1))
['Ava plays the six of clubs. The total is 6.']

Any state can be saved, and bots can play it to its end.

>>> nn.from_json(nn.to_json(state), nn.State) == state
True
>>> nn.bots.play_out(state, [nn.bots.HeuristicBot()] * 2).is_over
True

For house rules, see ``Rules``, ``presets`` and ``referee``. ``Table`` and ``Hooks``
call your functions as things happen. ``analysis`` gives hints, and ``svg`` draws.
"""

import typing as _typing

from ninetynine import events, presets, referee, settings
from ninetynine._base.errors import (
    BotError,
    ErrorCode,
    FormatError,
    IllegalMoveError,
    NinetyNineError,
    RulesError,
)
from ninetynine._engine.determinize import determinize
from ninetynine._engine.records import Record, history, replay
from ninetynine._engine.seeing.card_moves import CardMove, card_moves
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.setup import new_game, position
from ninetynine._engine.transition import apply, check, legal_moves
from ninetynine._engine.values.moves import (
    Choice,
    Draw,
    Forfeit,
    Join,
    Move,
    Penalty,
    Play,
)
from ninetynine._engine.values.state import State
from ninetynine._json.api import to_dict, to_json
from ninetynine._json.schema import json_schema
from ninetynine._loading.languages import load_language
from ninetynine._loading.values import from_dict, from_json
from ninetynine._rule_files.reading import load_rules, parse_rules
from ninetynine._rule_files.writing import dump_rules
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.ranks import Rank, Suit
from ninetynine._rules.rules import Rules
from ninetynine._table.hooks import Hooks
from ninetynine._table.table import Table
from ninetynine._words.describing import describe
from ninetynine._words.language import Language
from ninetynine._words.move_parser import parse_move
from ninetynine._words.narration import narrate

__version__ = "2.2.0"

__all__ = [
    "BotError",
    "Card",
    "CardMove",
    "Choice",
    "Draw",
    "Effect",
    "ErrorCode",
    "Forfeit",
    "FormatError",
    "Hooks",
    "IllegalMoveError",
    "Join",
    "Language",
    "Milestone",
    "Move",
    "NinetyNineError",
    "Penalty",
    "Play",
    "Rank",
    "Record",
    "Rules",
    "RulesError",
    "State",
    "Suit",
    "Table",
    "View",
    "analysis",
    "apply",
    "bots",
    "card_moves",
    "check",
    "describe",
    "determinize",
    "dump_rules",
    "events",
    "from_dict",
    "from_json",
    "history",
    "json_schema",
    "legal_moves",
    "load_language",
    "load_rules",
    "narrate",
    "new_game",
    "parse_move",
    "parse_rules",
    "position",
    "presets",
    "referee",
    "replay",
    "settings",
    "simulation",
    "svg",
    "testing",
    "to_dict",
    "to_json",
    "view",
]

# So that a traceback gives an error's public name.
for _error in NinetyNineError, *NinetyNineError.__subclasses__():
    _error.__module__ = __name__

if _typing.TYPE_CHECKING:
    from ninetynine import analysis, bots, simulation, svg, testing
    from ninetynine import batch as batch
    from ninetynine import pydantic as pydantic
    from ninetynine import rl as rl
else:

    def __getattr__(name: str) -> object:
        # These load on first use, to keep the import quick. They are imported by
        # statement so that a bundler finds them.
        if name == "analysis":
            import ninetynine.analysis as module
        elif name == "bots":
            import ninetynine.bots as module
        elif name == "simulation":
            import ninetynine.simulation as module
        elif name == "svg":
            import ninetynine.svg as module
        elif name == "testing":
            import ninetynine.testing as module
        elif name in ("batch", "pydantic", "rl"):
            module = _import_extra(name)
        else:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return module

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def _import_extra(name: str) -> object:
        import importlib

        try:
            return importlib.import_module(f"{__name__}.{name}")
        except ImportError as error:
            raise AttributeError(str(error)) from error  # So hasattr() gives False.
