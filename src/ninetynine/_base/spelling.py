"""Evening out the many ways in which people type the same thing."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from ninetynine._base.arguments import quote, require, wrong_type
from ninetynine._base.errors import FormatError
from ninetynine._base.problems import hinted, problem

_DASHES = "[\u2010-\u2015\N{MINUS SIGN}]"
_FULL_WIDTH = {0xFF01 + offset: 0x21 + offset for offset in range(94)}
_LOOK_ALIKES = _FULL_WIDTH | str.maketrans(
    {
        "\N{MULTIPLICATION SIGN}": "x",
        "\N{HORIZONTAL ELLIPSIS}": "...",
        "\N{ARABIC LETTER YEH}": "\N{ARABIC LETTER FARSI YEH}",
        "\N{ARABIC LETTER ALEF MAKSURA}": "\N{ARABIC LETTER FARSI YEH}",
        "\N{ARABIC LETTER KAF}": "\N{ARABIC LETTER KEHEH}",
        "\N{ARABIC LETTER ALEF WITH MADDA ABOVE}": "\N{ARABIC LETTER ALEF}",
    }
)
# Direction marks and emoji selectors come along unseen with edited or pasted text.
UNSEEN = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff"
# Joiners, short vowels and the stretching stroke change no word's meaning.
_OPTIONAL = f"[{UNSEEN}\u200c\u200d\u0640\u064b-\u0652]"
# Normalising is quadratic in a run of combining marks, so it is done in pieces. No
# spelling that anyone means is longer than one piece.
_PIECE = 256


def plain_numbers(text: str) -> str:
    """Give any script's digits, and any dash, in ASCII. The length does not change."""
    if text.isascii():
        return text
    text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    return re.sub(_DASHES, "-", text.replace("＋", "+").replace("－", "-"))


def fold(text: str) -> str:
    """Give lower case, ASCII digits and signs, and single spaces."""
    if not text.isascii():
        text = re.sub(_OPTIONAL, "", text)
        pieces = (text[n : n + _PIECE] for n in range(0, len(text), _PIECE))
        text = "".join(unicodedata.normalize("NFC", piece) for piece in pieces)
        text = plain_numbers(text).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


def fold_name(text: str) -> str:
    """Turn ``"Hand Size"`` or ``"hand-size"`` into ``"hand_size"``."""
    return re.sub("[ _-]+", "_", fold(text))


def suggest(word: str, known: Collection[str]) -> str:
    """End an error about a misspelt word with the nearest right one."""
    if nearest := nearest_word(fold_name(word[:100]), known):
        return problem("did_you_mean", word=quote(nearest))
    return problem("choose_from", words=", ".join(known))


def unknown(kind: str, word: str, known: Collection[str]) -> str:
    """Say that a key, value, preset or action is unknown, and what was meant."""
    place = {"key": word[:100]} if kind == "key" else {}
    return hinted(
        problem(f"unknown_{kind}", word=quote(word), **place), suggest(word, known)
    )


def given_twice(key: str, first: object, second: object, word: str = "") -> str:
    """Say that two spellings mean one key."""
    spellings = {"first": quote(str(first)), "second": quote(str(second))}
    return problem("twice_as", word=word or key, key=key, **spellings)


def nearest_word(word: str, known: Collection[str]) -> str | None:
    import difflib  # Only errors need it.

    return next(iter(difflib.get_close_matches(word, known, n=1)), None)


def read_table(name: str, data: object, known: Collection[str]) -> dict[str, Any]:
    """Give a table with each key in its one spelling."""
    if not isinstance(data, Mapping):
        raise wrong_type(name, problem("table"), data)
    table: dict[str, object] = {}
    first: dict[str, str] = {}
    for spelling, value in data.items():
        key = fold_name(require(problem("the_key"), spelling, str))
        if key not in known:
            raise FormatError(unknown("key", spelling, known))
        if key in table:
            raise FormatError(given_twice(key, first[key], spelling))
        table[key], first[key] = value, spelling
    return table


def as_number(value: object) -> object:
    """Take ``5.0``, and a number in quotes: JSON's only way to hold Persian digits."""
    if isinstance(value, str):
        match = re.fullmatch(r"([-+]?[0-9]{1,20})(\.0+)?", fold(value))
        return int(match[1]) if match else value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def as_switch(value: object) -> object:
    """Take ``"true"`` and ``"False"`` in quotes too."""
    if isinstance(value, str):
        return {"true": True, "false": False}.get(fold(value), value)
    return value
