"""Rule files, as people save and type them."""

import os
import re

from ninetynine._base.arguments import require
from ninetynine._base.errors import FormatError
from ninetynine._base.files import as_text, naming_file, read_text
from ninetynine._base.problems import problem
from ninetynine._base.spelling import UNSEEN, as_number, fold, plain_numbers
from ninetynine._base.warning import caution, collecting_cautions
from ninetynine._json.api import as_object, check_version, read_stored
from ninetynine._json.text import parse_json
from ninetynine._rule_files.cautions import cautions_about
from ninetynine._rule_files.lenient_toml import parse_toml
from ninetynine._rule_files.short_form import EXPECTED, read_short_form
from ninetynine._rules.referees import Referees
from ninetynine._rules.rules import Rules, read_with_kept
from ninetynine._rules.supplying import with_code


def load_rules(path: str | os.PathLike[str], *, referee: Referees = None) -> Rules:
    """Read a ``.toml`` or ``.json`` rule file.

    Anything that loads but is probably not meant gives a ``UserWarning``. A rule that
    the file names as ``"own:name"`` is looked up among the functions in ``referee``.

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
            raise FormatError(problem("file_name"))
        return _finished(*_read(read_text(name), is_json=suffix == ".json"), referee)


def parse_rules(text: str, *, referee: Referees = None) -> Rules:
    """Read the text of a rule file, TOML or JSON, as :func:`load_rules` reads a file.

    >>> nn.parse_rules('base = "chicago"\\ntokens = 5')
    Rules(tokens=5, effects={'9': '+0 skip'})

    Raises:
        FormatError: If the text cannot be read as rules.
        RulesError: If its rules cannot be played.
    """
    return _finished(*read_with_cautions(text), referee)


def read_with_cautions(text: str) -> tuple[Rules, list[str]]:
    text = as_text(require("text", text, str))
    return _read(text, is_json=bool(re.match(rf"[\s{UNSEEN}]*+\{{", text)))


def rules_from_data(data: object) -> Rules:
    """Read rules as they are saved, with a version, or else in the short form."""
    table = as_object(data)
    if "version" in table:
        return read_stored(table, Rules)
    return read_with_kept(table, read_short_form)


def _finished(rules: Rules, cautions: list[str], referee: Referees) -> Rules:
    for message in cautions:
        caution(message)
    return rules if referee is None else with_code(rules, referee, "ignore")


def _read(text: str, *, is_json: bool) -> tuple[Rules, list[str]]:
    data = parse_json(_as_strict_json(text)) if is_json else _parse_toml(text)
    with collecting_cautions() as cautions:
        rules = rules_from_data(data)
    return rules, list(dict.fromkeys([*cautions, *cautions_about(rules)]))


def _parse_toml(text: str) -> object:
    data = parse_toml(text, EXPECTED)
    # TOML is never a save, so a version does not ask for every key.
    for key in [key for key in data if fold(key) == "version"]:
        check_version(as_number(data.pop(key)))
    return data


def _as_strict_json(text: str) -> str:
    """Mend what people type outside quotes. Every character keeps its column."""

    def mend(match: re.Match[str]) -> str:
        if match[0].startswith('"'):
            return match[0]
        return re.sub(f"[{UNSEEN}\xa0]", " ", plain_numbers(match[0])).lower()

    return re.sub(r'"(?:[^"\\\n]|\\.)*+"?|[^"]++', mend, text)
