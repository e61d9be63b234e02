"""A table: two rows of seats that make a ring, the piles between, and open hands."""

import math
import textwrap
from collections.abc import Sequence
from itertools import chain

from ninetynine._base.arguments import require
from ninetynine._engine.seeing.views import View
from ninetynine._engine.seeing.views import view as view_of
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._words.language import Language
from ninetynine._words.views import (
    choice_lines,
    chosen_lines,
    counter_lines,
    notes,
    sign_lines,
    status_line,
    tell_open_table,
    tell_table,
)
from ninetynine._words.voice import Voice
from ninetynine.svg import _cards
from ninetynine.svg._markup import (
    GOLD,
    PAPER,
    document,
    element,
    escape,
    fitted,
    label,
    placed,
)

Hand = tuple[str, Sequence[Card]]  # A caption, which may be empty, and the cards.

_MARGIN, _GAP = 20, 10
_SEAT_WIDTH, _SEAT_HEIGHT = 136, 56
_MIDDLE_TOP = _MARGIN + _SEAT_HEIGHT + 22
_LOWER_ROW = _MIDDLE_TOP + _cards.HEIGHT + 22
_STATUS = _LOWER_ROW + _SEAT_HEIGHT + 28
_TOLD_IN_WORDS = (notes, counter_lines, sign_lines, chosen_lines, choice_lines)
_MOST_CHIPS = 5
_WIDTH_OF_A_LETTER = 9
# Three quarters of a circle, clockwise, and its arrowhead.
_ARROW = "M0 9A9 9 0 1 1 9 0M4.5-3L9 2L13.5-3"


def table(view: View, *, lang: str | Language = "en") -> str:
    """Draw the table as a seat sees it, with its own hand.

    >>> nn.svg.table(nn.view(nn.new_game(3), 0))[:4]
    '<svg'
    """
    voice = Voice(lang, require("view", view, View))
    return _draw(voice, view, [("", view.hand)], tell_table(voice, view))


def open_table(state: State, *, lang: str | Language = "en") -> str:
    """Draw the table with every hand, as for the replay of a finished game.

    >>> nn.svg.open_table(nn.new_game(3))[:4]
    '<svg'
    """
    view = view_of(require("state", state, State), None)
    voice = Voice(lang, view)
    hands = [(voice.name(seat), hand) for seat, hand in enumerate(state.hands)]
    return _draw(voice, view, hands, tell_open_table(voice, view, state))


def _draw(voice: Voice, view: View, hands: Sequence[Hand], about: str) -> str:
    columns = max(3, math.ceil(len(view.names) / 2))
    width = 2 * _MARGIN + columns * (_SEAT_WIDTH + _GAP) - _GAP
    status, size = fitted(status_line(voice, view), width - 2 * _MARGIN, 16, 10)
    parts = [
        *_seats(voice, view, width),
        placed(width / 2, _MIDDLE_TOP, _middle(voice, view)),
        label(status, width / 2, _STATUS, size, GOLD),
    ]
    height = _STATUS + _GAP * 1.5
    for line in chain(*(tell(voice, view) for tell in _TOLD_IN_WORDS)):
        for row in textwrap.wrap(line, width // _WIDTH_OF_A_LETTER):
            text, size = fitted(row, width - 2 * _MARGIN, 14, 8)
            parts.append(label(text, width / 2, height + 8, size, PAPER))
            height += 20
    for caption, cards in hands:
        if cards:
            drawn, used = _hand(voice, caption, cards, width)
            parts.append(placed(0, height, drawn))
            height += used
    height += _GAP
    felt = element(
        "rect",
        x=2,
        y=2,
        width=width - 4,
        height=height - 4,
        rx=22,
        fill="#17603f",
        stroke="#6b4626",
        stroke_width=4,
    )
    return document(
        voice, width, height, voice.say("common.title"), about, felt, *parts
    )


def _seats(voice: Voice, view: View, width: float) -> list[str]:
    """Put the viewer in the lower row, with rising seats running clockwise."""
    players = len(view.names)
    below = players // 2
    first = (view.seat or 0) - below // 2
    ring = [(first + step) % players for step in range(players)]
    drawn = []
    for top, row in (_LOWER_ROW, ring[:below][::-1]), (_MARGIN, ring[below:]):
        left = (width - len(row) * (_SEAT_WIDTH + _GAP) + _GAP) / 2
        for index, seat in enumerate(row):
            x = left + index * (_SEAT_WIDTH + _GAP)
            drawn.append(placed(x, top, _seat(voice, view, seat)))
    return drawn


def _seat(voice: Voice, view: View, seat: int) -> str:
    is_lit = seat in (view.winners or view.waiting_for)
    plate = element(
        "rect",
        width=_SEAT_WIDTH,
        height=_SEAT_HEIGHT,
        rx=10,
        fill="#0d2b1d",
        stroke=GOLD if is_lit else "#0d2b1d",
        stroke_width=3,
    )
    name, size = fitted(view.names[seat], _SEAT_WIDTH - 12, 16, 11)
    is_in = view.in_round[seat] or is_lit
    return element(
        "g",
        element("title", escape(view.names[seat])),
        plate,
        label(voice.foreign(name), _SEAT_WIDTH / 2, 23, size, PAPER, bold=True),
        "" if "tokens" in view.omitted else _chips(voice, view.tokens[seat]),
        placed(96, 32, _cards.back(), scale=0.15) if view.hand_sizes[seat] else "",
        label(voice.number(view.hand_sizes[seat]), 120, 45, 13, PAPER),
        opacity=1 if is_in else 0.6,
    )


def _chips(voice: Voice, tokens: int) -> str:
    is_counted = not 0 < tokens <= _MOST_CHIPS
    chips = [
        element("circle", cx=17 + 14 * n, cy=40.5, r=5.5, fill=GOLD)
        for n in range(1 if is_counted else tokens)
    ]
    count = label(voice.number(tokens), 44, 45, 13, GOLD) if is_counted else ""
    return "".join(chips) + count


def _middle(voice: Voice, view: View) -> str:
    top = _cards.face(voice, view.discard[-1]) if view.discard else _cards.gap()
    stock = label(voice.number(view.stock_size), 40, 64, 22, PAPER, bold=True)
    total, size = fitted(voice.number(view.total), 130, 54, 12)
    limit = voice.say("table.limit", limit=view.rules.limit)
    arrow = element(
        "path",
        d=_ARROW,
        fill="none",
        stroke=GOLD,
        stroke_width=2.5,
        stroke_linecap="round",
        transform=f"scale({view.direction} 1)",
    )
    return "".join(
        [
            placed(-155, 0, _cards.back() if view.stock_size else _cards.gap(), stock),
            label(total, 0, 50, size, PAPER, bold=True),
            "" if "limit" in view.omitted else label(limit, 0, 72, 14, PAPER),
            placed(0, 97, arrow),
            placed(75, 0, top),
        ]
    )


def _hand(
    voice: Voice, caption: str, cards: Sequence[Card], width: float
) -> tuple[str, float]:
    """Draw a hand in as many rows as it needs. Give the height used too."""
    parts, top, scale = [], 0.0, 0.7 if caption else 1
    if caption:
        name, size = fitted(caption, width - 2 * _MARGIN, 14, 10)
        parts.append(label(voice.foreign(name), width / 2, 12, size, PAPER))
        top = 20
    step = _cards.WIDTH * scale + 6
    most = int((width - 2 * _MARGIN + 6) // step)
    for start in range(0, len(cards), most):
        row = cards[start : start + most]
        left = (width - len(row) * step + 6) / 2
        for index, card in enumerate(
            row[::-1] if voice.language.right_to_left else row
        ):
            face = _cards.face(voice, card)
            parts.append(placed(left + index * step, top, face, scale=scale))
        top += _cards.HEIGHT * scale + _GAP
    return "".join(parts), top
