"""Rules in the short form of a rule file: a base preset and changes to it."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import attrs

from ninetynine._base.arguments import ordered, quote, require, wrong_type
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.spelling import fold, fold_name, suggest
from ninetynine._rules import presets
from ninetynine._rules.milestones import MAX_MILESTONES, MILESTONE_RANGES, Milestone
from ninetynine._rules.rules import OPTIONS, RANGES, Rules

_KEYS = ("base", *OPTIONS)
_MILESTONE_KEYS = tuple(attrs.fields_dict(Milestone))


def read_short_form(data: object) -> Rules:
    try:
        options = _read_table("the rules", data, _KEYS)
        base = _read_base(options.pop("base", "classic"))
        _refuse_stray_options("effects", options.get("effects"))
        if "milestones" in options:
            options["milestones"] = _read_milestones(options["milestones"])
        return base.evolve(**options)
    except TypeError as error:
        # In a file, a wrong type is bad data and not a fault in the program.
        raise FormatError(str(error)) from None


def _read_table(name: str, data: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise wrong_type(name, "a table of keys and values", data)
    table: dict[str, object] = {}
    for spelling, value in data.items():
        key = fold_name(require("a key", spelling, str))
        if key not in known:
            raise FormatError(f"unknown key {quote(spelling)}; {suggest(key, known)}")
        if key in table:
            raise FormatError(f"{key} is given twice, once as {quote(spelling)}")
        is_number = key in RANGES or key in MILESTONE_RANGES
        table[key] = _read_number(value) if is_number else value
    return table


def _read_number(value: object) -> object:
    """Take a number in quotes, the only way for JSON to hold Persian digits."""
    if isinstance(value, str) and re.fullmatch("[-+]?[0-9]{1,20}", fold(value)):
        return int(fold(value))
    return value


def _read_base(name: object) -> Rules:
    try:
        return presets.get(require("base", name, str))
    except RulesError as error:
        raise RulesError(f"base: {error}") from None


def _read_milestones(data: object) -> list[Milestone]:
    if not isinstance(data, list | tuple):
        raise wrong_type("milestones", "a list, written [[milestones]] in TOML", data)
    milestones = []
    for index, item in enumerate(ordered("milestones", data, MAX_MILESTONES)):
        place = f"milestones[{index}]"
        _refuse_stray_options(place, item)
        try:
            fields = _read_table("a milestone", item, _MILESTONE_KEYS)
            if "total" not in fields:
                raise FormatError("the key 'total' is missing")
            milestones.append(Milestone(**fields))
        except (TypeError, FormatError, RulesError) as error:
            raise type(error)(f"{place}: {error}") from None
    return milestones


def _refuse_stray_options(place: str, table: object) -> None:
    """Explain TOML's trap: a key belongs to whichever header is above it."""
    for key in table if isinstance(table, Mapping) else ():
        if isinstance(key, str) and fold_name(key) in _KEYS:
            raise FormatError(
                f"{place}: {quote(key)} is a table option; "
                "move it to the top, above [effects] and [[milestones]]"
            )
