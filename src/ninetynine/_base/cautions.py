"""Warning of input that loads, but may not mean what its writer thought."""

import sys
import warnings


def caution(message: str) -> None:
    """Issue a ``UserWarning`` from the first caller outside the library."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(
        "ninetynine."
    ):
        frame = frame.f_back
    # With no registry, strangers' text is not remembered for good.
    warnings.warn_explicit(
        message, UserWarning, frame.f_code.co_filename, frame.f_lineno
    )
