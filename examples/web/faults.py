"""Keeping a table open when a host's own rule fails, or its rows are damaged."""

import contextlib
import functools
import logging
import traceback
from collections.abc import Iterator

from messages import RefusedError

import ninetynine as nn

WORDS = {
    "en": {
        "rule_failed": "The house rule “{rule}” has a mistake in it.",
        "damaged": "Part of this table could not be loaded.",
    },
    "fa": {
        "rule_failed": "قانون خانگی «\u2068{rule}\u2069» خطا دارد.",
        "damaged": "بخشی از این میز خوانده نشد.",
    },
}


@contextlib.contextmanager
def guarding() -> Iterator[None]:
    """Turn a house rule's mistake into a refusal that names the rule."""
    try:
        yield
    except Exception as error:
        rule = nn.referee.rule_at_fault(error)
        if rule is None:
            raise
        log(f"The house rule {rule!r} failed")
        raise RefusedError("rule_failed", rule=rule) from None


def readable(state: nn.State) -> tuple[nn.State, RefusedError | None]:
    """If a house rule fails on a state, give the state without its code, and why."""
    try:
        with guarding():
            nn.view(state, None)
    except RefusedError as fault:
        return nn.from_json(nn.to_json(state), nn.State), fault
    return state, None


def damaged(table_id: str) -> RefusedError:
    log(f"A stored row of the table {table_id} does not load")
    return RefusedError("damaged")


def fault_in_words(fault: Exception, lang: str) -> str:
    """Say why a table can be read, but not played."""
    if isinstance(fault, nn.IllegalMoveError | nn.RulesError):
        return nn.describe(fault, lang=lang)
    assert isinstance(fault, RefusedError)
    return WORDS["fa" if lang == "fa" else "en"][str(fault)].format(**fault.facts)


def log(heading: str) -> None:
    """Log the exception in hand. Players never see it, as it may name a hidden card."""
    _log_once(f"{heading}\n{traceback.format_exc()}")


# One mistake can be met at each of a game's moves, and at each try of a bot.
_log_once = functools.lru_cache(maxsize=100)(logging.error)
