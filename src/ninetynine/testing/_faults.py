"""Saying what went wrong, in which function, and at what table."""

import warnings
from collections.abc import Sequence

import attrs

from ninetynine._engine.records import Record
from ninetynine._engine.refereeing.asking import WrongAnswerError
from ninetynine._engine.seeing.views import view
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import place_of
from ninetynine._rules.rules import copy_of
from ninetynine._words.narration import narrate
from ninetynine.testing._watching import Watched

_LINES_OF_THE_STORY = 6


class RuleFault(AssertionError):  # noqa: N818
    """A mistake in a house rule. What the rule raised, if anything, is ``__cause__``.

    Attributes:
        rule (str): The rule's name.
        record (~ninetynine.Record | None): The game up to the fault; ``None`` if the
            first deal failed.
        move (~ninetynine.Move | None): The move that failed, or that led to a state in
            which a sign failed; ``None`` at the first deal.
    """

    def __init__(
        self,
        message: str,
        rule: str = "",
        record: Record | None = None,
        move: Move | None = None,
    ) -> None:
        super().__init__(message)
        self.rule, self.record, self.move = rule, record, move


def cause_of(function: Watched | None, rule: str, error: BaseException | str) -> str:
    """Give a fault's first line: its place, its function and its cause."""
    name = function.name if function else rule
    if isinstance(error, str):
        cause, raised = f"{name} {error}", None
    elif isinstance(error, WrongAnswerError):
        cause, raised = str(error), None  # It opens with the function's name.
    else:
        cause, raised = f"{name}: {type(error).__name__}: {error}", error
    place = function and place_of(function.function, raised)
    return f"{place[0]}, line {place[1]}: {cause}" if place else cause


def scene_of(states: Sequence[State], move: Move | None) -> str:
    """Give the last lines of the story, the table, and any move that was being made."""
    if not states:
        return "It was at the first deal."
    with warnings.catch_warnings(action="ignore"):  # A sign may be what failed.
        shown = [_viewable(each) for each in states[-_LINES_OF_THE_STORY:]]
        story = [line for each in shown for line in narrate(view(each, None))]
        table = str(shown[-1])
    ending = [f"The move: {move}"] if move else []
    return "\n\n".join(
        ["\n".join(story[-_LINES_OF_THE_STORY:]), table, *ending]
    ).strip()


def _viewable(state: State) -> State:
    try:
        view(state, None)
    except (Exception, SystemExit):
        uncoded = tuple(attrs.evolve(rule, parts=()) for rule in state.rules.referee)
        return attrs.evolve(state, rules=copy_of(state.rules, referee=uncoded))
    return state
