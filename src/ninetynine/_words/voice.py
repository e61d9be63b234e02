"""Putting phrases, names and numbers together in one language."""

import unicodedata
from collections.abc import Iterable, Sequence

from ninetynine._base.arguments import quote
from ninetynine._base.errors import RulesError
from ninetynine._rules.cards import Card, Rank
from ninetynine._rules.effects import Effect, actions_of
from ninetynine._words.catalogue import catalogue_for

_ISOLATE = "\N{FIRST STRONG ISOLATE}"
_ISOLATE_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
_END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"


class Voice:
    def __init__(self, lang: str, names: Sequence[str] | None = None) -> None:
        self._catalogue = catalogue_for(lang)
        self._names = names

    def say(self, key: str, /, **values: int | str) -> str:
        phrase = self._catalogue.phrases[key]
        if isinstance(phrase, tuple):
            phrase = phrase[self._catalogue.plural(int(values["count"]))]
        texts = {
            name: self._number(value) if isinstance(value, int) else value
            for name, value in values.items()
        }
        return phrase.format(**texts)

    def line(self, text: str) -> str:
        """Mark the direction of a line that opens with a name in any script."""
        if not text.startswith(_ISOLATE):
            return text
        return ("\u200f" if self._catalogue.right_to_left else "\u200e") + text

    def foreign(self, text: str) -> str:
        """Keep text that may run the other way from reordering its neighbours."""
        if self._catalogue.right_to_left or any(
            unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text
        ):
            return _ISOLATE + text + _END_ISOLATE
        return text

    def name(self, seat: int) -> str:
        if self._names is None:
            return self.say("player", number=seat + 1)
        if not 0 <= seat < len(self._names):
            raise RulesError(f"names has no entry for seat {quote(seat)}")
        return self.foreign(self._names[seat])

    def rank(self, rank: Rank) -> str:
        return self.say(f"rank.{rank.name.lower()}")

    def card(self, card: Card) -> str:
        if card.suit is None:
            return self.rank(card.rank)
        suit = self.say(f"suit.{card.suit.name.lower()}")
        return self.say("card", rank=self.rank(card.rank), suit=suit)

    def the_card(self, card: Card) -> str:
        return self.say("the_card" if card.suit else "a_card", card=self.card(card))

    def tokens(self, count: int) -> str:
        return self.say("tokens", count=count)

    def cards(self, count: int) -> str:
        return self.say("cards", count=count)

    def effect(self, effect: Effect) -> str:
        """Say what a card does, as in "adds 3 and skips the next player"."""
        operation: str = effect.operation
        if operation == "add" and effect.amount <= 0:
            operation = "subtract" if effect.amount else "keep"
        parts = [self.say(f"effect.{operation}", amount=abs(effect.amount))]
        parts += [self.say(f"effect.{action}") for action in actions_of(effect)]
        return self.listed(parts)

    def listed(self, items: Iterable[str], last: str = "and") -> str:
        *first, final = items
        if not first:
            return final
        return self.say(last, first=self.say("comma").join(first), last=final)

    def _number(self, number: int) -> str:
        text = quote(number)
        text = text.translate(str.maketrans("0123456789", self._catalogue.digits))
        if number < 0 and self._catalogue.right_to_left:
            # Left alone, the sign would end up on the right of its digits.
            return _ISOLATE_LEFT_TO_RIGHT + text + _END_ISOLATE
        return text
