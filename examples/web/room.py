"""One table and those who are at it.

Nothing between checking a move, storing it and announcing it awaits, so no two moves
can interleave.
"""

import asyncio
import hashlib
import logging
import secrets
import sqlite3
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from store import Seat, Store, StoredTable

import ninetynine as nn
from ninetynine import events

BOT = nn.bots.HeuristicBot()
ROUTINE = (events.HandDealt, events.CardDrawn, events.TurnStarted)
LOG_LENGTH = 40
MOST_UNSENT = 50


class RefusedError(Exception):
    """A request that is turned down, by a code that the page has words for."""


@dataclass(eq=False)
class Visitor:
    """One open page."""

    seat: int | None = None
    lang: str = "en"
    outbox: asyncio.Queue[dict[str, object]] = field(default_factory=asyncio.Queue)

    def send(self, **message: object) -> None:
        # Each picture of the table is whole, so a slow reader can miss old ones.
        if self.outbox.qsize() >= MOST_UNSENT:
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


def hashed(key: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def check_newcomer(
    name: str, seated: Sequence[str], size: int, rules: nn.Rules
) -> None:
    """Let the library judge a name and a table, by dealing a game that is not kept."""
    nn.new_game(size, rules=rules)
    try:
        nn.new_game([*(seated or [secrets.token_hex()]), name], rules=rules)
    except nn.RulesError:
        raise RefusedError("bad_name") from None


class Room:
    def __init__(
        self, table_id: str, stored: StoredTable, store: Store, bot_delay: float
    ) -> None:
        self.visitors: set[Visitor] = set()
        self._id = table_id
        self._store = store
        self._bot_delay = bot_delay
        self._size, self._rules, self._seats, record = stored
        self._table: nn.Table | None = None
        self._log: deque[events.Event] = deque(maxlen=LOG_LENGTH)
        self._bot_timer: asyncio.TimerHandle | None = None
        if record is not None:
            self._begin(record)

    def close(self) -> None:
        if self._bot_timer:
            self._bot_timer.cancel()

    def greet(self, visitor: Visitor, key: str, lang: str) -> None:
        sheet = nn.describe(self._rules, lang=lang)
        hashes = [seat.key_hash for seat in self._seats]
        visitor.seat = hashes.index(hashed(key)) if hashed(key) in hashes else None
        visitor.lang = lang
        visitor.send(type="rules", sheet=sheet)
        self._show(visitor)

    def sit(self, visitor: Visitor, name: str) -> None:
        if visitor.seat is not None:
            raise RefusedError("already_seated")
        key = secrets.token_urlsafe(24)
        visitor.seat = self._add_seat(Seat(name, hashed(key)))
        visitor.send(type="seated", key=key)
        self._announce()

    def add_bot(self, visitor: Visitor) -> None:
        if visitor.seat is None:
            raise RefusedError("not_seated")
        taken = {seat.name for seat in self._seats}
        word = "ربات" if visitor.lang == "fa" else "Bot"
        name = next(f"{word} {n}" for n in count(1) if f"{word} {n}" not in taken)
        self._add_seat(Seat(name, None))
        self._announce()

    def play(self, seat: int | None, move: nn.Move, ply: int) -> None:
        if self._table is None:
            raise RefusedError("not_started")
        if error := nn.check(self._table.state, move, seat=seat, ply=ply):
            raise error
        self._store.add_move(self._id, ply, move)
        self._remember(self._table.submit(move, seat=seat, ply=ply))
        self._announce()
        self._wake_bot(self._bot_delay)

    def _add_seat(self, seat: Seat) -> int:
        number, names = len(self._seats), [each.name for each in self._seats]
        if number == self._size:
            raise RefusedError("table_full")
        check_newcomer(seat.name, names, self._size, self._rules)
        is_last = number + 1 == self._size
        # No seed is given, so the library takes one that nobody can guess.
        start = nn.new_game([*names, seat.name], rules=self._rules) if is_last else None
        self._store.add_seat(self._id, number, seat, start)
        self._seats.append(seat)
        if start is not None:
            self._begin(nn.Record(start))
        return number

    def _begin(self, record: nn.Record) -> None:
        self._table = nn.Table(record)
        for state in nn.replay(record):
            self._remember(state)
        self._wake_bot(self._bot_delay)

    def _remember(self, state: nn.State) -> None:
        public = nn.view(state, None).events
        self._log.extend(event for event in public if not isinstance(event, ROUTINE))

    def _wake_bot(self, delay: float) -> None:
        self.close()
        state = self._table.state if self._table else None
        if state and not state.is_over and self._seats[state.turn].key_hash is None:
            loop = asyncio.get_running_loop()
            self._bot_timer = loop.call_later(delay, self._play_bot, state)

    def _play_bot(self, state: nn.State) -> None:
        try:
            self.play(state.turn, BOT(nn.view(state, state.turn)), state.ply)
        except sqlite3.Error:
            logging.exception("A bot's move was not stored; it will try again")
            self._wake_bot(5)

    def _announce(self) -> None:
        for visitor in self.visitors:
            self._show(visitor)

    def _show(self, visitor: Visitor) -> None:
        seats = [{"name": s.name, "bot": s.key_hash is None} for s in self._seats]
        picture = {"size": self._size, "seats": seats, "seat": visitor.seat}
        if self._table is None:
            visitor.send(type="table", **picture)
            return
        view = nn.view(self._table.state, visitor.seat)

        def say(thing: events.Event | nn.Move | nn.Card) -> str:
            return nn.describe(thing, view.names, lang=visitor.lang)

        visitor.send(
            type="table",
            **picture,
            view=nn.to_dict(view),
            status=say(view.events[-1]),
            log=[say(event) for event in self._log],
            move_texts=[say(move) for move in view.legal_moves],
            card_names={str(card): say(card) for card in view.hand + view.discard[-1:]},
        )
