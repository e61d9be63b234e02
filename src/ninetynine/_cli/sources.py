"""Rules, languages and records, from the names given on the command line."""

from pathlib import Path

import ninetynine as nn
from ninetynine._base.problems import problem
from ninetynine._words.language import find_language

# More than any record, so that an endless file is refused and not swallowed.
_MOST_BYTES_READ = 2**27


class CommandError(Exception):
    """A request that cannot be met. Its message is for the user."""


def read_rules(source: str | None) -> nn.Rules:
    if source is None:
        return nn.Rules()
    try:
        return nn.load_rules(source) if Path(source).suffix else nn.presets.get(source)
    except FileNotFoundError:
        missing = problem("in_file", file=source, problem=problem("no_file"))
        raise nn.FormatError(missing) from None


def read_language(source: str) -> nn.Language:
    path = Path(source)
    try:
        # A locale's name, such as fa_IR.UTF-8, has a dot too.
        if path.suffix.lower() != ".toml" and path.name == source:
            return find_language(source)
    except nn.FormatError:
        if not path.is_file():
            raise
    return nn.load_language(source)


def read_bytes(path: str | Path) -> bytes:
    with Path(path).open("rb") as stream:
        return stream.read(_MOST_BYTES_READ)


def read_record(path: str, content: bytes) -> nn.Record:
    try:
        return nn.from_json(content, nn.Record)
    except nn.FormatError as error:
        raise CommandError(f"{path} is not a saved game that opens: {error}") from None
