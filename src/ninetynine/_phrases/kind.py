"""One kind of phrase, which is one table of a language file."""

from typing import Any, NamedTuple


class Phrases(NamedTuple):
    about: str  # For a translator.
    en: dict[str, Any]
    fa: dict[str, Any]
