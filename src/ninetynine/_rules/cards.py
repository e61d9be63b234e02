"""Cards, and how they are spelt."""

import enum
import functools
import re
from typing import final

import attrs

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import FormatError
from ninetynine._base.spelling import fold


class Rank(enum.StrEnum):
    """``ACE``, ``TWO`` to ``TEN``, ``JACK``, ``QUEEN``, ``KING`` or ``JOKER``.

    A rank is a string: its short name, such as ``"K"``.
    """

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "JOKER"


class Suit(enum.StrEnum):
    """``SPADES``, ``HEARTS``, ``DIAMONDS`` or ``CLUBS``.

    A suit is a string: its letter, such as ``"S"``.
    """

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


@final
@functools.total_ordering
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """A playing card. Cards sort by rank, from the ace up, and then by suit.

    >>> card = nn.Card.parse("10h")
    >>> str(card), card.rank is nn.Rank.TEN
    ('10H', True)

    Attributes:
        rank (Rank): The rank.
        suit (Suit | None): The suit; a joker has none.
    """

    rank: Rank
    suit: Suit | None

    def __new__(cls, rank: Rank, suit: Suit | None = None) -> "Card":
        # Each card exists once, so comparing and hashing run no Python code.
        require("rank", rank, Rank)
        if suit is not None:
            require("suit", suit, Suit)
        if (rank, suit) not in _CARDS:
            raise FormatError("a joker has no suit, and every other card has one")
        return _CARDS[rank, suit]

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read ``"10H"``, ``"th"``, ``"K♠"``, ``"ace of clubs"`` or ``"JOKER"``.

        Raises:
            FormatError: If the text names no single card.
        """
        card = _CARDS.get(read_rank_and_suit(require("text", text, str)))
        if card is None:
            raise FormatError(f"{quote(text)} needs a suit: S, H, D or C")
        return card

    def __str__(self) -> str:
        return f"{self.rank}{self.suit or ''}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __lt__(self, other: "Card") -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return _SORT_ORDER[self] < _SORT_ORDER[other]

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)


def _mint(rank: Rank, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


SUITED_RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
# Every deal starts from this order, so it can never change.
STANDARD_DECK = tuple(_mint(rank, suit) for suit in Suit for rank in SUITED_RANKS)
JOKER = _mint(Rank.JOKER, None)

_CARDS = {(card.rank, card.suit): card for card in (*STANDARD_DECK, JOKER)}
SORTED_CARDS = (*(Card(rank, suit) for rank in SUITED_RANKS for suit in Suit), JOKER)
_SORT_ORDER = {card: index for index, card in enumerate(SORTED_CARDS)}

RANK_SPELLINGS = {"t": Rank.TEN} | {
    spelling.lower(): rank for rank in Rank for spelling in (rank.value, rank.name)
}
SUIT_SPELLINGS = {
    spelling.lower(): suit
    for suit, symbols in zip(Suit, ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for spelling in (suit.value, suit.name, suit.name[:-1], *symbols)
}
# Goes after a rank in a pattern, since the s of "kings" does not stand for spades.
NOT_A_PLURAL = "(?!(?<=[a-z]{2})s(?![a-z]))"
_CARD_TEXT = (
    f"({'|'.join(RANK_SPELLINGS)}){NOT_A_PLURAL}"
    f"(?:[ _-]?(?:of[ _-])?({'|'.join(SUIT_SPELLINGS)}))?"
)


def read_rank_and_suit(text: str) -> tuple[Rank, Suit | None]:
    """Read a card, or a rank alone."""
    match = re.fullmatch(_CARD_TEXT, fold(text))
    if match is None or (match[1] == "joker" and match[2]):
        raise FormatError(f"unknown card {quote(text)}; {_card_hint(text)}")
    return RANK_SPELLINGS[match[1]], SUIT_SPELLINGS.get(match[2])


def _card_hint(text: str) -> str:
    import difflib  # Only errors need it.

    words = [rank.name.lower() for rank in Rank]
    nearest = difflib.get_close_matches(fold(text[:100]), words, n=1)
    if nearest:
        return f"did you mean {nearest[0]!r}?"
    return "a rank is A, 2 to 10, J, Q, K or JOKER, and a suit is S, H, D or C"
