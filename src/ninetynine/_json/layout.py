"""The facts of the format, shared by the reader, the writer and the schema."""

from typing import Any, get_args, get_origin

import attrs

from ninetynine._base.arguments import wrong_type
from ninetynine._base.fields import Field, declared_fields, facts, key_in_json, tag_of
from ninetynine._engine.records import Record
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.events import EVENT_TYPES, Event
from ninetynine._engine.values.moves import Move, Play
from ninetynine._engine.values.ruled import MOVE_TYPES
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import Rules

VERSION = 5

KINDS: dict[type, tuple[type, ...]] = {Move: MOVE_TYPES, Event: EVENT_TYPES}
TAGS = {cls: tag_of(cls) for kinds in KINDS.values() for cls in kinds}
MAIN_TYPES = (State, View, Move, Event, Rules, Record)
STORED_TYPES = (*MAIN_TYPES, *TAGS)
SEAT_AS_KEY = "(0|-?[1-9][0-9]{0,15})"
STORED_NAMES = "State, View, Move, Event, Rules or Record"


def require_stored_type(cls: object) -> None:
    if cls not in STORED_TYPES:
        raise wrong_type("cls", f"one of the classes {STORED_NAMES}", cls)


def needs_version(cls: type) -> bool:
    """Tell whether a value must say its version. Moves and events come out of views."""
    return not issubclass(cls, Move | Event)


def is_left_out_by_default(cls: type, field: Field) -> bool:
    has_default = field.default is not attrs.NOTHING
    return has_default and (facts(field).since > 1 or cls in (Play, Ruling))


def required_keys(cls: type) -> list[str]:
    """Give the keys that must be there: no later one, nor a move's optional ones."""
    keys = [
        key_in_json(field)
        for field in declared_fields(cls)
        if field.default is attrs.NOTHING
        or not (issubclass(cls, Move) or is_left_out_by_default(cls, field))
    ]
    return ["type", *keys] if cls in TAGS else keys


def table_types(kind: object) -> tuple[Any, ...]:
    """Give the key's and the value's types, if these are pairs that make an object."""
    if get_origin(kind) is not tuple or get_origin(get_args(kind)[0]) is not tuple:
        return ()
    pair = get_args(get_args(kind)[0])
    return pair if len(pair) == 2 and ... not in pair else ()
