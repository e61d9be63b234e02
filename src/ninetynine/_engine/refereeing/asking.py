"""Calling a user's function, and checking what it returns."""

import contextlib
import traceback
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from ninetynine._base.arguments import quote
from ninetynine._base.errors import ErrorCode, IllegalMoveError, RulesError
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.referees import Part, name_of, refuse_unsuitable


class WrongAnswerError(TypeError):
    """A rule's function returned what it may not. The message is for its author."""

    rule = ""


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
        raise RuntimeError(f"{name_of(part.function)} raised StopIteration") from error


def rule_at_fault(error: BaseException) -> str | None:
    """Give the name of the house rule whose mistake an exception is, or ``None``.

    A mistake is an exception in the rule's code, an answer of the wrong type, or a bad
    ruling. Players can be told the name. The exception's own words are for your log,
    since they may name a hidden card.

    >>> def tax(now):
    ...     return 1 / 0
    >>> try:
    ...     nn.new_game(3, referee=tax)
    ... except Exception as error:
    ...     print(nn.referee.rule_at_fault(error))
    tax
    """
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code is ask.__code__:
            return str(frame.f_locals["part"].rule)
        if frame.f_code is refuse_unsuitable.__code__ and not _is_a_refusal(error):
            return str(frame.f_locals["each"].name)
    return getattr(error, "rule", None) if _is_a_bad_answer(error) else None


def _is_a_refusal(error: BaseException) -> bool:
    return isinstance(error, RulesError) and (error.key or "").startswith("referee.")


def _is_a_bad_answer(error: BaseException) -> bool:
    is_bad_ruling = getattr(error, "code", "") == ErrorCode.BAD_RULING
    return is_bad_ruling or isinstance(error, WrongAnswerError)


def came_from_a_rule(error: Exception) -> bool:
    return _is_a_bad_answer(error) or rule_at_fault(error) is not None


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
    error = WrongAnswerError(name_of(part.function) + fault)
    error.rule = part.rule
    return error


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
