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
from ninetynine._base.errors import FormatError, RulesError, caution
from ninetynine._base.spelling import as_number, fold, nearest_word
from ninetynine._rules.effects import MAX_AMOUNT, Effect, read_number, words_of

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


def read_alternatives(place: str, given: object) -> tuple[Effect, ...]:
    """Read any spelling. An empty tuple, as ``effects_of`` gives it, is unplayable."""
    items = given if isinstance(given, list | tuple) else [given]
    texts = [fold(item) for item in items if isinstance(item, str)]
    if given == () or (len(items) == 1 and texts == [UNPLAYABLE]):
        return ()
    with inside(place):
        effects = _collect(effect for item in items for effect in _read_item(item))
    if fraction := re.search(_FRACTION, " ".join(texts)):
        meant = "a half" if fraction[0].replace(" ", "") == "1/2" else "a fraction"
        caution(
            f"{place}: {quote(fraction[0])} is not {meant}: a slash means 'or', so "
            f"this is read as {quote(notation(effects))}. Write 'or' to say so, or "
            "x2/2 for a card that halves"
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
            raise RulesError(f"'{effect}' is given twice")
        if len(effects) == MAX_ALTERNATIVES:
            raise RulesError(f"a card has at most {MAX_ALTERNATIVES} alternatives")
        effects.append(effect)
    if not effects:
        raise RulesError(f"a card needs at least one effect, or {UNPLAYABLE!r}")
    if len(effects) > FEW_ALTERNATIVES and any(e._names_a_player for e in effects):
        raise RulesError(
            f"a card that names a player has at most {FEW_ALTERNATIVES} alternatives"
        )
    return tuple(effects)


def _read_item(item: object) -> Iterator[Effect]:
    if isinstance(item, Effect):
        yield item
    elif isinstance(item, str):
        for part in _split(fold(item)):
            if not part:
                raise FormatError(f"bad effect {quote(item)}: an alternative is empty")
            yield from _read_part(part)
    elif is_whole_number(amount := as_number(item)):
        yield Effect(
            "add", number_between("the amount", amount, -MAX_AMOUNT, MAX_AMOUNT)
        )
    else:
        raise wrong_type("an effect", "text such as '+10', or a whole number", item)


def _split(text: str) -> Iterator[str]:
    start = 0
    for match in re.finditer(_SEPARATOR, text):
        if match[1]:
            yield text[start : match.start()].strip()
            start = match.end()
    yield text[start:].strip()


def _read_part(text: str) -> list[Effect]:
    if UNPLAYABLE in text:
        raise FormatError(f"bad effect {quote(text)}: {UNPLAYABLE!r} stands alone")
    if text.isalpha() and nearest_word(text[:100], [UNPLAYABLE]):
        raise FormatError(f"bad effect {quote(text)}; did you mean {UNPLAYABLE!r}?")
    if match := re.fullmatch(_RANGE, text):
        with inside(f"bad range {quote(text)}"):
            return _read_range(*match.groups())
    return [Effect.parse(text)]


def _read_range(
    sign: str, digits: str, last_sign: str, last_digits: str, words: str
) -> list[Effect]:
    if last_sign and (sign == "=") != (last_sign == "="):
        raise FormatError("write =0..100, +1..+10 or -5..+5")
    low = read_number(sign.strip("=") + digits)
    high = read_number(last_sign.strip("=") + last_digits)
    if low > high:
        raise FormatError("it runs backwards; put the lower amount first")
    if high - low >= MAX_ALTERNATIVES:
        raise FormatError(
            f"it is too long: a card has at most {MAX_ALTERNATIVES} alternatives"
        )
    # Read once, as the words may be long; each amount then takes their kept form.
    _, _, words = str(Effect.parse(sign + digits + words)).partition(" ")
    form = "={} {}" if sign == "=" else "{:+} {}"
    return [Effect.parse(form.format(n, words).strip()) for n in range(low, high + 1)]
