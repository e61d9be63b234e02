"""Declaring a field once. Checks, JSON, schemas, copies and views follow from this."""

import functools
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, get_args, get_origin

import attrs

from ninetynine._base.arguments import number_between, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._base.problems import at, problem
from ninetynine._base.spelling import fold_name, unknown

T = TypeVar("T")
Field: TypeAlias = "attrs.Attribute[Any]"
# What a field holds, where its type does not say. Checks and schemas go by this.
Holds: TypeAlias = Literal[
    "seats",
    "count",
    "direction",
    "cards",
    "effects",
    "label",
    "note",
    "counter",
    "key",
    "seed",
    "names",
    "rules",
    "ranks",
    "entries",
    "tags",
]


class Facts(NamedTuple):
    range: tuple[int, int] | None = None
    # The format version that brought the field. JSON leaves a later field out while
    # it has its default.
    since: int = 1
    # Values that came later than the field, each with the version that brought it.
    later_values: Mapping[Any, int] | None = None
    # Who may see it: everyone, or else the seats that these fields name.
    is_shown: bool = False
    seen_by: tuple[str, ...] | None = None
    unless: str | None = None  # A switch beside a secret, which shows it to everyone.
    holds: Holds | None = None
    is_common: bool = False  # Whether a short form shows the option.
    is_told_if_set: bool = False  # Whether the sheet has a line for it only then.
    is_for_host: bool = False  # Whether it only lets the host make moves of its own.


_UNDECLARED = Facts()


def facts(field: Field) -> Facts:
    found: Facts = field.metadata.get(Facts, _UNDECLARED)
    return found


def version_of(field: Field, value: object) -> int:
    """Give the first format version in which a field could have this value."""
    declared = facts(field)
    later = declared.later_values.get(value, 1) if declared.later_values else 1
    return max(declared.since, later)


def option(
    default: T,
    *,
    range: tuple[int, int] | None = None,
    since: int = 1,
    later_values: Mapping[Any, int] | None = None,
    is_common: bool = False,
    is_told_if_set: bool = False,
    is_for_host: bool = False,
) -> T:
    """Declare a number, a switch or a choice that a table can set."""
    declared = {
        Facts: Facts(
            range,
            since,
            later_values,
            is_common=is_common,
            is_told_if_set=is_told_if_set,
            is_for_host=is_for_host,
        )
    }
    return attrs.field(default=default, kw_only=True, metadata=declared)


# These give an ``attrs.field`` its metadata, so type checkers still see the field.
def stored(
    *,
    range: tuple[int, int] | None = None,
    since: int = 1,
    later_values: Mapping[Any, int] | None = None,
    holds: Holds | None = None,
) -> Mapping[type, Facts]:
    return {Facts: Facts(range, since, later_values, holds=holds)}


def shown(*, since: int = 1, holds: Holds | None = None) -> Mapping[type, Facts]:
    """Declare a field that reaches every view."""
    return {Facts: Facts(since=since, is_shown=True, holds=holds)}


def secret(
    *,
    seen_by: tuple[str, ...] = (),
    unless: str | None = None,
    since: int = 1,
    holds: Holds | None = None,
) -> Mapping[type, Facts]:
    """Declare a field that reaches only the seats held in the fields ``seen_by``."""
    return {Facts: Facts(since=since, seen_by=seen_by, unless=unless, holds=holds)}


SEATS = stored(holds="seats")  # One seat, or several.
COUNT = stored(holds="count")
DIRECTION = stored(holds="direction")


def declared_fields(cls: type) -> list[Field]:
    """Give a class's own data, without the private fields that it works out."""
    return [field for field in attrs.fields(cls) if field.init]


def reduce_to_fields(value: object) -> tuple[object, ...]:
    """Pickle or copy a value without its caches."""
    fields = declared_fields(type(value))
    given = {key_in_json(field): getattr(value, field.name) for field in fields}
    return functools.partial(type(value), **given), ()


def key_in_json(field: Field) -> str:
    return field.name.lstrip("_")


def tag_of(cls: type) -> str:
    """Give a kind's name in JSON and in a language file, such as ``card_played``."""
    return re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


def default_of(field: Field, value: object) -> object:
    """Give a field's default, which may follow from the other fields of ``value``."""
    default: Any = field.default
    return default.factory(value) if hasattr(default, "takes_self") else default


def check_options(value: object) -> None:
    """Check a new frozen value's options, and store each in its one spelling."""
    for field in declared_fields(type(value)):
        checked = checked_option(field, getattr(value, field.name))
        object.__setattr__(value, field.name, checked)


def checked_option(field: Field, value: object) -> object:
    if limits := facts(field).range:
        if value is None and field.default is None:
            return None
        return number_between(field.name, value, *limits)
    if field.type is bool and not isinstance(value, bool):
        raise wrong_type(field.name, problem("switch"), value)
    if get_origin(field.type) is Literal:
        return _read_choice(field.name, value, get_args(field.type))
    return value


def _read_choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    text = require(name, value, str)
    choice = fold_name(text)
    if choice not in choices:
        raise RulesError(at(name, unknown("value", text, choices)))
    return choice
