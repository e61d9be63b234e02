"""Visitors, their keys and names, and who is away."""

import asyncio
import contextlib
import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from faults import guarding
from messages import REFUSALS, RefusedError
from store import Seat

import ninetynine as nn

MOST_UNSENT = 50
MOST_SEATS = 12
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
# Letters that two keyboards type differently, and signs that leave no mark.
LOOK_ALIKES = str.maketrans("يىك٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "ییک" + "0123456789" * 2)
UNSEEN = "[\u034f\u0640\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f]"
TRIAL_DEALS = 5
# One more than there are seats, so that a full table is what a new bot is refused for.
BOT_NAMES = [
    (f"Bot {n}", f"ربات {n}".translate(PERSIAN_DIGITS))
    for n in range(1, MOST_SEATS + 2)
]


@dataclass(eq=False)
class Visitor:
    """One open page. It has the seat that its key opens, if any."""

    key_hash: str = ""
    lang: str = "en"
    is_greeted: bool = False  # Until then, nobody knows whose picture to send.
    pauses: bool = False  # Whether the page says when its reader is ready to go on.
    outbox: asyncio.Queue[dict[str, object]] = field(default_factory=asyncio.Queue)

    def send(self, **message: object) -> None:
        # Each picture of the table is whole, so a slow reader can miss old ones.
        if self.outbox.qsize() >= MOST_UNSENT:
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Presence:
    """The people with no page open, and for how long."""

    def __init__(self, wait: float) -> None:
        self._wait = wait
        self._away_since: dict[Seat, float] = {}

    def update(self, seats: Sequence[Seat], visitors: Iterable[Visitor]) -> None:
        here = {None, *(visitor.key_hash for visitor in visitors)}
        self._away_since = {
            seat: self._away_since.get(seat, time.monotonic())
            for seat in seats
            if seat.key_hash not in here
        }

    def waits(self, seats: Sequence[Seat]) -> dict[int, float]:
        """Give, for each seat that is away, the seconds that the others must wait."""
        return {
            number: max(0, self._away_since[seat] + self._wait - time.monotonic())
            for number, seat in enumerate(seats)
            if seat in self._away_since
        }


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def new_bot_name(seats: Sequence[Seat], lang: str) -> str:
    """Give the first name that nobody has in either language."""
    taken = {_as_said(seat.name) for seat in seats}
    return next(names for names in BOT_NAMES if not taken & {*map(_as_said, names)})[
        lang == "fa"
    ]


def shown_names(seats: Sequence[Seat], lang: str) -> list[str]:
    """Give the seats' names, with each bot's in the reader's language."""
    stored = [seat.name for seat in seats]
    translated = {
        name: names[lang == "fa"]
        for names in BOT_NAMES
        for name in names
        if names[lang == "fa"] not in stored
    }
    return [s.name if s.key_hash else translated.get(s.name, s.name) for s in seats]


def check_table(size: int, rules: nn.Rules, lang: str | nn.Language) -> None:
    """Let the library judge a table, by dealing a game that is not kept."""
    try:
        with guarding():
            nn.new_game(size, rules=rules)
    except nn.RulesError as error:
        most = min(MOST_SEATS, (len(rules.deck) - 1) // rules.hand_size)
        why: dict[str, object] = {"key": "size", "most": most}
        if size < 2:
            why = {"key": "size", "reason": "bad_size"}
        elif size <= most:
            why = {"key": error.key, "text": nn.describe(error, lang=lang)}
        raise RefusedError("bad_table", detail=str(error), **why) from None


def teams_to_come(size: int, rules: nn.Rules) -> Sequence[int] | None:
    """Give each seat's team, if trial deals agree on it."""
    with contextlib.suppress(*REFUSALS), guarding():
        deals = (nn.new_game(size, rules=rules, seed=n) for n in range(TRIAL_DEALS))
        teams = {deal.counter("team") for deal in deals}
        return teams.pop() if len(teams) == 1 else None
    return None


def check_name(name: str, seated: Sequence[str]) -> None:
    if not _as_said(name):
        raise RefusedError("bad_name", reason="blank_name")
    try:
        nn.new_game([secrets.token_hex(), name])
    except nn.RulesError:
        raise RefusedError("bad_name") from None
    if _as_said(name) in map(_as_said, seated):
        raise RefusedError("bad_name", reason="name_taken")


def _as_said(name: str) -> str:
    """Make names equal that look or sound the same, such as "Mei" and "mei"."""
    plain = re.sub(UNSEEN, "", unicodedata.normalize("NFKC", name))
    seen = "".join(each for each in plain if unicodedata.category(each) != "Cf")
    return " ".join(seen.translate(LOOK_ALIKES).casefold().split())
