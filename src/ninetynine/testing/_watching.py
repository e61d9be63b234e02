"""Noting each call of a user's functions, and what came of it."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import attrs

from ninetynine._rules.referees import Rule, name_of
from ninetynine._rules.rules import Rules, copy_of


@attrs.define(eq=False, slots=False)
class Watched:
    """Stands in for one function."""

    function: Callable[..., Any]
    name: str  # As the report has it.
    rule: str
    kind: str
    calls: list["Answered"]

    def __attrs_post_init__(self) -> None:
        self.__name__ = name_of(self.function)

    def __call__(self, *arguments: object) -> Any:  # noqa: ANN401
        try:
            answer = self.function(*arguments)
        except BaseException as error:
            self.calls.append(Answered(self, error))
            raise
        self.calls.append(Answered(self, answer))
        return answer


class Answered(NamedTuple):
    function: Watched
    answer: object  # Or what it raised.


class Watch:
    """The same rules, with each of the user's functions watched."""

    def __init__(self, rules: Rules) -> None:
        self.given = rules
        self.calls: list[Answered] = []
        self.functions: dict[str, Watched] = {}
        self.rules = copy_of(rules, referee=tuple(map(self._rule, rules.referee)))

    def _rule(self, rule: Rule) -> Rule:
        parts = tuple(
            part._replace(
                function=self._part(rule.name, part.function, part.kind, part.name)
            )
            for part in rule._parts
        )
        check = rule._check and Watched(
            rule._check, name_of(rule._check), rule.name, "check", self.calls
        )
        return attrs.evolve(rule, parts=parts, check=check)

    def _part(
        self, rule: str, function: Callable[..., object], kind: str, action: str
    ) -> Watched:
        plain = action or name_of(function)
        name = plain = rule if plain == "lambda" else plain
        numbers = count(2)
        while name in self.functions:
            name = f"{plain} ({next(numbers)})"
        self.functions[name] = Watched(function, name, rule, kind, self.calls)
        return self.functions[name]
