"""The cards that a table adds to the deck, under names of its own."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from ninetynine._base.arguments import (
    inside,
    is_whole_number,
    number_between,
    quote,
    require,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.problems import at, hinted, message_of, problem
from ninetynine._base.spelling import (
    as_number,
    fold_name,
    given_twice,
    nearest_word,
    read_table,
)
from ninetynine._base.warning import caution
from ninetynine._rules.alternatives import Alternatives, read_alternatives
from ninetynine._rules.card_grammar import read_card_name, standard_key
from ninetynine._rules.effects import Effect
from ninetynine._rules.ranks import Rank

Definition: TypeAlias = tuple[int, tuple[Effect, ...]]
NamedCards: TypeAlias = tuple[tuple[str, int, tuple[Effect, ...]], ...]
NamedCardsLike: TypeAlias = Mapping[str, Mapping[str, Alternatives]] | NamedCards

MAX_NAMES = 64
MAX_COPIES = 100
_EXAMPLE = '{ count = 4, effect = "+0" }'


def merge_cards(base: NamedCards, changes: NamedCardsLike) -> NamedCards:
    """Lay entries over others, field by field, and put the names in order."""
    cards = {name: (count, effects) for name, count, effects in base}
    spellings: dict[str, str] = {}
    for spelling, entry in _as_table(changes).items():
        name = _read_name(spelling)
        if name in spellings:
            fault = given_twice(name, spellings[name], spelling, quote(name))
            raise RulesError(at("cards", fault))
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
        raise wrong_type(
            "cards", problem("table_like", example=f"hold = {_EXAMPLE}"), given
        )
    # Room to drop each of the base's cards, and to add as many.
    if len(given) > 2 * MAX_NAMES:
        raise _too_many()
    return given


def _too_many() -> RulesError:
    return RulesError(problem("too_many", name="cards", most=MAX_NAMES))


def _read_name(spelling: object) -> str:
    if is_whole_number(spelling):
        spelling = quote(int(spelling))
    try:
        with inside("cards"):
            return read_card_name(require(problem("the_key"), spelling, str))
    except FormatError as error:
        raise RulesError(message_of(error)) from None


def _read_entry(name: str, entry: object, known: dict[str, Definition]) -> Definition:
    place = f"cards.{name}"
    with inside(place):
        _refuse_a_standard_card(name, entry, known)
        if not isinstance(entry, Mapping):
            example = problem("table_like", example=_EXAMPLE)
            raise wrong_type(problem("the_entry"), example, entry)
        given = read_table(problem("the_entry"), entry, ("count", "effect"))
        if name in known:
            given = {"count": known[name][0], "effect": known[name][1]} | given
        elif is_number_name(name):
            given.setdefault("effect", name)
        for key in "count", "effect":
            if key not in given:
                fault = problem("new_card_needs", word=quote(key), key=key)
                if nearest := nearest_word(name, known):
                    fault = hinted(fault, problem("did_you_mean", word=quote(nearest)))
                raise RulesError(fault)
        count = number_between("count", as_number(given["count"]), 0, MAX_COPIES)
    return count, read_alternatives(f"{place}.effect", given["effect"])


def _refuse_a_standard_card(
    name: str, entry: object, known: dict[str, Definition]
) -> None:
    """Explain an entry that cannot be a new card, and is meant for a standard one."""
    if name in known or not (key := standard_key(name)):
        return
    given = (
        {fold_name(str(k)): v for k, v in entry.items()}
        if isinstance(entry, Mapping)
        else {}
    )
    is_an_effect = isinstance(entry, str) or given.keys() == {"effect"}
    if is_an_effect and not is_number_name(name):
        raise RulesError(problem("card_goes_under", word=key))
    if given.keys() == {"count"} and as_number(given["count"]) == 0:
        example = "jokers = 0" if key == Rank.JOKER else f'without = ["{key}"]'
        cure = problem("use_without", example=example)
        if not is_number_name(name):
            raise RulesError(cure)
        caution(at(f"cards.{name}", cure))  # "7" may be a named card too.
