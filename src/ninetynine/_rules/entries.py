"""The table that gives each rank or exact card its effects."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from ninetynine._base.arguments import (
    is_whole_number,
    number_between,
    quote,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.spelling import fold
from ninetynine._rules.cards import SORTED_CARDS, Card, read_rank_and_suit
from ninetynine._rules.effects import MAX_AMOUNT, Effect

Entries: TypeAlias = tuple[tuple[str, tuple[Effect, ...]], ...]
Alternatives: TypeAlias = Effect | str | int | Sequence[Effect | str | int]
EntriesLike: TypeAlias = Mapping[str, Alternatives] | Entries

MAX_ALTERNATIVES = 8
KEYS = tuple(
    dict.fromkeys(str(key) for card in SORTED_CARDS for key in (card.rank, card))
)

# The first branch steps over x2/2, whose slash joins no alternatives.
_SEPARATOR = re.compile(r"x ?2 ?/ ?2(?![0-9])|(/|(?<![a-z])or(?![a-wyz]))")


def read_entries(given: EntriesLike) -> dict[str, tuple[Effect, ...]]:
    """Read entries in any spelling, keyed by ``"K"``, ``"KS"`` or ``"JOKER"``."""
    entries: dict[str, tuple[Effect, ...]] = {}
    spellings: dict[str, str] = {}
    for card, alternatives in _pairs(given):
        key = _read_key(card)
        if key in entries:
            raise RulesError(
                f"effects: {key} is given twice, "
                f"as {quote(spellings[key])} and as {quote(str(card))}"
            )
        spellings[key] = str(card)
        try:
            entries[key] = read_alternatives(alternatives)
        except (TypeError, FormatError, RulesError) as error:
            raise type(error)(f"effects.{key}: {error}") from None
    return entries


def merge(base: Entries, changes: EntriesLike) -> Entries:
    """Lay entries over others, in one fixed order so that equal tables are equal."""
    entries = dict(base) | read_entries(changes)
    return tuple((key, entries[key]) for key in KEYS if key in entries)


def notation(effects: Iterable[Effect]) -> str:
    return " or ".join(map(str, effects))


def read_alternatives(given: object) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for item in given if isinstance(given, list | tuple) else [given]:
        for effect in _read_item(item):
            if effect in effects:
                raise RulesError(f"'{effect}' is given twice")
            if len(effects) == MAX_ALTERNATIVES:
                raise RulesError(f"a card has at most {MAX_ALTERNATIVES} alternatives")
            effects.append(effect)
    if not effects:
        raise RulesError("a card needs at least one effect")
    return tuple(effects)


def _pairs(given: object) -> Iterable[tuple[object, object]]:
    if isinstance(given, Mapping):
        return given.items()
    if isinstance(given, tuple) and all(
        isinstance(pair, tuple) and len(pair) == 2 for pair in given
    ):
        return given
    raise wrong_type("effects", "a table of cards and their effects", given)


def _read_key(card: object) -> str:
    if is_whole_number(card):
        card = quote(int(card))
    if not isinstance(card, str | Card):
        raise wrong_type("a key of effects", "a rank or a card", card)
    try:
        rank, suit = read_rank_and_suit(str(card))
    except FormatError as error:
        raise RulesError(f"effects: {error}") from None
    return f"{rank}{suit or ''}"


def _read_item(item: object) -> Iterable[Effect]:
    if isinstance(item, Effect):
        return [item]
    if isinstance(item, str):
        return map(Effect.parse, _split(fold(item)))
    if is_whole_number(item):
        amount = number_between("the amount", item, -MAX_AMOUNT, MAX_AMOUNT)
        return [Effect("add", amount)]
    raise wrong_type("an effect", "text such as '+10', or a whole number", item)


def _split(text: str) -> Iterable[str]:
    start = 0
    for match in _SEPARATOR.finditer(text):
        if match[1]:
            yield text[start : match.start()].strip()
            start = match.end()
    yield text[start:].strip()


CLASSIC_ENTRIES = merge(
    (),
    {
        "A": "+1 or +11",
        "2": "+2",
        "3": "+3",
        "4": "+0 reverse",
        "5": "+5",
        "6": "+6",
        "7": "+7",
        "8": "+8",
        "9": "+0",
        "10": "-10",
        "J": "+10",
        "Q": "+10",
        "K": "=99",
    },
)
