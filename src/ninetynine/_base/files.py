"""From a file or bytes to text, within the stated limits."""

import contextlib
import json
import os
from collections.abc import Iterator

from ninetynine._base.arguments import wrong_type
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.problems import message_of, problem

MEGABYTE = 1_000_000
MAX_DEPTH = 32
TOO_DEEP = problem("too_deep", most=MAX_DEPTH)


@contextlib.contextmanager
def naming_file(path: str | os.PathLike[str]) -> Iterator[str]:
    """Give a path as text, and put it in front of any error about the file."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "a path", path)
    try:
        yield os.fspath(path)
    except (FormatError, RulesError) as error:
        message = problem("in_file", file=os.fspath(path), problem=message_of(error))
        raise type(error)(message) from None


def read_text(path: str) -> str:
    """Read a file that a person wrote, in any usual encoding and line ends."""
    with open(path, "rb") as stream:  # noqa: PTH123 (slow to import)
        return as_text(stream.read(MEGABYTE + 1))


def as_text(content: str | bytes) -> str:
    return decode(content, MEGABYTE).replace("\r\n", "\n").replace("\r", "\n")


def check_size(content: str | bytes | bytearray, most: int) -> None:
    size = len(content)
    if size <= most and isinstance(content, str) and not content.isascii():
        size = len(content.encode(errors="surrogatepass"))
    if size > most:
        raise FormatError(problem("too_large", most=most // MEGABYTE))


def decode(content: str | bytes | bytearray, most: int) -> str:
    """Give the text, without any byte-order mark."""
    check_size(content, most)
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        encoding = error.encoding.upper()
        raise FormatError(
            problem("bad_encoding", line=line, encoding=encoding)
        ) from None
