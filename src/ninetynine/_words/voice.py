"""Putting phrases, names and numbers together in one language."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence

from ninetynine._base.arguments import quote
from ninetynine._base.errors import RulesError
from ninetynine._base.problems import Problem
from ninetynine._base.spelling import fold
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._phrases import BASE
from ninetynine._rules.cards import Card
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.ranks import Rank
from ninetynine._rules.referees import BUILT_IN_RULES, GAMES
from ninetynine._words.language import (
    CATEGORIES,
    Language,
    base_language,
    find_language,
    holds,
)

# A phrase's plural form goes by the first of these that it has.
COUNTED = ("count", "left", "amount", "deals", "moves", "limit", "total", "round")

_ISOLATE = "\N{FIRST STRONG ISOLATE}"
_ISOLATE_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
_END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"
_STOPS = tuple(".!?…؟۔。！？।")


class Voice:
    def __init__(
        self, lang: str | Language, table: Sequence[str] | View | None = None
    ) -> None:
        """With a view in place of the names, the words suit that table."""
        self.language = find_language(lang)
        self.view = table if isinstance(table, View) else None
        self._names = table.names if isinstance(table, View) else table

    def say(self, key: str, /, **values: int | str | Card) -> str:
        """Fill in a phrase. A card is named as it stands in a sentence."""
        cards = [self.face(each) for each in values.values() if isinstance(each, Card)]
        phrase = self._phrase(key, values, *cards[:1])
        return phrase.format(**{name: self._text(v) for name, v in values.items()})

    def translated(self, message: str) -> str:
        """Put an error's or a caution's message into this language, if it can be."""
        if not isinstance(message, Problem):
            return self.foreign(self.own(message))
        values = {
            name: value if isinstance(value, int) else self.translated(value)
            for name, value in message.values.items()
        }
        return self.say(f"problem.{message.phrase}", **values)

    def sentence(self, message: str) -> str:
        return str(message) if self._is_english else self.line(self.translated(message))

    def line(self, text: str) -> str:
        """Mark the direction of a line that opens with a name in any script."""
        if not text.startswith(_ISOLATE):
            return text
        return ("\u200f" if self.language.right_to_left else "\u200e") + text

    def foreign(self, text: str) -> str:
        """Keep text that may run the other way from reordering its neighbours."""
        if self.language.right_to_left or any(
            unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text
        ):
            return _ISOLATE + text + _END_ISOLATE
        return text

    def digits(self, text: str) -> str:
        return text.translate(str.maketrans("0123456789", self.language.digits))

    def sum(self, text: str) -> str:
        """Give a number or a sum, whose signs would end up right of their digits."""
        if self.language.right_to_left and not text.isdecimal():
            return _ISOLATE_LEFT_TO_RIGHT + self.digits(text) + _END_ISOLATE
        return self.digits(text)

    def number(self, number: int) -> str:
        return self.sum(quote(number))

    def has_seat(self, seat: int) -> bool:
        return 0 <= seat < (MAX_PLAYERS if self._names is None else len(self._names))

    def is_a_name(self, text: str) -> bool:
        return text in (self._names or ())

    def name(self, seat: int) -> str:
        if self._names is None:
            return self.say("common.player", number=seat + 1)
        if not self.has_seat(seat):
            raise RulesError(f"names has no entry for seat {quote(seat)}")
        return self.foreign(self._names[seat])

    def rank(self, rank: Rank) -> str:
        return self.say(f"rank.{rank.name.lower()}")

    def face(self, card: Card) -> Card:
        """Give the card to call this one by, unless the language has a name for it."""
        return card if f"named.{card.name}" in self.language._by_key else card.face

    def card(self, card: Card) -> str:
        card = self.face(card)
        return self._with_suit(card, self._rank_or_name(card))

    def the_card(self, card: Card) -> str:
        card = self.face(card)
        rank = self.say(f"article.{_kind(card)}", rank=self._rank_or_name(card))
        return self._with_suit(card, rank)

    def key(self, key: str) -> str:
        """Name the rank or the card that an entry of ``effects`` is for."""
        return (
            self.rank(Rank(key)) if key in tuple(Rank) else self.card(Card.parse(key))
        )

    def the_key(self, key: str) -> str:
        if key not in tuple(Rank):
            return self.the_card(Card.parse(key))
        return self.say(f"article.{Rank(key).name.lower()}", rank=self.key(key))

    def counter(self, name: str) -> str:
        """Name a counter. A language file can, as it does a named card."""
        return self.foreign(capitalised(self.card_name(name)))

    def rule(self, name: str) -> str:
        """Give a house rule's title."""
        if (
            name in BUILT_IN_RULES
            and f"own.{own_key(name)}" not in self.language._by_key
        ):
            return self.say(f"{'title' if name in GAMES else 'rule'}.{name}")
        return self.foreign(capitalised(self.own(name.replace("_", " "))))

    def own(self, text: str) -> str:
        """Translate a text of a house rule's author, if the language does."""
        return self._own_or_none(text) or self._about_a_player(text) or text

    def _own_or_none(self, text: str) -> str | None:
        key, known = own_key(text), self.language._by_key
        if f"own.{key}" in known:
            return str(known[f"own.{key}"])
        phrase = _built_in_texts().get(key)
        if phrase not in known:
            return None
        return (
            text
            if self._is_english
            else self.say(phrase, name="{name}", option="{option}")
        )

    def _about_a_player(self, text: str) -> str | None:
        """Translate "Ava takes Zeus." by the entry for "{name} takes Zeus."."""
        for name in filter(text.__contains__, self._names or ()):
            for found in re.finditer(re.escape(name), text):
                general = f"{text[: found.start()]}{{name}}{text[found.end() :]}"
                if told := self._own_or_none(general):
                    return told.replace("{name}", self.foreign(name))
        return None

    def own_sentence(self, text: str) -> str:
        return self.foreign(stopped(self.own(text)))

    @property
    def _is_english(self) -> bool:
        return self.language == base_language()

    def card_name(self, name: str) -> str:
        """Give a named card's name as people see it, with no marks of direction."""
        if own := self.language._by_key.get(f"named.{name}"):
            return str(own)
        return self.digits(name) if is_number_name(name) else name.replace("_", " ")

    def tokens(self, count: int) -> str:
        return self.say("common.tokens", count=count)

    def cards(self, count: int) -> str:
        return self.say("common.cards", count=count)

    def joined(self, items: Iterable[str]) -> str:
        return self.say("common.comma").join(items)

    def listed(self, items: Iterable[str], last: str = "and") -> str:
        *first, final = [*items] or [""]
        if not first:
            return final
        return self.say(f"common.{last}", first=self.joined(first), last=final)

    def _text(self, value: int | str | Card) -> str:
        if isinstance(value, Card):
            return self.the_card(value)
        return self.number(value) if isinstance(value, int) else value

    def _rank_or_name(self, card: Card) -> str:
        if card.name is None:
            return self.rank(card.rank)
        if f"named.{card.name}" in self.language._by_key:
            return self.card_name(card.name)
        if is_number_name(card.name):
            return self.sum(card.name)
        return self.foreign(self.card_name(card.name))

    def _with_suit(self, card: Card, rank: str) -> str:
        if card.suit is None:
            return rank
        suit = self.say(f"suit.{card.suit.name.lower()}")
        return self._phrase("common.card", {}, card).format(rank=rank, suit=suit)

    def _phrase(
        self, key: str, values: dict[str, int | str | Card], card: Card | None = None
    ) -> str:
        # A phrase that comes from English has English's forms too.
        language = self.language if key in self.language._by_key else base_language()
        phrase: str | tuple[tuple[str, str], ...] = language._by_key[key]
        if isinstance(phrase, str):
            return phrase
        forms = dict(phrase)
        if card and (gender := language._by_key.get(f"gender.{_kind(card)}")) in forms:
            return forms[gender]
        counts = [values[name] for name in COUNTED if name in values]
        if counts and isinstance(counts[0], int):
            return forms.get(_plural_form(language, counts[0]), forms["other"])
        return forms["other"]


@functools.cache
def _built_in_texts() -> dict[str, str]:
    """Give the phrase for each text that the built-in rules' code has in English."""
    phrases = {own_key(name): f"rule.{name}" for name in BASE["rule"]}
    phrases[own_key(BASE["error"]["not_first"])] = "error.not_first"
    for table in "rule_line", "game", "house":
        phrases |= {own_key(text): f"{table}.{k}" for k, text in BASE[table].items()}
    return phrases


def own_key(text: str) -> str:
    return fold(text.replace("_", " "))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """End a sentence that its author, or a translator, has left open."""
    text = text.rstrip()
    return text if text.rstrip("\"'”»)\u2069").endswith(_STOPS) else f"{text}."


def _kind(card: Card) -> str:
    if card.name is None:
        return card.rank.name.lower()
    return "number" if is_number_name(card.name) else "named"


def _plural_form(language: Language, count: int) -> str:
    rules = {
        form: language._by_key[f"plural.{form}"]
        for form in CATEGORIES
        if f"plural.{form}" in language._by_key
    }
    if not rules:
        return _plural_form(base_language(), count)
    return next((form for form, rule in rules.items() if holds(rule, count)), "other")
