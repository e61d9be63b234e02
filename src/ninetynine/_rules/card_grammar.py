"""The one grammar of cards, for ``Card.parse``, rule files and typed moves."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping

from ninetynine._base.arguments import quote
from ninetynine._base.errors import FormatError
from ninetynine._base.problems import hinted, problem
from ninetynine._base.spelling import UNSEEN, fold, nearest_word, plain_numbers
from ninetynine._rules.ranks import PERSIAN_RANKS, PERSIAN_SUITS, SYMBOLS, Rank, Suit

MAX_CARD_NAME_LENGTH = 24
FULL_STOPS = ".!۔。 "

_RANK_WORDS = {"t": Rank.TEN} | {
    word: rank for rank in Rank for word in (rank, rank.name, *PERSIAN_RANKS[rank])
}
_SUIT_WORDS = {
    word: suit
    for suit, hollow in zip(Suit, "♤♡♢♧", strict=True)
    for word in (suit, suit.name, suit.name[:-1], SYMBOLS[suit], hollow)
} | {word: suit for suit in Suit for word in PERSIAN_SUITS[suit]}
# Goes after a rank, since the s of "kings" does not stand for spades.
_NOT_A_PLURAL = "(?!(?<=[a-z]{2})s(?![a-z]))"
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Letters to Unicode, but blank to a reader.


def any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class CardGrammar:
    """A rank and perhaps a suit, in the standard words and in any that are given."""

    def __init__(
        self, ranks: Mapping[str, Rank], suits: Mapping[str, Suit], of: Iterable[str]
    ) -> None:
        # A given word wins, as the letter of one language's king is another's queen.
        self._ranks = {fold(w): rank for w, rank in {**_RANK_WORDS, **ranks}.items()}
        self._suits = {fold(w): suit for w, suit in {**_SUIT_WORDS, **suits}.items()}
        self.pattern = (
            f"(?P<rank>{any_of(self._ranks)}){_NOT_A_PLURAL}"
            f"(?:(?: ?[_-] ?| )?(?:(?:{any_of({'of', *map(fold, of)})})[ _-]?)?"
            f"(?P<suit>{any_of(self._suits)}))?"
        )

    def meaning(self, match: re.Match[str]) -> tuple[Rank, Suit | None]:
        return self._ranks[match["rank"]], self._suits.get(match["suit"])


@functools.cache
def _standard() -> CardGrammar:
    return CardGrammar({}, {}, ())


def read_rank_and_suit(text: str) -> tuple[Rank, Suit | None]:
    """Read a standard card, or a rank alone."""
    if found := _rank_and_suit(text):
        return found
    raise FormatError(
        hinted(problem("unknown_card", word=quote(text)), _card_hint(text))
    )


def standard_key(text: object) -> str | None:
    """Give the rank or the standard card that a text names, if it names one."""
    found = _rank_and_suit(str(text)[:100])
    return found and f"{found[0]}{found[1] or ''}"


def _rank_and_suit(text: str) -> tuple[Rank, Suit | None] | None:
    if match := re.fullmatch(_standard().pattern, fold(text).rstrip(FULL_STOPS)):
        rank, suit = _standard().meaning(match)
        if not (rank is Rank.JOKER and suit):
            return rank, suit
    return None


def name_in_brackets(text: str) -> str | None:
    text = re.sub(f"[{UNSEEN}]", "", text).strip().rstrip(FULL_STOPS)
    return text[1:-1] if text.startswith("[") and text.endswith("]") else None


def read_card_name(text: str) -> str:
    """Give a named card's name in the one spelling that is kept."""
    name = "_".join(re.sub(f"[{UNSEEN}]", "", text).split())
    # Composing shortens a name at most fourfold, and is slow on a long one.
    if len(name) <= 4 * MAX_CARD_NAME_LENGTH:
        name = unicodedata.normalize("NFC", plain_numbers(name).lower())
    if fault := _fault_in_name(name):
        raise FormatError(problem("bad_name", word=quote(text), problem=fault))
    return name


def _fault_in_name(name: str) -> str | None:
    if len(name) > MAX_CARD_NAME_LENGTH:
        return problem("name_length", most=MAX_CARD_NAME_LENGTH)
    for letter in name:
        is_mark = unicodedata.category(letter).startswith("M")
        is_sign = letter in "+-_\N{ZERO WIDTH NON-JOINER}"
        is_allowed = letter.isalpha() or letter.isdecimal() or is_mark or is_sign
        if not is_allowed or letter in _FILLERS:
            return problem("name_letters", sign=repr(letter))
    if not any(letter.isalnum() for letter in name):
        return problem("name_is_empty")
    return None


def _card_hint(text: str) -> str:
    words = [word for r in Rank for word in (r.name.lower(), PERSIAN_RANKS[r][0])]
    if nearest := nearest_word(fold(text[:100]), words):
        return problem("did_you_mean", word=quote(nearest))
    return problem("card_forms")
