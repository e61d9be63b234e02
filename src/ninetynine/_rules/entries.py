"""The table that gives each rank or standard card its effects."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias

from ninetynine._base.arguments import (
    inside,
    is_whole_number,
    ordered,
    pairs_of,
    quote,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.problems import at, message_of, problem
from ninetynine._base.spelling import given_twice
from ninetynine._rules.alternatives import Alternatives, read_alternatives
from ninetynine._rules.card_grammar import name_in_brackets, read_rank_and_suit
from ninetynine._rules.cards import STANDARD_CARDS, Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.ranks import Rank

Entries: TypeAlias = tuple[tuple[str, tuple[Effect, ...]], ...]


class EntryTable(Protocol):
    """A dict of effects. ``Mapping[str, ...]`` would refuse one keyed by ranks."""

    def items(self) -> Iterable[tuple[str | int | Card, Alternatives]]: ...


EntriesLike: TypeAlias = EntryTable | Entries

KEYS = tuple(
    dict.fromkeys(str(key) for c in STANDARD_CARDS.values() for key in (c.rank, c))
)


def merge(base: Entries, changes: EntriesLike, limit: object = None) -> Entries:
    """Lay entries over others, in one fixed order so that equal tables are equal."""
    entries = dict(base) | read_entries(changes, _read_key, limit)
    return tuple((key, entries[key]) for key in KEYS if key in entries)


def read_without(given: Iterable[Card | str | int]) -> tuple[str, ...]:
    """Read the ranks and cards to take out of each pack, into one fixed order."""
    if isinstance(given, set | frozenset):
        given = list(given)
    if isinstance(given, str | int):
        example = problem("list_like", example='["2", "KS"]')
        raise wrong_type("without", example, given)
    items = ordered("without", given, 2 * len(KEYS))
    with inside("without"):
        keys = set(map(_read_key, items))
        if Rank.JOKER in keys:
            raise RulesError(problem("without_jokers"))
    return tuple(key for key in KEYS if key in keys)


def read_any_key(card: object) -> str:
    """Read a key that may also be a named card, such as ``"[hold]"``."""
    if isinstance(card, str | Card) and name_in_brackets(str(card)) is not None:
        return str(Card.parse(str(card)))
    return _read_key(card)


def read_entries(
    given: EntriesLike, read_key: Callable[[object], str], limit: object = None
) -> dict[str, tuple[Effect, ...]]:
    """Read entries in any spelling, keyed by ``"K"``, ``"KS"`` or ``"JOKER"``."""
    entries: dict[str, tuple[Effect, ...]] = {}
    spellings: dict[str, str] = {}
    for card, alternatives in pairs_of(
        "effects", given, problem("table_like", example='K = "+10"')
    ):
        with inside("effects"):
            key = read_key(card)
        if key in entries:
            raise RulesError(at("effects", given_twice(key, spellings[key], card)))
        spellings[key] = str(card)
        entries[key] = read_alternatives(f"effects.{key}", alternatives, limit)
    return entries


def _read_key(card: object) -> str:
    if is_whole_number(card):
        card = quote(int(card))
    if not isinstance(card, str | Card):
        raise wrong_type(problem("the_entry"), problem("rank_or_card"), card)
    text = str(card)
    if text in KEYS:
        return text
    if name_in_brackets(text) is not None:
        raise RulesError(problem("named_card", word=quote(text)))
    try:
        rank, suit = read_rank_and_suit(text)
    except FormatError as error:
        raise RulesError(message_of(error)) from None
    return f"{rank}{suit or ''}"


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
