"""The facts of the format, shared by the reader, the writer and the schema."""

import re
from typing import Any

import attrs

from ninetynine._base.arguments import wrong_type
from ninetynine._engine.events import EVENT_TYPES, Event
from ninetynine._engine.moves import Forfeit, Move, Play
from ninetynine._engine.records import Record
from ninetynine._engine.state import State
from ninetynine._engine.views import View
from ninetynine._rules.cards import SORTED_CARDS
from ninetynine._rules.rules import Rules

VERSION = 1

CARDS = {str(card): card for card in SORTED_CARDS}
KINDS: dict[type, tuple[type, ...]] = {Move: (Play, Forfeit), Event: EVENT_TYPES}
TAGS = {
    cls: re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
    for kinds in KINDS.values()
    for cls in kinds
}
STORED_TYPES = (State, View, Rules, Record, *KINDS, *TAGS)
STORED_NAMES = "State, View, Move, Event, Rules or Record"


def require_stored_type(cls: object) -> None:
    if cls not in STORED_TYPES:
        raise wrong_type("cls", f"one of the classes {STORED_NAMES}", cls)


def stored_fields(cls: type) -> list["attrs.Attribute[Any]"]:
    return [field for field in attrs.fields(cls) if field.init]


def required_keys(cls: type) -> list[str]:
    """Give the keys that must be there: all, but for a play's optional ones."""
    fields = ["card"] if cls is Play else [field.name for field in stored_fields(cls)]
    return ["type", *fields] if cls in TAGS else fields
