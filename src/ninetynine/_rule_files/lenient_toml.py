"""TOML as people type it. It is mended first, and errors point into what was typed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ninetynine._base.arguments import quote
from ninetynine._base.errors import FormatError
from ninetynine._base.files import MAX_DEPTH, TOO_DEEP
from ninetynine._base.problems import problem
from ninetynine._base.spelling import UNSEEN, plain_numbers
from ninetynine._rule_files.toml_errors import what_to_change

_BLANK = rf"\t \xa0\u2000-\u200a\u200c\u200d\u202f\u3000{UNSEEN}"
_BARE = r"""[^\n"'#=\[\]{},]"""
# A closing quote is optional, so that no text is ever scanned twice.
_PIECE = rf"""(?mx)
    (?P<kept>
        \"\"\"(?:[^"\\]|\\[\s\S]|"(?!""))*+"{{0,5}} | '''(?:[^']|'(?!''))*+'{{0,5}}
        | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'? | \#.*
    )
    | (?P<opening>^[{_BLANK}]*+\[\[?)(?P<header>{_BARE}++)(?=\])
    | (?P<bare>{_BARE}++)(?P<is_key>(?==))?
    | [\s\S]
"""
# tomllib's time is quadratic in the parts of one key, and each part costs it a table.
_DEEP_KEY = rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}"""  # noqa: E501
_MOST_DOTS = 5_000


def parse_toml(text: str, expected: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Read TOML. For errors, ``expected`` says what some keys take other than text."""
    import tomllib  # Slow to import, and rarely needed.

    # A last line end makes tomllib give a line number for a fault on the last line.
    text += "\n"
    pieces = [(mended, typed[0] in "\"'#") for typed, mended in _pieces(text)]
    strict = "".join(piece for piece, _ in pieces)
    # A string or a comment counts as one part of a key, whatever dots it holds.
    keys = "".join("_" if is_kept else piece for piece, is_kept in pieces)
    if re.search(_DEEP_KEY, keys):
        raise FormatError(TOO_DEEP)
    try:
        return tomllib.loads(strict)
    except tomllib.TOMLDecodeError as error:
        raise FormatError(_explain(error, text, strict, expected or {})) from None
    except ValueError:
        raise FormatError(problem("too_many_digits")) from None
    except RecursionError:
        raise FormatError(TOO_DEEP) from None


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Yield each piece as typed, and as strict TOML has it."""
    dots = 0
    for match in re.finditer(_PIECE, text):
        dots += 0 if match["kept"] else match[0].count(".")
        if dots > _MOST_DOTS:
            raise FormatError(problem("too_many_dots", most=_MOST_DOTS))
        if match["header"]:
            yield match[0], _plain(match["opening"]) + _as_key(match["header"])
        elif match["is_key"] is not None:
            yield match[0], _as_key(match[0])
        elif match["bare"]:
            yield match[0], _as_value(match[0])
        else:
            yield match[0], match[0]


def _plain(text: str) -> str:
    """Turn odd spaces and unseen marks into spaces, and odd digits into plain ones."""
    return text if text.isascii() else re.sub(f"[{_BLANK}]", " ", plain_numbers(text))


def _as_key(text: str) -> str:
    """Quote what TOML allows only in quotes: ``hand size``, ``K♠``, ``شاه``."""
    parts = []
    for part in text.split("."):
        blanked = _plain(part)
        start, end = len(blanked) - len(blanked.lstrip()), len(blanked.rstrip())
        is_strict = re.fullmatch("[A-Za-z0-9_-]*", blanked[start:end])
        parts.append(blanked if is_strict else f"'{part[start:end]}'")
    return ".".join(parts)


def _as_value(text: str) -> str:
    # A mark may stand between a sign and its digits, where a space may not.
    text = _plain(text if text.isascii() else re.sub(f"[{UNSEEN}]", "", text))
    return text.lower() if text.strip().lower() in ("true", "false") else text


def _explain(
    error: ValueError, text: str, strict: str, expected: Mapping[str, str]
) -> str:
    """Say what to change after a usual mistake, or else pass on tomllib's words."""
    lines = text.rstrip("\n").split("\n")
    cause, _, place = str(error).rpartition(" (at ")
    number, column = len(lines), len(lines[-1]) + 1
    match = re.match(r"line (\d+), column (\d+)", place)
    if match and int(match[1]) <= number:
        number = int(match[1])
        column = _column_as_typed(text, strict, number, int(match[2]))
    if advice := what_to_change(lines, number, column, cause, expected):
        return advice
    line = quote(lines[number - 1].strip())
    return problem(
        "broken_toml", cause=cause[-200:], line=number, column=column, text=line
    )


def _column_as_typed(text: str, strict: str, line: int, column: int) -> int:
    left = sum(len(each) + 1 for each in strict.split("\n")[: line - 1]) + column - 1
    offset = 0
    for typed, mended in _pieces(text):
        if left < len(mended):
            is_dropped = len(typed) > len(mended) and not re.search("['\"]", mended)
            seen = [n for n, c in enumerate(typed) if not re.match(f"[{UNSEEN}]", c)]
            offset += seen[left] if is_dropped else min(left, len(typed) - 1)
            break
        left -= len(mended)
        offset += len(typed)
    return offset - text.rfind("\n", 0, offset)
