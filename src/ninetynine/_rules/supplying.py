"""``referee=``: finding the code of the rules that are named, or adding others."""

from typing import Literal

from ninetynine._base.arguments import quote
from ninetynine._base.errors import RulesError
from ninetynine._rules.referees import (
    Referees,
    Rule,
    as_referee,
    name_of,
    referee_missing,
)
from ninetynine._rules.rules import Rules, copy_of, panel_of


def with_code(
    rules: Rules, functions: Referees, others: Literal["add", "ignore", "refuse"]
) -> Rules:
    """Give the own rules their code. ``others`` is for functions that none names.

    No rule is ever removed, and one that holds code keeps it unless it is given anew.
    """
    if functions is None and others != "ignore":
        return rules
    given, named = [*as_referee(functions)], [*rules.referee]
    if others == "add":
        given = [each for each in given if not _is_held(each, named)]
    open_places = [
        place
        for place, each in enumerate(named)
        if each.is_own and not (others == "add" and each._parts)
    ]
    for name in dict.fromkeys(named[place].name for place in open_places):
        lines = {p: named[p].line for p in open_places if named[p].name == name}
        offered = [each for each in given if each.name == name and each._parts]
        for place, found in _paired(name, lines, offered).items():
            named[place] = found
            given = [each for each in given if not _is_same(each, found)]
    if others == "add":
        return rules.evolve(referee=[*named, *given])
    extra = [each for each in given if each._parts or each not in named]
    if extra and others == "refuse":
        raise not_played(extra[0])
    if absent := [each for each in named if each.is_own and not each._parts]:
        raise referee_missing(*dict.fromkeys(each.name for each in absent))
    panel_of(rules := copy_of(rules, referee=tuple(named)))  # It refuses a name twice.
    return rules


def not_played(rule: Rule) -> RulesError:
    return RulesError(
        f"referee: this game is not played by the rule {quote(rule.name)}. "
        "To add a rule, put it in Rules(referee=...) and deal a new game"
    )


def _is_held(rule: Rule, named: list[Rule]) -> bool:
    if not rule._parts:
        return rule in named
    first, *rest = rule._parts
    is_bare = not rest and rule.name == (first.name or name_of(first.function))
    return any(first in e._parts if is_bare else _is_same(e, rule) for e in named)


def _is_same(rule: Rule, other: Rule) -> bool:
    return rule == other and rule._parts == other._parts


def _paired(name: str, lines: dict[int, str], offered: list[Rule]) -> dict[int, Rule]:
    """Pair the places of one name with its functions: by line, and then by order."""
    found: dict[int, Rule] = {}
    for line in (*filter(None, dict.fromkeys(lines.values())), None):
        places = [p for p in lines if p not in found and line in (None, lines[p])]
        fitting = [each for each in offered if line in (None, each.line)]
        if fitting and all(_is_same(each, fitting[0]) for each in fitting):
            fitting = fitting[: len(places)]  # One function, given more than once.
        if len(fitting) == len(places):
            found.update(zip(places, fitting, strict=True))
            offered = [r for r in offered if not any(r is each for each in fitting)]
        elif places and fitting and (len(fitting) > len(places) or line is None):
            raise RulesError(
                f"referee: cannot tell which function is the rule {quote(name)}. "
                "Give only those that the game was dealt with, and for new games "
                "name each with referee.rule(name, function)"
            )
    return found
