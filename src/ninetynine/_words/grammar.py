"""The shape of a typed play: a card, then any of an effect, a player and a call."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from ninetynine._base.fields import facts
from ninetynine._base.spelling import fold
from ninetynine._rules.card_grammar import FULL_STOPS, CardGrammar, any_of
from ninetynine._rules.cards import STANDARD_CARDS, Card
from ninetynine._rules.effects import NAMING_WORDS, WORDS, Effect, words_of
from ninetynine._rules.ranks import Rank, Suit
from ninetynine._words.language import Language, built_in

T = TypeVar("T")
Word: TypeAlias = tuple[str, int | None]


class Reading(NamedTuple):
    """One way to understand the text. What is ``None`` or empty was not said."""

    cards: frozenset[Card]
    operation: str
    words: frozenset[Word]
    target: int | None
    call: int | None

    def fits_effect(self, effect: Effect) -> bool:
        """Take a whole operation, or its sign or its number alone."""
        whole = str(effect).split()[0]
        number = whole[1:] if whole[0] in "+-=" else whole
        return self.operation in ("", whole, whole[0], number) and (
            self.words.issubset(words_of(effect))
        )

    def spells_out(self, effect: Effect) -> bool:
        """Tell whether this is the effect in full, and not a part of a longer one."""
        said = set(self.words)
        if self.target is not None and not any(w in NAMING_WORDS for w, _ in said):
            said.add(("target", None))
        return bool(self.operation.strip("+-")) and said == set(words_of(effect))


class Grammar:
    """Reads the built-in languages and one more, all at once."""

    def __init__(self, language: Language) -> None:
        self._languages = list(dict.fromkeys([*built_in().values(), language]))
        self._cards = CardGrammar(
            self._meanings({f"rank.{rank.name.lower()}": rank for rank in Rank}),
            self._meanings({f"suit.{suit.name.lower()}": suit for suit in Suit}),
            self._spellings("word.of"),
        )
        self._words = self._meanings({f"word.{word}": word for word in WORDS})
        numbered = [text for text, w in self._words.items() if facts(WORDS[w]).range]
        plain = self._words.keys() - set(numbered)
        self._word = f"(?:(?:{any_of(numbered)}) ?[0-9]+|{any_of(plain)})"
        # Digits never follow digits, so "47" is not a four played as 7.
        tail = (
            "(?: ?(?P<operation>x ?2(?:/2)?|[-+] ?[0-9]*|=[0-9]+|(?<![0-9])[0-9]+))?"
            f"(?P<words>(?: {self._word})*)"
            f"(?P<to> (?:{any_of(self._spellings('word.to'))}))?"
        )
        self._standard_play = re.compile(self._cards.pattern + tail)
        self._tail = re.compile(tail)

    def is_word(self, text: str, word: str) -> bool:
        """Tell whether the text is one word, such as ``forfeit``, in any spelling."""
        spellings = self._spellings(f"word.{word}")
        return fold(text) in spellings or fold(text).rstrip(FULL_STOPS) in spellings

    def readings(
        self, text: str, names: Sequence[str], named_cards: Iterable[Card]
    ) -> list[Reading]:
        """Give every reading, as a name can look like a suit, a number or a call."""
        spellings = [(s, card) for card in named_cards for s in self._names_of(card)]
        # A full stop may end a player's name, so it is dropped only if need be.
        for folded in dict.fromkeys([fold(text), fold(text).rstrip(FULL_STOPS)]):
            splits: list[tuple[str, int | None]] = [(folded, None)]
            if match := re.fullmatch("(.+?) ?= ?(-?[0-9]+)", folded):
                splits.append((match[1], int(match[2])))
            found = [
                reading._replace(call=call)
                for before_call, call in splits
                for reading in self._with_target(before_call, names, spellings, text)
            ]
            if found:
                return found
        return []

    def _with_target(
        self,
        text: str,
        names: Sequence[str],
        spellings: list[tuple[str, Card]],
        as_typed: str,
    ) -> Iterator[Reading]:
        yield from self._read(text, None, spellings, as_typed)
        if match := re.fullmatch("(.+?) ?@([0-9]+)", text):
            yield from self._read(match[1], int(match[2]), spellings, as_typed)
            return  # Always a seat, even at a table with a "Player 1".
        # A name in full beats one word of a name, and the exact letter case beats both.
        found: dict[tuple[bool, bool], list[Reading]] = {}
        for seat, name in enumerate(names):
            whole = fold(name)
            for spelling in dict.fromkeys([whole, *whole.split()]):
                is_whole = spelling == whole
                quality = (is_whole, is_whole and name.strip() in as_typed)
                for ending in filter(text.endswith, (f" {spelling}", f" @{spelling}")):
                    rest = text.removesuffix(ending)
                    for reading in self._read(rest, seat, spellings, as_typed):
                        found.setdefault(quality, []).append(reading)
        if found:
            yield from found[max(found)]

    def _read(
        self,
        text: str,
        target: int | None,
        spellings: list[tuple[str, Card]],
        as_typed: str,
    ) -> Iterator[Reading]:
        matches: list[tuple[set[Card], re.Match[str] | None]] = []
        fitting = [(s, card) for s, card in spellings if text.startswith(s)]
        # Two names may differ only in what folding evens out.
        fitting = [(s, c) for s, c in fitting if str(c) in as_typed] or fitting
        for spelling, card in fitting:
            matches.append(({card}, self._tail.fullmatch(text, len(spelling))))
        if match := self._standard_play.fullmatch(text):
            matches.append((self._cards_meant(match, spellings), match))
        for cards, match in matches:
            if match and not (match["to"] and target is None):
                operation = (match["operation"] or "").replace(" ", "")
                words = map(self._read_word, re.findall(self._word, match["words"]))
                yield Reading(
                    frozenset(cards), operation, frozenset(words), target, None
                )

    def _cards_meant(
        self, match: re.Match[str], spellings: list[tuple[str, Card]]
    ) -> set[Card]:
        rank, suit = self._cards.meaning(match)
        standard = STANDARD_CARDS.values()
        cards = {c for c in standard if c.rank is rank and suit in (None, c.suit)}
        cards |= {card for _, card in spellings if card.face in cards}
        # "seven" is also a word for the named card 7.
        if suit is None and rank.isdecimal():
            cards |= {card for _, card in spellings if card.name == rank}
        return cards

    def _read_word(self, text: str) -> Word:
        if text in self._words:
            return self._words[text], None
        word = text.rstrip("0123456789")
        return self._words.get(word.strip(), word), int(text[len(word) :])

    def _names_of(self, card: Card) -> set[str]:
        name = str(card.name)
        spellings = {name, name.replace("_", " "), name.replace("_", "-")}
        spellings |= {f"[{spelling}]" for spelling in spellings}
        own = (each._by_key.get(f"named.{name}", name) for each in self._languages)
        return set(map(fold, [*spellings, *own])) - {""}

    def _spellings(self, key: str) -> list[str]:
        more = f"typed.{key.partition('.')[2]}"
        return [
            fold(word)
            for each in self._languages
            for word in (each._by_key.get(key), *each._by_key.get(more, ()))
            if word
        ]

    def _meanings(self, keys: Mapping[str, T]) -> dict[str, T]:
        return {w: value for key, value in keys.items() for w in self._spellings(key)}


grammar_for = functools.lru_cache(maxsize=8)(Grammar)
