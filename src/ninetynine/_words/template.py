"""Writing a language as a commented file, for a translator to start from."""

import json
import re
import textwrap
from collections.abc import Iterator

from ninetynine._phrases import BASE, KINDS
from ninetynine._words.language import Language

_INTRODUCTION = """\
A language for ninetynine. Translate the text in quotes, save the file as UTF-8, and \
try it with: ninetynine play --lang FILE.toml
Any line may be left out; English then fills in. A phrase may use the placeholders \
(in braces) that its English has, in any order. One with a number may be a table of \
plural forms, and one with a card may be a table by gender; either needs 'other'."""

_FIXED_TABLES = BASE.keys() - {"language", "plural", "gender", "named", "own", "typed"}


def template(language: Language) -> str:
    lines = [*_comment(_INTRODUCTION)]
    for table in BASE:
        lines += ["", *_comment(KINDS[table].about), f"[{table}]"]
        lines += _lines(language, table)
    return "\n".join(lines)


def _comment(text: str) -> Iterator[str]:
    for paragraph in text.splitlines():
        yield from (f"# {line}" for line in textwrap.wrap(paragraph, 86))


def _lines(language: Language, table: str) -> Iterator[str]:
    if table == "language":
        for key in BASE[table]:
            yield f"{key} = {_value(getattr(language, key) or BASE[table][key])}"
        return
    own = {
        key.partition(".")[2]: value
        for key, value in language._entries
        if key.startswith(f"{table}.")
    }
    for key in BASE[table] if table in _FIXED_TABLES else own:
        name = key if re.fullmatch("[a-z0-9_-]+", key) else _value(key)
        if key not in own:
            yield f"# {name} = {_value(BASE[table][key])}"
        elif isinstance(own[key], tuple) and table != "typed":
            yield f"{name} = {_value(dict(own[key]))}"
        else:
            yield f"{name} = {_value(own[key])}"


def _value(value: object) -> str:
    """Write a TOML value. Its strings, lists and booleans are JSON's."""
    if isinstance(value, dict):
        forms = (f"{key} = {_value(text)}" for key, text in value.items())
        return f"{{ {', '.join(forms)} }}"
    return json.dumps(value, ensure_ascii=False)
