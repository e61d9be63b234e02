"""What a language must supply, and how one is found."""

import functools
import importlib
from collections.abc import Callable, Mapping

import attrs

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import FormatError
from ninetynine._words import languages


@attrs.frozen(kw_only=True)
class Catalogue:
    # A phrase is a format string. A tuple holds the forms of one that has a {count}.
    phrases: Mapping[str, str | tuple[str, ...]]
    # Which of those forms a count takes.
    plural: Callable[[int], int]
    # More ways to type the words of a move, by the key of the phrase.
    synonyms: Mapping[str, tuple[str, ...]]
    digits: str = "0123456789"
    right_to_left: bool = False


@functools.cache
def catalogues() -> dict[str, Catalogue]:
    import pkgutil  # Slow to import, and needed once.

    return {
        module.name: importlib.import_module(
            f"{languages.__name__}.{module.name}"
        ).CATALOGUE
        for module in pkgutil.iter_modules(languages.__path__)
    }


def catalogue_for(lang: str) -> Catalogue:
    """Find a language by its code; ``"fa-IR"`` is ``"fa"``."""
    code = require("lang", lang, str).lower().replace("_", "-").partition("-")[0]
    if code not in catalogues():
        raise FormatError(
            f"unknown language {quote(lang)}; choose from {', '.join(catalogues())}"
        )
    return catalogues()[code]
