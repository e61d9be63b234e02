"""The cards that a table adds to the deck, under names of its own."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from ninetynine._base.arguments import (
    inside,
    is_whole_number,
    number_between,
    quote,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.spelling import as_number, nearest_word, read_table
from ninetynine._rules.alternatives import Alternatives, read_alternatives
from ninetynine._rules.card_grammar import read_card_name
from ninetynine._rules.effects import Effect

Definition: TypeAlias = tuple[int, tuple[Effect, ...]]
NamedCards: TypeAlias = tuple[tuple[str, int, tuple[Effect, ...]], ...]
NamedCardsLike: TypeAlias = Mapping[str, Mapping[str, Alternatives]] | NamedCards

MAX_NAMES = 64
MAX_COPIES = 100


def merge_cards(base: NamedCards, changes: NamedCardsLike) -> NamedCards:
    """Lay entries over others, field by field, and put the names in order."""
    cards = {name: (count, effects) for name, count, effects in base}
    spellings: dict[str, str] = {}
    for spelling, entry in _as_table(changes).items():
        name = _read_name(spelling)
        if name in spellings:
            raise RulesError(
                f"cards: {quote(name)} is given twice, "
                f"as {quote(spellings[name])} and as {quote(str(spelling))}"
            )
        spellings[name] = str(spelling)
        cards[name] = _read_entry(name, entry, cards)
    kept = tuple((name, *cards[name]) for name in sorted(cards) if cards[name][0])
    if len(kept) > MAX_NAMES:
        raise _too_many()
    return kept


def is_number_name(name: str) -> bool:
    return re.fullmatch("[-+]?[0-9]+", name) is not None


def _as_table(given: object) -> Mapping[object, object]:
    if isinstance(given, tuple) and all(
        isinstance(entry, tuple) and len(entry) == 3 for entry in given
    ):
        given = {name: {"count": n, "effect": effects} for name, n, effects in given}
    if not isinstance(given, Mapping):
        raise wrong_type("cards", "a table of names and their entries", given)
    # Room to drop each of the base's cards, and to add as many.
    if len(given) > 2 * MAX_NAMES:
        raise _too_many()
    return given


def _too_many() -> RulesError:
    return RulesError(f"cards: too many names: the most allowed is {MAX_NAMES}")


def _read_name(spelling: object) -> str:
    if is_whole_number(spelling):
        spelling = quote(int(spelling))
    if not isinstance(spelling, str):
        raise wrong_type("cards: a name", "text", spelling)
    try:
        return read_card_name(spelling)
    except FormatError as error:
        raise RulesError(f"cards: {error}") from None


def _read_entry(name: str, entry: object, known: dict[str, Definition]) -> Definition:
    place = f"cards.{name}"
    with inside(place):
        if not isinstance(entry, Mapping):
            example = 'a table, as in { count = 4, effect = "+0" }'
            raise wrong_type("an entry", example, entry)
        given = read_table("an entry", entry, ("count", "effect"))
        if name in known:
            given = {"count": known[name][0], "effect": known[name][1]} | given
        elif is_number_name(name):
            given.setdefault("effect", name)
        for key in "count", "effect":
            if key not in given:
                nearest = nearest_word(name, known)
                hint = f"; did you mean {quote(nearest)}?" if nearest else ""
                raise RulesError(f"a new card needs the key {key!r}{hint}")
        count = number_between("count", as_number(given["count"]), 0, MAX_COPIES)
    return count, read_alternatives(f"{place}.effect", given["effect"])
