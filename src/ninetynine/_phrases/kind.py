"""One kind of phrase, which is one table of a language file."""

from typing import Any


class Phrases:
    def __init__(self, about: str) -> None:
        self.about = about  # For a translator.
        self.en: dict[str, Any] = {}
        self.fa: dict[str, Any] = {}
