"""From JSON text to plain data, within the stated limits."""

import json
import re
from collections import Counter
from itertools import accumulate

from ninetynine._base.arguments import quote
from ninetynine._base.errors import FormatError
from ninetynine._base.files import MAX_DEPTH, MEGABYTE, TOO_DEEP
from ninetynine._base.problems import at, hinted, problem

MAX_VALUE_BYTES = MEGABYTE
MAX_RECORD_BYTES = 64 * MEGABYTE
# Moves take over 26 bytes for each pair of brackets, so no record has this many.
_MOST_BRACKETS = MAX_RECORD_BYTES // 13

# As signed bytes, an opening bracket becomes 1 and a closing one -1.
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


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
        raise FormatError(_explain(error)) from None
    except ValueError:
        raise FormatError(problem("too_many_digits")) from None
    if repeats:
        # An outer repeat may have dropped an inner one, but never the last.
        holder, key = repeats[-1]
        place = (_find(holder, data) or "").lstrip(".")
        raise FormatError(
            at(place, problem("repeated_key", word=quote(key), key=key[:100]))
        )
    return data


def _explain(error: json.JSONDecodeError) -> str:
    # Pythons differ in whether they point at a last comma, or at what follows it.
    near = error.doc[max(0, error.pos - 80) : error.pos + 80]
    fault = problem(
        "broken_json", line=error.lineno, column=error.colno, cause=error.msg
    )
    if error.doc[error.pos : error.pos + 1] in ",]}" and re.search(r",\s*[\]}]", near):
        return hinted(fault, problem("stray_comma"))
    return fault


def _check_depth(text: str) -> None:
    """Measure nesting before parsing, with bulk operations that are quick on 64 MB."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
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
