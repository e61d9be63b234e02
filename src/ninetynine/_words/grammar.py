"""The shape of a typed play: a card, then any of an effect, a player and a call."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ninetynine._base.spelling import fold
from ninetynine._rules.cards import (
    NOT_A_PLURAL,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Card,
    Rank,
    Suit,
)
from ninetynine._rules.effects import ACTIONS, Effect, actions_of
from ninetynine._words.catalogue import catalogues

T = TypeVar("T")


class Reading(NamedTuple):
    """One way to understand the text. What is ``None`` or empty was not said."""

    rank: Rank
    suit: Suit | None
    operation: str
    actions: frozenset[str]
    target: int | None
    call: int | None

    def fits_card(self, card: Card) -> bool:
        return card.rank is self.rank and self.suit in (None, card.suit)

    def fits_effect(self, effect: Effect) -> bool:
        """Take a whole operation, or its sign or its number alone."""
        whole = str(effect).split()[0]
        number = whole[1:] if whole[0] in "+-=" else whole
        return self.operation in ("", whole, whole[0], number) and (
            self.actions.issubset(actions_of(effect))
        )

    def spells_out(self, effect: Effect) -> bool:
        """Tell whether this is the effect in full, and not a part of a longer one."""
        said = self.actions | ({"target"} if self.target is not None else set())
        return bool(self.operation.strip("+-")) and said == set(actions_of(effect))


def is_forfeit(text: str) -> bool:
    return fold(text) in _spellings("word.forfeit")


def readings(text: str, names: Sequence[str]) -> Iterator[Reading]:
    """Yield every reading, as a name can look like a suit, a number or a call."""
    folded = fold(text)
    splits: list[tuple[str, int | None]] = [(folded, None)]
    if match := re.fullmatch("(.+?) ?= ?(-?[0-9]+)", folded):
        splits.append((match[1], int(match[2])))
    for before_call, call in splits:
        for rest, target in _without_target(before_call, names, text):
            if reading := _grammar().read(rest, target, call):
                yield reading


def _without_target(
    text: str, names: Sequence[str], as_typed: str
) -> Iterator[tuple[str, int | None]]:
    yield text, None
    if match := re.fullmatch("(.+?) ?@([0-9]+)", text):
        yield match[1], int(match[2])
        return  # Always a seat, even at a table with a "Player 1".
    # A name in full beats one word of a name, and the exact letter case beats both.
    found: dict[tuple[bool, bool], list[tuple[str, int]]] = {}
    for seat, name in enumerate(names):
        whole = fold(name)
        for spelling in dict.fromkeys([whole, *whole.split()]):
            for ending in (f" {spelling}", f" @{spelling}"):
                if text.endswith(ending):
                    is_whole = spelling == whole
                    quality = (is_whole, is_whole and name.strip() in as_typed)
                    rest = text.removesuffix(ending)
                    if _grammar().read(rest, seat, None):
                        found.setdefault(quality, []).append((rest, seat))
    if found:
        yield from found[max(found)]


def _spellings(key: str) -> list[str]:
    """Give the ways to type a word, in every language at once."""
    return [
        fold(str(word))
        for catalogue in catalogues().values()
        for word in (catalogue.phrases[key], *catalogue.synonyms.get(key, ()))
    ]


def _meanings(keys: Mapping[str, T]) -> dict[str, T]:
    return {word: value for key, value in keys.items() for word in _spellings(key)}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class _Grammar:
    def __init__(self) -> None:
        self._ranks = RANK_SPELLINGS | _meanings(
            {f"rank.{rank.name.lower()}": rank for rank in Rank}
        )
        self._suits = SUIT_SPELLINGS | _meanings(
            {f"suit.{suit.name.lower()}": suit for suit in Suit}
        )
        self._actions = _meanings({f"word.{action}": action for action in ACTIONS})
        self._pattern = re.compile(
            f"(?P<rank>{_any_of(self._ranks)}){NOT_A_PLURAL}"
            f"(?: ?(?:of )?(?P<suit>{_any_of(self._suits)}))?"
            # Digits never follow digits, so "47" is not a four played as 7.
            "(?: ?(?P<operation>x ?2(?:/2)?|[-+] ?[0-9]*|=[0-9]+|(?<![0-9])[0-9]+))?"
            f"(?P<actions>(?: (?:{_any_of(self._actions)}))*)"
            f"(?P<to> (?:{_any_of(_spellings('word.to'))}))?"
        )

    def read(self, text: str, target: int | None, call: int | None) -> Reading | None:
        match = self._pattern.fullmatch(text)
        if match is None or (match["to"] and target is None):
            return None
        actions = re.findall(_any_of(self._actions), match["actions"])
        return Reading(
            rank=self._ranks[match["rank"]],
            suit=self._suits.get(match["suit"]),
            operation=(match["operation"] or "").replace(" ", ""),
            actions=frozenset(self._actions[word] for word in actions),
            target=target,
            call=call,
        )


_grammar = functools.cache(_Grammar)
