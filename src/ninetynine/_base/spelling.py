"""Evening out the many ways in which people type the same thing."""

import re
import unicodedata
from collections.abc import Collection

from ninetynine._base.arguments import quote

_PERSIAN_DIGITS = "۰۱۲۳۴۵۶۷۸۹"
_ARABIC_DIGITS = "٠١٢٣٤٥٦٧٨٩"
_DASHES = "\N{MINUS SIGN}\N{EN DASH}\N{HYPHEN}\N{NON-BREAKING HYPHEN}"

PLAIN_NUMBERS = str.maketrans(
    _PERSIAN_DIGITS + _ARABIC_DIGITS + _DASHES, "0123456789" * 2 + "-" * len(_DASHES)
)
_LOOK_ALIKES = str.maketrans(
    {
        "\N{MULTIPLICATION SIGN}": "x",
        "\N{ARABIC LETTER YEH}": "\N{ARABIC LETTER FARSI YEH}",
        "\N{ARABIC LETTER ALEF MAKSURA}": "\N{ARABIC LETTER FARSI YEH}",
        "\N{ARABIC LETTER KAF}": "\N{ARABIC LETTER KEHEH}",
        "\N{ARABIC LETTER ALEF WITH MADDA ABOVE}": "\N{ARABIC LETTER ALEF}",
    }
)
# Joiners, direction marks and emoji selectors come along unseen with pasted text.
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufe0e\ufe0f\ufeff]")


def fold(text: str) -> str:
    """Give lower case, ASCII digits and signs, and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
        text = text.translate(PLAIN_NUMBERS).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


def fold_name(text: str) -> str:
    """Turn ``"Hand Size"`` or ``"hand-size"`` into ``"hand_size"``."""
    return re.sub("[ _-]+", "_", fold(text))


def suggest(word: str, known: Collection[str]) -> str:
    """End an error about a misspelt word with the nearest right one."""
    import difflib  # Only errors need it.

    nearest = difflib.get_close_matches(fold_name(word[:100]), known, n=1)
    if nearest:
        return f"did you mean {quote(nearest[0])}?"
    return f"choose from {', '.join(known)}"
