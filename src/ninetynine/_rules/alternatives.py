"""A card's alternatives as people write them: with ``or``, as ranges, or none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from ninetynine._base.arguments import (
    inside,
    is_whole_number,
    number_between,
    quote,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.problems import at, message_of, problem
from ninetynine._base.spelling import as_number, fold, nearest_word
from ninetynine._base.warning import caution
from ninetynine._rules.effects import (
    MAX_AMOUNT,
    Effect,
    bad_effect,
    read_number,
    words_of,
)

Alternatives: TypeAlias = Effect | str | int | Sequence[Effect | str | int]

MAX_ALTERNATIVES = 128
# The most that format 1 holds, and the most for a card that names a player.
FEW_ALTERNATIVES = 8
UNPLAYABLE = "unplayable"

# The first branch steps over x2/2, whose slash joins no alternatives.
_SEPARATOR = r"x ?2 ?/ ?2(?![0-9])|(/|(?<![a-z])or(?![a-wyz]))"
_RANGE = r"([-+=]?) ?([0-9]++) ?\.{2,3} ?([-+=]?) ?([0-9]++)(.*)"
_FRACTION = r"(?<![0-9])(1 ?/ ?[234]|2 ?/ ?3|3 ?/ ?4)(?![0-9])"


def notation(effects: Iterable[Effect]) -> str:
    return " or ".join(map(str, effects)) or UNPLAYABLE


def short_notation(effects: Sequence[Effect]) -> str:
    """Give the notation with each long run of amounts written as a range."""
    parts = []
    for first, *rest in runs(effects, FEW_ALTERNATIVES + 1):
        start = f"{str(first).split()[0]}.." if rest else ""
        last = str(rest[-1]).removeprefix("=") if rest else str(first)
        parts.append(start + last)
    return " or ".join(parts) or UNPLAYABLE


def runs(effects: Iterable[Effect], shortest: int) -> Iterator[list[Effect]]:
    """Group the effects that a range could spell. Any other is a group of one."""
    groups: list[list[Effect]] = []
    for effect in effects:
        if groups and _follows(groups[-1][-1], effect):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    for group in groups:
        yield from [group] if len(group) >= shortest else ([one] for one in group)


def read_alternatives(
    place: str, given: object, limit: object = None
) -> tuple[Effect, ...]:
    """Read any spelling. An empty tuple, as ``effects_of`` gives it, is unplayable.

    If the ``limit`` is 99, a 99 with no sign makes the total 99, as players mean it.
    """
    items = given if isinstance(given, list | tuple) else [given]
    texts = [fold(item) for item in items if isinstance(item, str)]
    if (isinstance(given, tuple) and not given) or (
        len(items) == 1 and texts == [UNPLAYABLE]
    ):
        return ()
    with inside(place):
        effects = _collect(
            effect for item in items for effect in read_item(item, limit)
        )
    if fraction := re.search(_FRACTION, " ".join(texts)):
        is_half = fraction[0].replace(" ", "") == "1/2"
        told = {"text": quote(fraction[0]), "effect": quote(notation(effects))}
        caution(
            at(place, problem("not_a_half" if is_half else "not_a_fraction", **told))
        )
    return effects


def _follows(earlier: Effect, later: Effect) -> bool:
    return (
        later.operation == earlier.operation
        and later.amount == earlier.amount + 1
        and words_of(later) == words_of(earlier)
    )


def _collect(given: Iterable[Effect]) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for effect in given:
        if effect in effects:
            raise RulesError(problem("twice", word=quote(str(effect))))
        if len(effects) == MAX_ALTERNATIVES:
            raise RulesError(problem("most_alternatives", most=MAX_ALTERNATIVES))
        effects.append(effect)
    if not effects:
        raise RulesError(problem("needs_effect"))
    if len(effects) > FEW_ALTERNATIVES and any(e._names_a_player for e in effects):
        raise RulesError(problem("most_naming", most=FEW_ALTERNATIVES))
    return tuple(effects)


def read_item(item: object, limit: object) -> Iterator[Effect]:
    if isinstance(item, Effect):
        yield item
    elif isinstance(item, str):
        for part in _split(re.sub(r"\+ ?/ ?-", "±", fold(item))):
            if not part:
                raise bad_effect(item, problem("empty_alternative"))
            is_the_limit = limit == 99 and re.match(r"99(?![0-9]| ?\.)", part)
            yield from _read_part(f"={part}" if is_the_limit else part)
    elif is_whole_number(amount := as_number(item)):
        yield Effect(
            "set" if amount == limit == 99 else "add",
            number_between(problem("the_amount"), amount, -MAX_AMOUNT, MAX_AMOUNT),
        )
    else:
        raise wrong_type(problem("the_effect"), problem("effect_or_number"), item)


def _split(text: str) -> Iterator[str]:
    start = 0
    for match in re.finditer(_SEPARATOR, text):
        if match[1]:
            yield text[start : match.start()].strip()
            start = match.end()
    yield text[start:].strip()


def _read_part(text: str) -> list[Effect]:
    if UNPLAYABLE in text:
        raise bad_effect(text, problem("stands_alone", word=quote(UNPLAYABLE)))
    if text.isalpha() and nearest_word(text[:100], [UNPLAYABLE]):
        raise bad_effect(text, problem("did_you_mean", word=quote(UNPLAYABLE)))
    if match := re.fullmatch(_RANGE, text):
        try:
            return _read_range(*match.groups())
        except FormatError as error:
            fault = problem("bad_range", text=quote(text), problem=message_of(error))
            raise FormatError(fault) from None
    if text.startswith("±"):
        return [Effect.parse(sign + text[1:]) for sign in "+-"]
    return [Effect.parse(text)]


def _read_range(
    sign: str, digits: str, last_sign: str, last_digits: str, words: str
) -> list[Effect]:
    if last_sign and (sign == "=") != (last_sign == "="):
        raise FormatError(problem("write", example="=0..100, +1..+10 or -5..+5"))
    low = read_number(sign.strip("=") + digits)
    high = read_number(last_sign.strip("=") + last_digits)
    if low > high:
        raise FormatError(problem("backwards"))
    if high - low >= MAX_ALTERNATIVES:
        raise FormatError(problem("long_range", most=MAX_ALTERNATIVES))
    # Read once, as the words may be long; each amount then takes their kept form.
    _, _, words = str(Effect.parse(sign + digits + words)).partition(" ")
    form = "={} {}" if sign == "=" else "{:+} {}"
    return [Effect.parse(form.format(n, words).strip()) for n in range(low, high + 1)]
