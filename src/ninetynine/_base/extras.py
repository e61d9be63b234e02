"""Saying which extra to install."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into an error that names the extra to install."""
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f"{purpose} needs the '{extra}' extra: "
            f"install ninetynine[{extra}] ({error})",
            name=error.name,
        ) from error
