"""The terminal: what it can show, and in which language."""

import contextlib
import os
import sys
import time
from collections import deque
from collections.abc import Iterable

import ninetynine as nn
from ninetynine._cli.sources import read_language
from ninetynine._rules.ranks import RED_SUITS, SYMBOLS
from ninetynine._words.language import base_language
from ninetynine._words.voice import Voice

_SECONDS_FOR_A_BOT = 0.6
_PART_OF_A_SENTENCE = "\u200c\u200e\u200f\u2066\u2068\u2069"  # Joiners and marks.


def warn(message: str) -> None:
    """Write one line to standard error, whatever a file's name may hold."""
    safe = "".join(
        c if c.isprintable() or c in _PART_OF_A_SENTENCE else ascii(c)[1:-1]
        for c in message
    )
    print(f"ninetynine: {safe}", file=sys.stderr)


class Screen:
    def __init__(self, lang: str) -> None:
        self.lang = read_language(lang)
        if not _can_show(nn.describe(nn.Rules(), lang=self.lang)):
            warn("this terminal cannot show that language; set PYTHONIOENCODING=utf-8")
            self.lang = base_language()
        self.voice = Voice(self.lang)
        self.is_live = sys.stdout.isatty()
        self._has_escapes = self.is_live and os.environ.get("TERM") != "dumb"
        self._has_colour = self._has_escapes and not os.environ.get("NO_COLOR")
        self._has_symbols = _can_show("".join(SYMBOLS.values()))
        self._recent: deque[str] = deque(maxlen=8)
        if self._has_escapes and sys.platform == "win32":
            os.system("")  # Starting any command turns on the console's escape codes.

    def phrase(self, key: str, **values: str | int) -> str:
        texts = {
            name: self.voice.foreign(value) if isinstance(value, str) else value
            for name, value in values.items()
        }
        return self.voice.line(self.voice.say(f"terminal.{key}", **texts))

    def bold(self, text: str) -> str:
        return self._styled("1", text)

    def card(self, card: nn.Card) -> str:
        card = self.voice.face(card)
        if card.name:
            return self.voice.card(card)
        if card.suit is None or not self._has_symbols:
            return str(card)
        text = f"{card.rank}{SYMBOLS[card.suit]}"
        return self._styled("31", text) if card.suit in RED_SUITS else text

    def cards(self, cards: Iterable[nn.Card]) -> str:
        cards = list(cards)
        # A name may have spaces in it, so spaces alone would not part the cards.
        has_names = any(self.voice.face(card).name for card in cards)
        text = (self.voice.joined if has_names else "  ".join)(map(self.card, cards))
        return self.voice.foreign(text) if cards and not has_names else text

    def narrate(self, view: nn.View) -> None:
        """Tell the last move. What follows the first line is news, and stands out."""
        lines = nn.narrate(view, lang=self.lang, by_event=True)
        for number, (index, line) in enumerate(lines):
            if is_a_deal := isinstance(view.events[index], nn.events.RoundStarted):
                print()
            self._recent.append(self.bold(line) if number or is_a_deal else line)
            print(self._recent[-1])
        sys.stdout.flush()

    def hide_hand(self) -> None:
        """Wipe the screen and its scrollback, and put the latest narration back."""
        if self._has_escapes:
            print("\x1b[H\x1b[2J\x1b[3J", end="")
        elif self.is_live:
            print("\n" * 100)
        if self.is_live:
            print(*self._recent, sep="\n", flush=True)

    def pause(self) -> None:
        """Give a reader time to follow a bot's move."""
        if self.is_live:
            time.sleep(_SECONDS_FOR_A_BOT)

    def ask(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        if not sys.stdin.isatty():
            # No terminal has echoed the line's end. A closed pipe can wait its turn.
            with contextlib.suppress(OSError):
                print()
        return line.strip()

    def _styled(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._has_colour else text


def _can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True
