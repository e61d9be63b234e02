"""Rule files, as people save and type them."""

import os
import re

from ninetynine._base.arguments import quote, wrong_type
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.spelling import PLAIN_NUMBERS
from ninetynine._json.api import from_dict
from ninetynine._json.text import (
    MAX_DEPTH,
    MAX_VALUE_BYTES,
    TOO_DEEP,
    decode,
    parse_json,
)
from ninetynine._rules.rules import Rules

_UNQUOTED_KEY = r"(?m)^[ \t]*+([^\n\"'#=\[\]{},.]++)="
_WELL_BEGUN_VALUE = r"""["'\[{]|(?i:true|false)$|[-+]?\d+$"""
# tomllib takes quadratic time over a key with very many dots.
_DEEP_KEY = rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}"""  # noqa: E501


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read a ``.toml`` or ``.json`` rule file.

    >>> nn.load_rules("examples/house_rules.toml").tokens
    5

    Raises:
        FormatError: If the file cannot be read as rules.
        RulesError: If its rules cannot be played. Both name the file and the key.
        OSError: If it cannot be opened.
    """
    from pathlib import Path  # Slow to import, and rarely needed.

    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "a path", path)
    file = Path(path)
    try:
        suffix = file.suffix.lower()
        if suffix not in (".toml", ".json"):
            raise FormatError("a rule file's name must end in .toml or .json")
        with file.open("rb") as stream:
            text = decode(stream.read(MAX_VALUE_BYTES + 1), MAX_VALUE_BYTES)
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        data = _parse_toml(text) if suffix == ".toml" else _parse_typed_json(text)
        return from_dict(data, Rules)
    except (FormatError, RulesError) as error:
        raise type(error)(f"{file}: {error}") from None


def _parse_typed_json(text: str) -> object:
    # No value in a rule file is free text, so the whole file can be translated.
    return parse_json(text.translate(PLAIN_NUMBERS))


def _parse_toml(text: str) -> object:
    import tomllib  # Slow to import, and rarely needed.

    if re.search(_DEEP_KEY, text):
        raise FormatError(TOO_DEEP)
    # A last line end makes tomllib give a line number for a fault on the last line.
    text += "\n"
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_as_strict_toml(text))
    except tomllib.TOMLDecodeError as error:
        raise FormatError(f"broken TOML: {_explain(error, text)}") from None
    except ValueError:
        raise FormatError("broken TOML: a number has too many digits") from None
    except RecursionError:
        raise FormatError(TOO_DEEP) from None


def _explain(error: ValueError, text: str) -> str:
    """Give tomllib's complaint, the line at fault, and the usual cure if it fits."""
    lines = text.rstrip("\n").split("\n")
    problem = str(error).replace("(at end of document)", f"(at line {len(lines)})")
    number = int(re.findall(r"at line ([0-9]+)", problem)[-1])
    line = lines[min(number, len(lines)) - 1].strip()
    explanation = f"{problem[-200:]}: {quote(line)}"
    value = line.partition("#")[0].partition("=")[2].strip()
    if value and not re.match(_WELL_BEGUN_VALUE, value):
        explanation += '; put text in straight quotes, as in K = "+10 or -10"'
    return explanation


def _as_strict_toml(text: str) -> str:
    """Mend what TOML allows only in quotes: ``hand size =``, ``K♠ =``, ``= ۵``."""
    text = text.translate(PLAIN_NUMBERS).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(_UNQUOTED_KEY, lambda match: f"'{match[1].strip()}' =", text)
