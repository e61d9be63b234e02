"""A language as a value, its plural rules, and finding a built-in one."""

import functools
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias, final

import attrs

from ninetynine._base.arguments import quote, wrong_type
from ninetynine._base.errors import FormatError
from ninetynine._phrases import BASE, BUILT_IN_LANGUAGES

# By "table.key": a text, a tuple of texts, or pairs of a form's name and its text.
PhraseEntries: TypeAlias = tuple[tuple[str, Any], ...]

BASE_CODE: str = BASE["language"]["code"]
# Plural rules are in Unicode CLDR's notation.
CATEGORIES = ("zero", "one", "two", "few", "many")
_SPAN = r"[0-9]{1,9}(?:\.\.[0-9]{1,9})?"
_RELATION = rf"([nivwftce])(?:%([1-9][0-9]{{0,8}}))?(!?=)({_SPAN}(?:,{_SPAN})*)"


@final
@attrs.frozen(kw_only=True, cache_hash=True)
class Language:
    """The words of one language. Get one from :func:`load_language`.

    Every ``lang=`` takes one in place of a code. What it lacks comes from English.

    Attributes:
        code (str): Its tag, such as ``"es"`` or ``"zh-TW"``.
        name (str): Its name for itself.
        digits (str): Its ten digits, from zero.
        right_to_left (bool): Whether it is written from right to left.
    """

    code: str
    name: str
    digits: str = attrs.field(repr=False)
    right_to_left: bool = attrs.field(repr=False)
    _entries: PhraseEntries = attrs.field(repr=False)
    _by_key: dict[str, Any] = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_by_key", dict(self._entries))


def language_of(tables: Mapping[str, Mapping[str, Any]]) -> Language:
    """Make a language from the checked tables of a language file."""
    entries = [
        (f"{table}.{key}", _frozen(value))
        for table, values in tables.items()
        if table != "language"
        for key, value in values.items()
    ]
    about: dict[str, Any] = BASE["language"] | {"code": "und", "name": ""}
    about.update(tables.get("language", {}))
    return Language(**about, entries=tuple(sorted(entries)))


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        return tuple(sorted(value.items()))
    return tuple(value) if isinstance(value, list) else value


@functools.cache
def built_in() -> dict[str, Language]:
    """Give each built-in language by its code, with the one to fall back on first."""
    return {
        tables["language"]["code"]: language_of(tables) for tables in BUILT_IN_LANGUAGES
    }


def base_language() -> Language:
    return built_in()[BASE_CODE]


def find_language(lang: str | Language) -> Language:
    """Take a language as it is, or find one by its code, in any case or region."""
    if isinstance(lang, Language):
        return lang
    if not isinstance(lang, str):
        raise wrong_type("lang", "a code or a Language", lang)
    code = lang.lower().replace("_", "-").partition("-")[0]
    if code not in built_in():
        raise FormatError(
            f"unknown language {quote(lang)}; choose from {', '.join(built_in())}, "
            "or load a language file"
        )
    return built_in()[code]


class _Relation(NamedTuple):
    is_the_count: bool  # The other operands are 0 for a whole number.
    modulus: int | None
    is_negated: bool
    spans: list[range]

    def holds(self, count: int) -> bool:
        count = count if self.is_the_count else 0
        value = count % self.modulus if self.modulus else count
        return any(value in span for span in self.spans) != self.is_negated


def holds(rule: str, count: int) -> bool:
    """Tell whether a rule such as ``n % 10 = 1 and n % 100 != 11`` takes a count."""
    return any(all(each.holds(abs(count)) for each in part) for part in read_rule(rule))


@functools.lru_cache(maxsize=64)
def read_rule(rule: str) -> list[list[_Relation]]:
    parts = rule.partition("@")[0].split("or")  # CLDR's samples follow the rule.
    return [[*map(_read_relation, part.split("and"))] for part in parts]


def _read_relation(text: str) -> _Relation:
    match = re.fullmatch(_RELATION, "".join(text.split()))
    if match is None:
        raise FormatError(
            f"bad condition {quote(text.strip())}; write one such as 'n = 1', "
            "'n % 10 = 2..4' or 'n % 100 != 11,12', joined by 'and' and 'or'"
        )
    ends = [span.split("..") for span in match[4].split(",")]
    spans = [range(int(end[0]), int(end[-1]) + 1) for end in ends]
    modulus = int(match[2]) if match[2] else None
    return _Relation(match[1] in "ni", modulus, match[3] == "!=", spans)
