"""From bytes or text to plain data, within the stated limits."""

import codecs
import json
import re
from collections import Counter
from itertools import accumulate

from ninetynine._base.arguments import quote
from ninetynine._base.errors import FormatError

MEGABYTE = 1_000_000
MAX_VALUE_BYTES = MEGABYTE
MAX_RECORD_BYTES = 64 * MEGABYTE
MAX_DEPTH = 32
TOO_DEEP = f"nested too deeply: the limit is {MAX_DEPTH} levels"
# The shortest move takes 28 bytes for its two brackets, so no record has this many.
_MOST_BRACKETS = MAX_RECORD_BYTES // 13

# UTF-32 comes first, since its mark begins with that of UTF-16.
_ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
# As signed bytes, an opening bracket becomes 1 and a closing one -1.
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def check_size(content: str | bytes | bytearray, most: int) -> None:
    size = len(content)
    if size <= most and isinstance(content, str) and not content.isascii():
        size = len(content.encode(errors="surrogatepass"))
    if size > most:
        raise FormatError(f"too large: the limit is {most // MEGABYTE} MB")


def decode(content: str | bytes | bytearray, most: int) -> str:
    """Give the text, without any byte-order mark."""
    check_size(content, most)
    text = content if isinstance(content, str) else _decode_bytes(content)
    return text.removeprefix("\ufeff")


def _decode_bytes(content: bytes | bytearray) -> str:
    marked = (name for marks, name in _ENCODINGS.items() if content.startswith(marks))
    encoding = next(marked, "utf-8")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise FormatError(
            f"line {line} is not {encoding.upper()} text; save it as UTF-8"
        ) from None
    # UTF-16 without a mark decodes as UTF-8, with a zero beside each letter.
    if "\0" in text[:4]:
        raise FormatError("this is not UTF-8 text; save it as UTF-8")
    return text


def parse_json(text: str) -> object:
    _check_depth(text)
    repeats: list[tuple[object, str]] = []

    def build_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        built = dict(pairs)
        if len(built) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            repeats.append((built, key))
        return built

    try:
        data = json.loads(text, object_pairs_hook=build_object)
    except json.JSONDecodeError as error:
        raise FormatError(
            f"broken JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except ValueError:
        raise FormatError("broken JSON: a number has too many digits") from None
    if repeats:
        # An outer repeat may have dropped an inner one, but never the last.
        holder, key = repeats[-1]
        place = (_find(holder, data) or "").lstrip(".")
        raise FormatError(at(place, f"the key {quote(key)} is repeated"))
    return data


def at(place: str, problem: str) -> str:
    return f"{place}: {problem}" if place else problem


def _check_depth(text: str) -> None:
    """Measure nesting before parsing, with bulk operations that are quick on 64 MB."""
    marks = text.encode(errors="replace")
    if b"\\" in marks:
        marks = marks.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = marks.translate(_AS_STEPS, _NOT_STRUCTURE).replace(b'""', b"")
    marks = re.sub(rb'"[^"]*"?', b"", marks)
    depths = accumulate(memoryview(marks[:_MOST_BRACKETS]).cast("b"))
    if max(depths, default=0) > MAX_DEPTH:
        raise FormatError(TOO_DEEP)
    if len(marks) > _MOST_BRACKETS:
        raise FormatError("too many nested lists and objects for any record")


def _find(wanted: object, data: object) -> str | None:
    """Give the path to an object inside parsed data."""
    if data is wanted:
        return ""
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            if (rest := _find(wanted, item)) is not None:
                if isinstance(key, int):
                    return f"[{key}]{rest}"
                return f".{key[:70] if key.isidentifier() else quote(key)}{rest}"
    return None
