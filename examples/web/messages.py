"""Reading what a page sends, and saying why it is refused."""

import json
import logging
import sqlite3
from typing import TypeVar

import ninetynine as nn

T = TypeVar("T")

MOST_MESSAGE_BYTES = 4_096


class RefusedError(Exception):
    """A request that is turned down, by a code that the page has words for."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.facts = facts


REFUSALS = (RefusedError, nn.NinetyNineError, sqlite3.Error)


def read_message(content: bytes, most: int = MOST_MESSAGE_BYTES) -> dict[str, object]:
    if len(content) > most:
        raise RefusedError("too_large")
    try:
        message = json.loads(content)
    except (ValueError, RecursionError):
        raise RefusedError("malformed") from None
    if not isinstance(message, dict):
        raise RefusedError("malformed")
    return message


def take(
    message: dict[str, object], key: str, cls: type[T], default: T | None = None
) -> T:
    value = message.get(key, default)
    if type(value) is not cls:
        raise RefusedError("malformed")
    return value


def explain(error: Exception, lang: str) -> dict[str, object]:
    if isinstance(error, nn.IllegalMoveError):
        return {"code": error.code, "text": nn.describe(error, lang=lang)}
    if isinstance(error, sqlite3.Error):
        logging.error("The database failed: %s", error)
        return {"code": "not_stored"}
    if isinstance(error, RefusedError):
        return {"code": str(error), **error.facts}
    code = "bad_table" if isinstance(error, nn.RulesError) else "malformed"
    return {"code": code, "detail": str(error)}
