"""Warning of what loads but is probably not meant: the manual's cautions."""

import contextlib
import sys
import warnings
from collections.abc import Iterator
from contextvars import ContextVar

_COLLECTED: ContextVar[list[str] | None] = ContextVar("cautions", default=None)


@contextlib.contextmanager
def collecting_cautions() -> Iterator[list[str]]:
    """Keep them in a list. Unlike catching warnings, this is safe under threads."""
    collected: list[str] = []
    token = _COLLECTED.set(collected)
    try:
        yield collected
    finally:
        _COLLECTED.reset(token)


def caution(message: str) -> None:
    """Issue a ``UserWarning`` from the first caller outside the library."""
    if (collected := _COLLECTED.get()) is not None:
        collected.append(message)
        return
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(
        "ninetynine."
    ):
        frame = frame.f_back
    # With no registry, strangers' text is not remembered for good.
    warnings.warn_explicit(
        message, UserWarning, frame.f_code.co_filename, frame.f_lineno
    )
