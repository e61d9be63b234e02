"""Rule files, as people save and type them."""

import os
import re

from ninetynine._base.errors import FormatError
from ninetynine._base.files import naming_file, read_text
from ninetynine._base.lenient_toml import parse_toml
from ninetynine._base.spelling import UNSEEN, as_number, fold, plain_numbers
from ninetynine._json.api import check_version, from_dict
from ninetynine._json.text import parse_json
from ninetynine._rules.rules import Rules


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read a ``.toml`` or ``.json`` rule file.

    >>> nn.load_rules("examples/house_rules.toml").tokens
    5

    Raises:
        FormatError: If the file cannot be read as rules.
        RulesError: If its rules cannot be played. Both name the file and the key.
        OSError: If it cannot be opened.
    """
    with naming_file(path) as name:
        suffix = os.path.splitext(name)[1].lower()  # noqa: PTH122 (slow to import)
        if suffix not in (".toml", ".json"):
            raise FormatError("a rule file's name must end in .toml or .json")
        text = read_text(name)
        if suffix == ".json":
            return from_dict(parse_json(_as_strict_json(text)), Rules)
        data = parse_toml(text)
        # TOML is never a save, so a version does not ask for every key.
        for key in [key for key in data if fold(key) == "version"]:
            check_version(as_number(data.pop(key)))
        return from_dict(data, Rules)


def _as_strict_json(text: str) -> str:
    """Mend what people type outside quotes. Every character keeps its column."""

    def mend(match: re.Match[str]) -> str:
        if match[0].startswith('"'):
            return match[0]
        return re.sub(f"[{UNSEEN}\xa0]", " ", plain_numbers(match[0])).lower()

    return re.sub(r'"(?:[^"\\\n]|\\.)*+"?|[^"]++', mend, text)
