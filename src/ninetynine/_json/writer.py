"""From values to plain data, by cattrs."""

from collections.abc import Callable
from typing import Any

import attrs
import cattrs
from cattrs.gen import make_dict_unstructure_fn, override

from ninetynine._base.arguments import MAX_SAFE_INTEGER, quote
from ninetynine._base.errors import FormatError
from ninetynine._engine.moves import Play
from ninetynine._json.layout import KINDS, TAGS
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import Entries, notation
from ninetynine._rules.rules import Rules

_converter = cattrs.Converter(unstruct_collection_overrides={tuple: list})


def write(value: object) -> dict[str, object]:
    data: dict[str, object] = _converter.unstructure(value)
    return data


def _write_int(number: int) -> int:
    if abs(number) > MAX_SAFE_INTEGER:
        raise FormatError(f"{quote(number)} is too large for JavaScript to read")
    return number


def _write_entries(entries: Entries) -> dict[str, str]:
    return {key: notation(effects) for key, effects in entries}


def _object_writer(cls: type) -> Callable[[object], dict[str, Any]]:
    special: dict[str, Any] = {}
    if cls is Rules:
        special["effects"] = override(unstruct_hook=_write_entries)
    write_fields: Callable[[object], dict[str, Any]] = make_dict_unstructure_fn(
        cls, _converter, _cattrs_omit_if_default=cls is Play, **special
    )
    if cls in TAGS:
        return lambda value: {"type": TAGS[cls], **write_fields(value)}
    return write_fields


_converter.register_unstructure_hook_factory(attrs.has, _object_writer)
_converter.register_unstructure_hook_func(lambda cls: cls in KINDS, write)
_converter.register_unstructure_hook_func(lambda cls: cls is int, _write_int)
_converter.register_unstructure_hook_func(lambda cls: cls in (Card, Effect), str)
