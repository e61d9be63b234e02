"""Tables of keys and values, as people type them."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ninetynine._base.arguments import quote, require, wrong_type
from ninetynine._base.errors import FormatError
from ninetynine._base.spelling import fold, fold_name, suggest


def read_table(name: str, data: object, known: Collection[str]) -> dict[str, Any]:
    """Give a table with each key in its one spelling."""
    if not isinstance(data, Mapping):
        raise wrong_type(name, "a table of keys and values", data)
    table: dict[str, object] = {}
    for spelling, value in data.items():
        key = fold_name(require("a key", spelling, str))
        if key not in known:
            raise FormatError(f"unknown key {quote(spelling)}; {suggest(key, known)}")
        if key in table:
            raise FormatError(f"{key} is given twice, once as {quote(spelling)}")
        table[key] = value
    return table


def as_number(value: object) -> object:
    """Take ``5.0``, and a number in quotes: JSON's only way to hold Persian digits."""
    if isinstance(value, str):
        match = re.fullmatch(r"([-+]?[0-9]{1,20})(\.0+)?", fold(value))
        return int(match[1]) if match else value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def as_switch(value: object) -> object:
    """Take ``"true"`` and ``"False"`` in quotes too."""
    if isinstance(value, str):
        return {"true": True, "false": False}.get(fold(value), value)
    return value
