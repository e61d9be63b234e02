"""Cards: the standard ones, and those that a table names."""

import functools
from collections.abc import Iterable
from typing import final

import attrs

from ninetynine._base.arguments import inside, ordered, quote, require, wrong_type
from ninetynine._base.errors import FormatError
from ninetynine._base.interning import Interned
from ninetynine._rules.card_grammar import (
    name_in_brackets,
    read_card_name,
    read_rank_and_suit,
)
from ninetynine._rules.ranks import SUITED_RANKS, Rank, Suit

_MOST_CARDS_READ = 1_000  # More than any deck, so that an error can name the card.


@final
@functools.total_ordering
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """A playing card. Cards sort by rank, from the ace up, then by suit or name.

    >>> card = nn.Card.parse("10h")
    >>> str(card), card.rank is nn.Rank.TEN
    ('10H', True)

    Attributes:
        rank (Rank): The rank. A named card's is ``JOKER``.
        suit (Suit | None): The suit; a joker or a named card has none.
        name (str | None): ``"hold"`` for the named card ``[hold]``; else ``None``.
    """

    rank: Rank
    suit: Suit | None
    name: str | None = attrs.field(init=False)
    _text: str = attrs.field(init=False)

    def __new__(cls, rank: Rank, suit: Suit | None = None) -> "Card":
        require("rank", rank, Rank)
        if suit is not None:
            require("suit", suit, Suit)
        card = STANDARD_CARDS.get(f"{rank}{suit or ''}")
        if card is None:
            raise FormatError("a joker has no suit, and every other card has one")
        return card

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read ``"10H"``, ``"K♠"``, ``"ace of clubs"``, ``"JOKER"`` or ``"[hold]"``.

        Raises:
            FormatError: If the text names no single card.
        """
        if card := _CARDS.find(require("text", text, str)):
            return card
        if (name := name_in_brackets(text)) is not None:
            return named_card(read_card_name(name))
        rank, suit = read_rank_and_suit(text)
        if suit is None and rank is not Rank.JOKER:
            raise FormatError(f"{quote(text)} needs a suit: S, H, D or C")
        return Card(rank, suit)

    @property
    def face(self) -> "Card":
        """The standard card that this is named after, or else the card itself.

        >>> print(nn.Card.parse("[heart_9]").face, nn.Card.parse("[hold]").face)
        9H [hold]
        """
        return _FACES.get(self.name, self)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card.parse({self._text!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return as_card, (self._text,)  # There is one object for each card.

    def __lt__(self, other: "Card") -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return _sort_key(self) < _sort_key(other)

    def _repr_svg_(self) -> str:
        from ninetynine import svg

        return svg.card(self)


_CARDS: Interned[Card] = Interned()


def named_card(name: str) -> Card:
    """Give the card of a name that is already in its kept spelling."""
    values = {"rank": Rank.JOKER, "suit": None, "name": name}
    return _CARDS.make(Card, f"[{name}]", values)


def as_card(card: Card | str) -> Card:
    if isinstance(card, str):
        return Card.parse(card)
    if not isinstance(card, Card):
        raise wrong_type("card", "a Card or text such as 'KS'", card)
    return card


def as_cards(name: str, cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
    given = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    with inside(name):
        return tuple(map(as_card, ordered("cards", given, _MOST_CARDS_READ)))


def _mint(rank: Rank, suit: Suit | None) -> Card:
    values = {"rank": rank, "suit": suit, "name": None}
    return _CARDS.make(Card, f"{rank}{suit or ''}", values)


def _sort_key(card: Card) -> tuple[int, str]:
    return _SORT_ORDER.get(card, len(_SORT_ORDER)), card.name or ""


# Every deal starts from this order, so it can never change.
STANDARD_PACK = tuple(_mint(rank, suit) for suit in Suit for rank in SUITED_RANKS)
JOKER = _mint(Rank.JOKER, None)

_SORTED = (*(_mint(rank, suit) for rank in SUITED_RANKS for suit in Suit), JOKER)
_SORT_ORDER = {card: index for index, card in enumerate(_SORTED)}
STANDARD_CARDS = {str(card): card for card in _SORTED}
_FACES: dict[str | None, Card] = {
    f"{suit.name[:-1]}_{rank}".lower(): Card(rank, suit)
    for suit in Suit
    for rank in SUITED_RANKS
}
