"""Ranks and suits, and the words for them that are read wherever a card is."""

import enum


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


SUITED_RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))
RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)

# Rule files may use these for good, whatever becomes of a translation. The first of
# each is the usual word.
PERSIAN_RANKS = {
    Rank.ACE: ("آس", "تک"),
    Rank.TWO: ("دو",),
    Rank.THREE: ("سه",),
    Rank.FOUR: ("چهار",),
    Rank.FIVE: ("پنج",),
    Rank.SIX: ("شش", "شیش"),
    Rank.SEVEN: ("هفت",),
    Rank.EIGHT: ("هشت",),
    Rank.NINE: ("نه",),
    Rank.TEN: ("ده",),
    Rank.JACK: ("سرباز",),
    Rank.QUEEN: ("بی‌بی", "بی بی"),
    Rank.KING: ("شاه", "پادشاه"),
    Rank.JOKER: ("جوکر", "ژوکر"),
}
PERSIAN_SUITS = {
    Suit.SPADES: ("پیک",),
    Suit.HEARTS: ("دل",),
    Suit.DIAMONDS: ("خشت",),
    Suit.CLUBS: ("گشنیز", "خاج"),
}
