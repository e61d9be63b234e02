"""Visitors, their keys and names, and who is away."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from messages import RefusedError
from store import Seat

import ninetynine as nn

MOST_UNSENT = 50
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


@dataclass(eq=False)
class Visitor:
    """One open page. It has the seat that its key opens, if any."""

    key_hash: str = ""
    lang: str = "en"
    outbox: asyncio.Queue[dict[str, object]] = field(default_factory=asyncio.Queue)

    def send(self, **message: object) -> None:
        # Each picture of the table is whole, so a slow reader can miss old ones.
        if self.outbox.qsize() >= MOST_UNSENT:
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Presence:
    """The people with no page open, and the bots that play for them meanwhile."""

    def __init__(self, wait: float) -> None:
        self.stand_ins: set[int] = set()
        self._wait = wait
        self._away_since: dict[int, float] = {}

    def update(self, seats: Sequence[Seat], visitors: Iterable[Visitor]) -> None:
        here = {None, *(visitor.key_hash for visitor in visitors)}
        self._away_since = {
            number: self._away_since.get(number, time.monotonic())
            for number, seat in enumerate(seats)
            if seat.key_hash not in here
        }
        self.stand_ins &= self._away_since.keys()

    def waits(self) -> dict[int, float]:
        """Give, for each seat that is away, the seconds until a bot may play it."""
        now = time.monotonic()
        return {s: max(0, t + self._wait - now) for s, t in self._away_since.items()}


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def bot_name(taken: Sequence[str], lang: str) -> str:
    names = (
        f"ربات {n}".translate(PERSIAN_DIGITS) if lang == "fa" else f"Bot {n}"
        for n in count(1)
    )
    return next(name for name in names if name not in taken)


def check_newcomer(
    name: str, seated: Sequence[str], size: int, rules: nn.Rules
) -> None:
    """Let the library judge a name and a table, by dealing a game that is not kept."""
    nn.new_game(size, rules=rules)
    try:
        nn.new_game([*(seated or [secrets.token_hex()]), name], rules=rules)
    except nn.RulesError:
        raise RefusedError("bad_name") from None
