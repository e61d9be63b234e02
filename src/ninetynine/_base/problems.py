"""Messages about bad rules, which remember their phrase and their place."""

import re
from typing import Any

from ninetynine._phrases import BASE


class Problem(str):
    """An English message that remembers its phrase, so that it can be translated."""

    __slots__ = ("phrase", "values")
    phrase: str
    values: dict[str, Any]


def problem(phrase: str, /, **values: str | int) -> Problem:
    """Fill in a phrase. A value may be a problem too, and ``key`` names the place."""
    texts = {k: f"{v:,}" if isinstance(v, int) else v for k, v in values.items()}
    made = Problem(BASE["problem"][phrase].format(**texts))
    made.phrase, made.values = phrase, values
    return made


def at(place: str, message: str) -> str:
    return problem("at", place=place, problem=message) if place else message


def hinted(message: str, hint: str) -> Problem:
    return problem("hinted", problem=message, hint=hint)


def message_of(error: Exception) -> str:
    """Give ``str(error)``, but as the problem that it was made from, if it was."""
    is_problem = len(error.args) == 1 and isinstance(error.args[0], Problem)
    return error.args[0] if is_problem else str(error)


def key_of(message: object) -> str | None:
    if not isinstance(message, Problem):
        return None
    values = message.values
    if message.phrase in ("at", "in_file", "hinted"):
        parts = values.get("place"), key_of(values["problem"])
        return ".".join(filter(None, parts)) or None
    name = values.get("name")
    is_key = type(name) is str and re.fullmatch(r"[\w.\[\]]+", name)
    return name if is_key else values.get("key")
