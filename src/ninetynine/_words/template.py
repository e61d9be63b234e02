"""Writing a language as a commented file, for a translator to start from."""

import json
import textwrap
from collections.abc import Iterator

from ninetynine._words.language import Language
from ninetynine._words.languages import BASE

_INTRODUCTION = """\
A language for ninetynine. Translate the text in quotes, save the file as UTF-8, and \
try it with: ninetynine play --lang FILE.toml
Any line may be left out; English then fills in. A phrase may use the placeholders \
(in braces) that its English has, in any order. One with a number may be a table of \
plural forms, and one with a card may be a table by gender; either needs 'other'."""

_NOTES = {
    "language": "Its tag, its own name, its digits from zero, and its direction.",
    "plural": (
        "When a number n takes the forms zero, one, two, few and many, in Unicode "
        "CLDR's notation. All other numbers take 'other'. Russian has, for example, "
        'few = "n % 10 = 2..4 and n % 100 != 12..14".'
    ),
    "rank": "The ranks, as they stand alone.",
    "article": (
        "Each rank as it stands in a sentence, with its article or in its case. "
        "'number' is for a named card such as 7, and 'named' for any other."
    ),
    "gender": (
        'A word of your choice for any key of [article], such as queen = "feminine". '
        "A phrase with a card can then have a form of that name."
    ),
    "suit": "The suits.",
    "named": 'Names for named cards and counters, such as hold = "pausa".',
    "common": "Parts of other phrases.",
    "effect": "What a card does. Each follows the card's name.",
    "move": "Moves, as they are offered.",
    "button": "Short labels for moves.",
    "event": "What has happened.",
    "reason": "Why tokens were paid.",
    "error": "Why a move is refused.",
    "table": "The table as a player sees it.",
    "advice": "Hints and reviews.",
    "sheet": "The rules sheet.",
    "option": "The rules sheet's line for each option.",
    "title": "Each preset's title.",
    "summary": "Each preset in one line.",
    "word": "The words of typed moves and commands. The built-in ones always work too.",
    "typed": 'More ways to type a rank, a suit or a word, such as queen = ["dama"].',
    "terminal": "The terminal game.",
    "setting": "Each option's title, on a form.",
    "help": "What each option means.",
    "choice": "The label of each value that an option can have.",
    "change": "How rules differ from a preset, and the comments in a rule file.",
    "problem": "What is wrong with a rule file or a form. These go inside each other.",
}
_FIXED_TABLES = BASE.keys() - {"language", "plural", "gender", "named", "typed"}


def template(language: Language) -> str:
    lines = [*_comment(_INTRODUCTION)]
    for table in BASE:
        lines += ["", *_comment(_NOTES[table]), f"[{table}]"]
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
        name = key if key.isascii() and "+" not in key else _value(key)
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
