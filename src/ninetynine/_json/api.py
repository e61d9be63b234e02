"""Saving and loading: versions, limits, and checking that what loads can be played."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

from ninetynine._base.arguments import expected_instead, int_if_whole, quote, wrong_type
from ninetynine._base.errors import FormatError, IllegalMoveError, RulesError
from ninetynine._base.files import check_size
from ninetynine._base.problems import at, message_of, problem
from ninetynine._engine.determinize import check_view
from ninetynine._engine.records import Record, last_state
from ninetynine._engine.seeing.views import View
from ninetynine._engine.soundness import check_event, check_state
from ninetynine._engine.values.events import Event
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._engine.values.standings import by_tokens, with_points_and_teams
from ninetynine._engine.values.state import State
from ninetynine._json.layout import (
    KINDS,
    STORED_NAMES,
    STORED_TYPES,
    VERSION,
    needs_version,
)
from ninetynine._json.reader import read
from ninetynine._json.text import MAX_RECORD_BYTES, MAX_VALUE_BYTES
from ninetynine._json.writer import write
from ninetynine._rules.rules import Rules

Stored = TypeVar("Stored", bound=State | View | Move | Event | Rules | Record)

_ENCODER = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), check_circular=False
)
# With no more events or moves than these, a value is sure to be within its limit.
_FEW_EVENTS = 100
_FEW_MOVES = 100_000


def to_dict(value: State | View | Move | Event | Rules | Record) -> dict[str, object]:
    """Give a value as plain dicts, lists, text and numbers.

    Its ``version`` is the lowest format version that can hold it.

    >>> nn.to_dict(nn.Play("AS", "+11"))
    {'version': 1, 'type': 'play', 'card': 'AS', 'effect': '+11'}
    """
    if type(value) not in STORED_TYPES or type(value) in KINDS:
        raise wrong_type("value", f"a {STORED_NAMES}", value)
    return write(value)


def to_json(value: State | View | Move | Event | Rules | Record) -> str:
    """Give a value as one line of JSON. Store it as UTF-8.

    >>> nn.to_json(nn.Forfeit(2))
    '{"version":1,"type":"forfeit","seat":2}'

    Raises:
        FormatError: If the text would be too large to load again.
    """
    text = _ENCODER.encode(to_dict(value))
    check_size(text, most_bytes(type(value)))
    return text


def as_object(data: object) -> Mapping[str, object]:
    if not isinstance(data, Mapping):
        raise FormatError(expected_instead("object", data))
    return data


def read_stored(data: Mapping[str, object], cls: type[Stored]) -> Stored:
    if "version" in data:
        check_version(data["version"])
    elif needs_version(cls):
        raise FormatError("the key 'version' is missing")
    value = read({key: data[key] for key in data if key != "version"}, cls)
    _check_playable(value)
    value = _with_todays_standings(value)
    _check_it_can_be_saved(value)
    return value


def _with_todays_standings(value: Any) -> Any:  # noqa: ANN401
    """Before format 5, standings took no account of points and teams."""
    if isinstance(value, Record) and value.start.counters:
        return attrs.evolve(value, start=_with_todays_standings(value.start))
    if isinstance(value, State | View) and value.counters:
        standings, memory = with_points_and_teams(value, by_tokens(value))
        if standings != value.standings:
            return attrs.evolve(value, standings=standings, memory=memory)
    return value


def most_bytes(cls: type) -> int:
    return MAX_RECORD_BYTES if cls is Record else MAX_VALUE_BYTES


def check_version(version: object) -> None:
    version = int_if_whole(version)
    if type(version) is not int or version < 1:
        raise FormatError(at("version", expected_instead("version_number", version)))
    if version > VERSION:
        newer = problem("newer", value=quote(version), most=VERSION)
        raise FormatError(at("version", newer))


def _check_it_can_be_saved(value: object) -> None:
    if isinstance(value, Record):
        _check_it_can_be_saved(value.start)
        if len(value.moves) > _FEW_MOVES:
            to_json(value)
    elif isinstance(value, State | View) and len(value.events) > _FEW_EVENTS:
        to_json(value)


def _check_playable(value: object) -> None:
    try:
        match value:
            case State():
                check_state(value)
            case View():
                check_view(value)
            case Event():
                check_event(value, MAX_PLAYERS)
            case Record():
                check_state(value.start)
                last_state(value)
    except RulesError as error:
        place = "start" if isinstance(value, Record) else ""
        raise FormatError(at(place, message_of(error))) from None
    except IllegalMoveError as error:
        raise FormatError(str(error)) from None
