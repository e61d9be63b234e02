"""Plural rules, in the part of Unicode CLDR's notation that whole numbers need."""

import functools
import re
from typing import NamedTuple

from ninetynine._base.arguments import quote
from ninetynine._base.errors import FormatError

CATEGORIES = ("zero", "one", "two", "few", "many")

_SPAN = r"[0-9]{1,9}(?:\.\.[0-9]{1,9})?"
_RELATION = rf"[ni](?:%([1-9][0-9]{{0,8}}))?(!?=)({_SPAN}(?:,{_SPAN})*)"


class _Relation(NamedTuple):
    modulus: int | None
    is_negated: bool
    spans: list[range]

    def holds(self, count: int) -> bool:
        value = count % self.modulus if self.modulus else count
        return any(value in span for span in self.spans) != self.is_negated


def holds(rule: str, count: int) -> bool:
    """Tell whether a rule such as ``n % 10 = 1 and n % 100 != 11`` takes a count."""
    return any(all(each.holds(abs(count)) for each in part) for part in read_rule(rule))


@functools.lru_cache(maxsize=64)
def read_rule(rule: str) -> list[list[_Relation]]:
    return [[*map(_read_relation, part.split("and"))] for part in rule.split("or")]


def _read_relation(text: str) -> _Relation:
    match = re.fullmatch(_RELATION, "".join(text.split()))
    if match is None:
        raise FormatError(
            f"bad condition {quote(text.strip())}; write one such as 'n = 1', "
            "'n % 10 = 2..4' or 'n % 100 != 11,12', joined by 'and' and 'or'"
        )
    ends = [span.split("..") for span in match[3].split(",")]
    spans = [range(int(end[0]), int(end[-1]) + 1) for end in ends]
    return _Relation(int(match[1]) if match[1] else None, match[2] == "!=", spans)
