"""Checks of the arguments that callers pass, and how errors quote them."""

import contextlib
import operator
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, SupportsIndex, TypeGuard, TypeVar

from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.problems import at, message_of, problem

T = TypeVar("T")

MAX_SAFE_INTEGER = 2**53 - 1  # JavaScript rounds anything larger.
_QUOTED_LENGTH = 70


def quote(value: object) -> str:
    """Show a value in an error: short, on one line, control characters escaped."""
    if isinstance(value, str):
        cut = "..." if len(value) > _QUOTED_LENGTH else ""
        return repr(value[:_QUOTED_LENGTH] + cut)
    if isinstance(value, int) and abs(value) >= 10**20:
        return problem("huge_number")
    if value is None or isinstance(value, int | float):
        return repr(value)
    name = type(value).__name__
    return problem(
        "of_kind", article="an" if name[0] in "aeiouAEIOU" else "a", kind=name
    )


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(
        problem("wrong_type", name=name, expected=expected, value=quote(value))
    )


def expected_instead(phrase: str, value: object) -> str:
    return problem("expected", expected=problem(phrase), value=quote(value))


@contextlib.contextmanager
def inside(place: str) -> Iterator[None]:
    """Put a place in front of any error about bad input."""
    try:
        yield
    except (FormatError, RulesError) as error:
        raise type(error)(at(place, message_of(error))) from None
    except TypeError as error:
        raise TypeError(at(place, message_of(error))) from None


def require(name: str, value: object, cls: type[T]) -> T:
    if not isinstance(value, cls):
        expected = problem("text") if cls is str else f"of type {cls.__name__}"
        raise wrong_type(name, expected, value)
    return value


def is_whole_number(value: object) -> TypeGuard[SupportsIndex]:
    """Take any integer, NumPy's too, but not a bool: ``True`` is no seat."""
    return hasattr(type(value), "__index__") and not isinstance(value, bool)


def whole_number(name: str, value: object) -> int:
    if type(value) is int:
        return value
    if not is_whole_number(value):
        raise wrong_type(name, problem("whole_number"), value)
    return int(operator.index(value))


def int_if_whole(value: object) -> object:
    """JSON has one kind of number, so 2.0 is 2. Anything else is left as it is."""
    return int(value) if type(value) is float and value.is_integer() else value


def number_between(name: str, value: object, low: int, high: int) -> int:
    number = value if type(value) is int else whole_number(name, value)
    if not low <= number <= high:
        raise RulesError(
            problem("range", name=name, low=low, high=high, value=quote(number))
        )
    return number


def pairs_of(name: str, given: object, expected: str) -> list[tuple[Any, Any]]:
    """Read a table: a mapping, or the tuple of pairs in which one is kept."""
    if type(given) is dict or isinstance(given, Mapping):
        return list(given.items())
    if isinstance(given, tuple) and all(
        isinstance(pair, tuple) and len(pair) == 2 for pair in given
    ):
        return list(given)
    raise wrong_type(name, expected, given)


def ordered(name: str, values: Iterable[T], most: int) -> tuple[T, ...]:
    """Read a short list. A set is refused, as its order changes between runs."""
    not_lists = (str, bytes, set, frozenset, Mapping)
    if isinstance(values, not_lists) or not isinstance(values, Iterable):
        raise wrong_type(name, problem("list"), values)
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise RulesError(problem("too_many", name=name, most=most))
    return items
