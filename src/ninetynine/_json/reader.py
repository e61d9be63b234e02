"""From plain data to values, by cattrs: strictly, and naming the place of a fault."""

import functools
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, override

from ninetynine._base.arguments import MAX_SAFE_INTEGER, quote
from ninetynine._base.errors import FormatError, NinetyNineError
from ninetynine._base.spelling import suggest
from ninetynine._json.layout import (
    CARDS,
    KINDS,
    TAGS,
    required_keys,
    stored_fields,
)
from ninetynine._json.text import at
from ninetynine._rules.cards import SUITED_RANKS, Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import KEYS, notation, read_alternatives
from ninetynine._rules.rules import Rules

T = TypeVar("T")
Hook: TypeAlias = Callable[[object, object], object]

_converter = cattrs.Converter(detailed_validation=False)
_SCALARS = {int: "a whole number", str: "text", bool: "true or false"}


class _MisreadError(Exception):
    """A fault on its way out, gathering its path."""

    def __init__(self, problem: str) -> None:
        self.problem = problem
        self.path = ""


def read(data: object, cls: type[T]) -> T:
    try:
        return _converter.structure(data, cls)
    except _MisreadError as error:
        raise FormatError(at(error.path.lstrip("."), error.problem)) from None


def _expected(what: str, data: object) -> _MisreadError:
    return _MisreadError(f"expected {what}, not {quote(data)}")


def _inside(step: str, hook: Hook) -> Hook:
    def read_inside(data: object, cls: object) -> object:
        try:
            return hook(data, cls)
        except _MisreadError as error:
            error.path = step + error.path
            raise

    return read_inside


def _read_scalar(data: object, cls: type) -> object:
    if type(data) is not cls:
        raise _expected(_SCALARS[cls], data)
    if isinstance(data, int) and abs(data) > MAX_SAFE_INTEGER:
        raise _expected("a number below 2^53", data)
    return data


def _read_choice(data: object, cls: object) -> object:
    if data not in get_args(cls):
        raise _expected(f"one of {', '.join(get_args(cls))}", data)
    return data


def _read_card(data: object, _: object) -> Card:
    if not isinstance(data, str) or data not in CARDS:
        raise _expected("a card such as '10H'", data)
    return CARDS[data]


def _read_effects(data: object, _: object) -> tuple[Effect, ...]:
    if not isinstance(data, str):
        raise _expected("an effect such as '+10'", data)
    return _read_notation(data)


@functools.lru_cache(maxsize=1_024)
def _read_notation(data: str) -> tuple[Effect, ...]:
    try:
        effects = read_alternatives(data)
    except NinetyNineError as error:
        raise _MisreadError(str(error)) from None
    if notation(effects) != data:
        raise _expected(f"the exact notation '{notation(effects)}'", data)
    return effects


def _read_effect(data: object, cls: object) -> Effect:
    effect, *others = _read_effects(data, cls)
    if others:
        raise _expected("one effect", data)
    return effect


def _read_entries(data: object, cls: object) -> dict[str, object]:
    # No rank may be left to a default: a save holds its full rules.
    entries = _with_keys(data, required=[*map(str, SUITED_RANKS)], known=[*KEYS])
    return {
        key: _inside(f".{key}", _read_effects)(text, cls)
        for key, text in entries.items()
    }


def _with_keys(data: object, required: list[str], known: list[str]) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise _expected("an object", data)
    for key in data:
        if key not in known:
            hint = f"; {suggest(key, known)}" if isinstance(key, str) else ""
            raise _MisreadError(f"unknown key {quote(key)}{hint}")
    for key in required:
        if key not in data:
            raise _MisreadError(f"the key {key!r} is missing")
    return data


def _optional_reader(cls: object) -> Hook:
    [inner] = [each for each in get_args(cls) if each is not NoneType]
    hook = _converter.get_structure_hook(inner)
    return lambda data, _: None if data is None else hook(data, inner)


def _tuple_reader(cls: object) -> Hook:
    inner = get_args(cls)[0]
    hook = _converter.get_structure_hook(inner)

    def read_tuple(data: object, _: object) -> tuple[object, ...]:
        if not isinstance(data, list):
            raise _expected("a list", data)
        items = []
        try:
            for item in data:
                items.append(hook(item, inner))
        except _MisreadError as error:
            error.path = f"[{len(items)}]{error.path}"
            raise
        return tuple(items)

    return read_tuple


def _kind_reader(base: type) -> Hook:
    kinds = {TAGS[cls]: cls for cls in KINDS[base]}

    def read_kind(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise _expected("an object", data)
        if "type" not in data:
            raise _MisreadError("the key 'type' is missing")
        tag = data["type"]
        if not isinstance(tag, str) or tag not in kinds:
            raise _MisreadError(
                f"unknown type {quote(tag)}; {suggest(quote(tag), kinds)}"
            )
        return _converter.structure(data, kinds[tag])

    return read_kind


def _object_reader(cls: type) -> Hook:
    overrides: dict[str, Any] = {}
    for field in stored_fields(cls):
        is_entries = cls is Rules and field.name == "effects"
        hook = (
            _read_entries if is_entries else _converter.get_structure_hook(field.type)
        )
        overrides[field.name] = override(struct_hook=_inside(f".{field.name}", hook))
    read_fields: Callable[..., object] = make_dict_structure_fn(
        cls, _converter, **overrides
    )
    required = required_keys(cls)
    known = list(dict.fromkeys([*required, *overrides]))
    tag = TAGS.get(cls)

    def read_object(data: object, _: object) -> object:
        if tag and isinstance(data, dict) and data.get("type", tag) != tag:
            raise _expected(f"the type {tag!r}", data["type"])
        try:
            return read_fields(_with_keys(data, required, known), cls)
        except NinetyNineError as error:
            raise _MisreadError(str(error)) from None

    return read_object


def _is_generic(*origins: object) -> Callable[[object], bool]:
    return lambda cls: get_origin(cls) in origins


_converter.register_structure_hook_factory(attrs.has, _object_reader)
_converter.register_structure_hook_factory(lambda cls: cls in KINDS, _kind_reader)
_converter.register_structure_hook_factory(_is_generic(tuple), _tuple_reader)
_converter.register_structure_hook_factory(
    _is_generic(Union, UnionType), _optional_reader
)
_converter.register_structure_hook_func(_is_generic(Literal), _read_choice)
_converter.register_structure_hook(Card, _read_card)
_converter.register_structure_hook(Effect, _read_effect)
for _scalar in _SCALARS:
    _converter.register_structure_hook(_scalar, _read_scalar)
