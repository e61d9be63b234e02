"""Rules and records, from the names given on the command line."""

from pathlib import Path

import ninetynine as nn

# More than any record, so that an endless file is refused and not swallowed.
_MOST_BYTES_READ = 2**27


class CommandError(Exception):
    """A request that cannot be met. Its message is for the user."""


def read_rules(source: str | None) -> nn.Rules:
    if source is None:
        return nn.Rules()
    return nn.load_rules(source) if Path(source).suffix else nn.presets.get(source)


def read_record(path: str) -> nn.Record:
    with Path(path).open("rb") as stream:
        content = stream.read(_MOST_BYTES_READ)
    try:
        return nn.from_json(content, nn.Record)
    except nn.FormatError as error:
        raise CommandError(f"{path} is not a saved game that opens: {error}") from None
