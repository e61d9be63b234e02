"""Calling a user's function, and checking what it returns."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from ninetynine._base.arguments import quote
from ninetynine._base.blame import blamed, rule_at_fault
from ninetynine._base.errors import ErrorCode, IllegalMoveError
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.referees import Part, name_of


class WrongAnswerError(TypeError):
    """A rule's function returned what it may not. The message is for its author."""


@attrs.define
class Luck:
    """What a moment's shuffles come from, and how many it has made."""

    seed: str = attrs.field(repr=False)
    source: tuple[object, ...] = ()
    shuffles: int = 0


def ask(part: Part, *arguments: object) -> object:
    try:
        return part.function(*arguments)
    except StopIteration as error:
        # Any loop further up would take it for its own end, and say nothing.
        stopped = RuntimeError(f"{name_of(part.function)} raised StopIteration")
        raise blamed(stopped, part.rule) from error
    except Exception as error:
        blamed(error, part.rule)
        raise


def came_from_a_rule(error: Exception) -> bool:
    is_bad_ruling = getattr(error, "code", "") == ErrorCode.BAD_RULING
    return is_bad_ruling or rule_at_fault(error) is not None


@contextlib.contextmanager
def guessing() -> Iterator[None]:
    """Leave a block in which a rule fails. On a guessed deal, a correct one can."""
    try:
        yield
    except Exception as error:
        if not came_from_a_rule(error):
            raise


def wrong_answer(part: Part, expected: str, answer: object) -> WrongAnswerError:
    """Name the answer's type alone, as the answer may be a hidden card."""
    kind = quote(type(answer).__name__)
    return _blaming(part, f" must return {expected}, not {kind}")


def bad_answer(part: Part, error: object) -> WrongAnswerError:
    return _blaming(part, f": {error}")


def _blaming(part: Part, fault: str) -> WrongAnswerError:
    return blamed(WrongAnswerError(name_of(part.function) + fault), part.rule)


def as_rulings(part: Part, answer: object) -> list[Ruling]:
    given: Sequence[Any] = answer if isinstance(answer, list | tuple) else [answer]
    listed = [*filter(None, given)]
    for each in listed:
        if not isinstance(each, Ruling):
            raise wrong_answer(part, "a Ruling, a list of them or None", each)
    return listed


def bad_ruling(field: str, problem: str) -> IllegalMoveError:
    """Name no card in the problem, as a player may be shown it."""
    return IllegalMoveError(ErrorCode.BAD_RULING, f"Bad ruling: {field}: {problem}.")
