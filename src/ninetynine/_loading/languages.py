"""Reading a translator's file. It is data, so all that it can get wrong is checked."""

import os
import re
import string
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from ninetynine._base.arguments import inside, quote
from ninetynine._base.errors import FormatError
from ninetynine._base.files import naming_file, read_text
from ninetynine._base.spelling import as_switch, fold, fold_name, read_table
from ninetynine._phrases import BASE, BUILT_IN_LANGUAGES
from ninetynine._rule_files.lenient_toml import parse_toml
from ninetynine._rules.card_grammar import read_card_name
from ninetynine._words.language import (
    CATEGORIES,
    Language,
    find_language,
    language_of,
    read_rule,
)
from ninetynine._words.voice import COUNTED, own_key

MAX_PHRASE_LENGTH = 1_000
_MAX_WORD_LENGTH = 64
_MOST_SYNONYMS = 32
# Phrases go inside phrases, so repeats would multiply.
_MOST_REPEATS = 3
_CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ufffe\uffff]"
_WORD_TABLES = ("rank", "suit", "word")
_NAMES = ("terminal.person", "terminal.bot")


def load_language(path: str | os.PathLike[str]) -> Language:
    """Read a language from a TOML file, which ``ninetynine language en`` begins.

    >>> spanish = nn.load_language("examples/languages/es.toml")
    >>> nn.describe(nn.Play("QH"), lang=spanish)
    'Juega la reina de corazones.'

    Raises:
        FormatError: If the file is at fault. It names the file, the key and the cause.
        OSError: If it cannot be opened.
    """
    with naming_file(path) as name:
        given = read_table("the file", parse_toml(read_text(name)), ["base", *BASE])
        tables = _tables_of(given.pop("base")) if "base" in given else {}
        # In this order, the plural rules and genders are known before any phrase.
        for table in sorted(given, key=lambda name: name not in ("plural", "gender")):
            read = _read_section(table, given[table], tables)
            tables[table] = tables.get(table, {}) | read
        return language_of(tables)


def _tables_of(base: object) -> dict[str, dict[str, Any]]:
    with inside("base"):
        code = find_language(_text(base)).code
    return next(
        dict(each) for each in BUILT_IN_LANGUAGES if each["language"]["code"] == code
    )


def placeholders(phrase: str | dict[str, str]) -> list[str]:
    text = phrase if isinstance(phrase, str) else phrase["other"]
    return [name for _, name, _, _ in string.Formatter().parse(text) if name]


def _read_section(table: str, data: object, earlier: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise FormatError(f"{table} must be a table, written [{table}]")
    with inside(table):
        if table == "named":
            given = _by_name(data, read_card_name)
        elif table == "own":
            given = _by_name(data, own_key)
        else:
            given = read_table(table, data, _keys_of(table))
    values = {}
    for key, value in given.items():
        with inside(f"{table}.{key}"):
            values[key] = _read_value(table, key, value, earlier)
    return values


def _by_name(data: dict[str, object], spell: Callable[[str], str]) -> dict[str, object]:
    given = {spell(name): value for name, value in data.items()}
    if len(given) < len(data):
        [(name, _)] = Counter(map(spell, data)).most_common(1)
        raise FormatError(f"{quote(name)} is given twice")
    return given


def _keys_of(table: str) -> Collection[str]:
    if table == "typed":
        return [key for each in _WORD_TABLES for key in BASE[each]]
    if table == "plural":
        return (*CATEGORIES, "other")
    return BASE["article" if table == "gender" else table]


def _read_value(table: str, key: str, value: object, earlier: dict[str, Any]) -> object:
    match table:
        case "language":
            return _read_fact(key, value)
        case "plural" if key == "other":
            if _text(value).partition("@")[0].strip():
                raise FormatError("it takes all the other numbers, and no condition")
            return value
        case "plural":
            read_rule(_text(value))
            return value
        case "gender":
            return fold_name(_word(value))
        case "named":
            return _word(value)
        case "own":
            if isinstance(value, dict):
                raise FormatError("a text with a full stop in it goes in quotes")
            text = " ".join(_text(value).split()) or _word(value)
            # Any other braces make it a note, whose braces are only text.
            rest, count = re.subn("{(name|option)}", "", key)
            is_a_phrase = count and not re.search("[{}]", rest)
            return (
                _phrase(text, [*dict.fromkeys(placeholders(key))])
                if is_a_phrase
                else text
            )
        case "typed":
            words = value if isinstance(value, list) else [value]
            if len(words) > _MOST_SYNONYMS:
                raise FormatError(f"give at most {_MOST_SYNONYMS} words")
            return [*map(_word, words)]
    if table in _WORD_TABLES or f"{table}.{key}" in _NAMES:
        return _phrase(_word(value), [])
    allowed = placeholders(BASE[table][key])
    if isinstance(value, dict):
        return _read_forms(value, allowed, earlier)
    return _phrase(_text(value), allowed)


def _read_fact(key: str, value: object) -> object:
    if key == "right_to_left":
        if not isinstance(as_switch(value), bool):
            raise FormatError(f"expected true or false, not {quote(value)}")
        return as_switch(value)
    text = _word(value)
    if key == "digits" and not len(text) == len(set(text)) == 10:
        raise FormatError(f"expected ten different digits, not {quote(text)}")
    if key == "code" and not re.fullmatch("[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*", text):
        raise FormatError(f"expected a tag such as 'es' or 'zh-TW', not {quote(text)}")
    return text.replace("_", "-") if key == "code" else text


def _read_forms(
    data: dict[str, object], allowed: list[str], earlier: dict[str, Any]
) -> dict[str, str]:
    known = ["other"]
    if any(name in COUNTED for name in allowed):
        known += earlier.get("plural") or BASE["plural"]
    if "card" in allowed or "suit" in allowed:
        known += earlier.get("gender", {}).values()
    forms = read_table("the forms", data, dict.fromkeys(known))
    if "other" not in forms:
        raise FormatError("the form 'other' is missing")
    return {name: _phrase(_text(text), allowed) for name, text in forms.items()}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise FormatError(f"expected text in quotes, not {quote(value)}")
    if len(value) > MAX_PHRASE_LENGTH:
        raise FormatError(f"a phrase has at most {MAX_PHRASE_LENGTH:,} characters")
    if re.search(_CONTROL, value):
        raise FormatError(f"it has a control character: {quote(value)}")
    return value


def _word(value: object) -> str:
    word = _text(value).strip()
    if not fold(word) or "\n" in word or len(word) > _MAX_WORD_LENGTH:
        raise FormatError(
            f"expected one line of 1 to {_MAX_WORD_LENGTH} letters, not {quote(value)}"
        )
    return word


def _phrase(text: str, allowed: list[str]) -> str:
    """Allow a phrase its own bare placeholders, and no other power of str.format."""
    try:
        fields = [each[1:] for each in string.Formatter().parse(text)]
    except ValueError:
        raise FormatError(
            f"a brace is not closed in {quote(text)}; write {{{{ for a plain one"
        ) from None
    for name, spec, conversion in fields:
        if name is not None and (name not in allowed or spec or conversion):
            written = name + (f"!{conversion}" if conversion else "")
            written += f":{spec}" if spec else ""
            choices = ", ".join(f"{{{each}}}" for each in allowed) or "none"
            raise FormatError(
                f"unknown placeholder {quote(f'{{{written}}}')}; it may use {choices}"
            )
        if name and placeholders(text).count(name) > _MOST_REPEATS:
            raise FormatError(f"{{{name}}} is used over {_MOST_REPEATS} times")
    return text
