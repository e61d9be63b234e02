"""Card faces and backs. Suits are paths, so no font can turn them into emoji."""

from ninetynine._base.arguments import require
from ninetynine._rules.cards import Card
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.ranks import RED_SUITS, Suit
from ninetynine._words.language import Language
from ninetynine._words.voice import Voice
from ninetynine.svg._markup import (
    INK,
    PAPER,
    RED,
    document,
    element,
    fitted,
    label,
    placed,
)

WIDTH, HEIGHT = 80, 112

# Each is about 20 units wide, around the origin.
_STEM = "M0 2Q0 8-4 10H4Q0 8 0 2Z"
_SUITS = {
    Suit.SPADES: "M0-10C3-5 9-3 9 2C9 7 2 8 0 3C-2 8-9 7-9 2C-9-3-3-5 0-10Z" + _STEM,
    Suit.HEARTS: "M0 10C-3 5-10 1-10-4C-10-10-2-11 0-5C2-11 10-10 10-4C10 1 3 5 0 10Z",
    Suit.DIAMONDS: "M0-11Q3-5 8 0Q3 5 0 11Q-3 5-8 0Q-3-5 0-11Z",
    Suit.CLUBS: (
        "M-3-2A4.6 4.6 0 1 1 3-2A4.6 4.6 0 1 1 1 3.5"
        "Q1 8 4 10H-4Q-1 8-1 3.5A4.6 4.6 0 1 1-3-2Z"
    ),
}
_STAR = "M0-10L2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4Z"
_NUMBER, _LOWERING, _ACTION = "#1f4e8c", "#5b3f8f", "#8a3a12"
_BACK = "#8c2231"


def card(card: Card, *, lang: str | Language = "en") -> str:
    """Draw a card.

    >>> "<title>king of spades</title>" in nn.svg.card(nn.Card.parse("KS"))
    True
    """
    voice = Voice(lang)
    name = voice.card(require("card", card, Card))
    return document(voice, WIDTH, HEIGHT, name, "", face(voice, card))


def face(voice: Voice, card: Card) -> str:
    card = voice.face(card)
    if card.suit is not None:
        return _blank(PAPER) + _suited(voice, card, card.suit)
    if card.name is None:
        star = placed(40, 46, element("path", d=_STAR, fill=RED), scale=2.2)
        return _blank(PAPER) + star + _lines([voice.card(card)], 90, 16, INK)
    return _blank(PAPER) + _named(voice, card, card.name)


def back() -> str:
    return _blank(PAPER) + _panel(_BACK)


def gap() -> str:
    return _outline(fill="none", stroke="#ffffff66", stroke_dasharray="5 4")


def _outline(**paint: str) -> str:
    return element(
        "rect", x=0.5, y=0.5, width=WIDTH - 1, height=HEIGHT - 1, rx=8, **paint
    )


def _blank(fill: str) -> str:
    # The edge shows the card on a white page, and the paper on a dark one.
    return _outline(fill=fill, stroke="#8d897d")


def _panel(fill: str) -> str:
    return element(
        "rect", x=5, y=5, width=WIDTH - 10, height=HEIGHT - 10, rx=5, fill=fill
    )


def _suited(voice: Voice, card: Card, suit: Suit) -> str:
    colour = RED if suit in RED_SUITS else INK
    pip = element("path", d=_SUITS[suit], fill=colour)
    return (
        label(
            voice.digits(card.rank),
            19 if len(card.rank) > 1 else 16,
            25,
            21,
            colour,
            bold=True,
        )
        + placed(16, 39, pip, scale=0.65)
        + placed(47, 68, pip, scale=2.2)
    )


def _named(voice: Voice, card: Card, name: str) -> str:
    if is_number_name(name):
        colour = _LOWERING if name.startswith("-") else _NUMBER
        return _panel(colour) + _lines([voice.card(card)], 56, 38, PAPER)
    words = voice.card_name(name).split()
    if len(words) > 4:
        words[3:] = [" ".join(words[3:])]
    return _panel(_ACTION) + _lines([*map(voice.foreign, words)], 56, 22, PAPER)


def _lines(texts: list[str], middle: float, largest: float, colour: str) -> str:
    room = WIDTH - 16
    size = min((fitted(text, room, largest, 8)[1] for text in texts), default=largest)
    top = middle - size * 0.6 * (len(texts) - 1) + size * 0.35
    return "".join(
        label(
            fitted(text, room, size, size)[0],
            40,
            top + 1.2 * size * n,
            size,
            colour,
            bold=True,
        )
        for n, text in enumerate(texts)
    )
