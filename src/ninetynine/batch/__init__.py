"""Many games at once, in arrays, by a compiled kernel. It needs the ``batch`` extra."""

import typing as _typing

from ninetynine._base.extras import needing as _needing

with _needing("batch", "ninetynine.batch"):
    import numpy as _numpy  # noqa: F401

__all__ = ["Games"]

if _typing.TYPE_CHECKING:
    from ninetynine.batch._games import Games
else:

    def __getattr__(name: str) -> object:
        # The environments share this package's encoding, and must not need numba.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with _needing("batch", "ninetynine.batch"):
            from ninetynine.batch import _games
        return getattr(_games, name)
