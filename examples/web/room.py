"""One table and those who are at it.

Nothing between checking a move, storing it and announcing it awaits, so no two moves
can interleave.
"""

import asyncio
import logging
import secrets
import sqlite3
from typing import NamedTuple

from messages import RefusedError
from pictures import has_setback, news, picture
from rulebook import about_rules
from seating import Presence, Visitor, bot_name, check_newcomer, hashed, new_key
from store import Seat, Store, StoredTable

import ninetynine as nn
from ninetynine import events

BOT = nn.bots.HeuristicBot()
LOG_IN_A_PICTURE = 40
# Bots wait this many times longer while people read who was stuck, or draw by hand.
SLOWER = 4


class Pace(NamedTuple):
    bot_delay: float
    away_wait: float


def new_table_id() -> str:
    return secrets.token_urlsafe(12)


class Room:
    def __init__(
        self, table_id: str, stored: StoredTable, store: Store, pace: Pace
    ) -> None:
        self.visitors: set[Visitor] = set()
        self._id, self._store, self._bot_delay = table_id, store, pace.bot_delay
        self._size, self._rules, self._seats, record, self._rematch = stored
        self._presence = Presence(pace.away_wait)
        self._state: nn.State | None = None
        self._log: list[tuple[int, events.Event]] = []
        self._bot_timer: asyncio.TimerHandle | None = None
        for state in nn.replay(record) if record else ():
            self._advance(state)
        self._wake_bot()

    def close(self) -> None:
        if self._bot_timer:
            self._bot_timer.cancel()

    def seat_of(self, visitor: Visitor) -> int | None:
        hashes = [seat.key_hash for seat in self._seats]
        return hashes.index(visitor.key_hash) if visitor.key_hash in hashes else None

    def greet(self, visitor: Visitor, key: str, lang: str) -> None:
        visitor.send(type="rules", **about_rules(self._rules, lang))
        visitor.key_hash, visitor.lang = hashed(key), lang
        names = [seat.name for seat in self._seats]
        lines = [(ply, nn.describe(e, names, lang=lang)) for ply, e in self._log]
        visitor.send(type="history", lines=lines, ply=self._state and self._state.ply)
        self._show(visitor)
        self._announce_presence()
        if self._rematch:
            visitor.send(type="rematch", id=self._rematch)

    def part(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self._announce_presence()

    def sit(self, visitor: Visitor, name: str, known_key: str) -> None:
        if hashed(known_key) in (seat.key_hash for seat in self._seats):
            self.greet(visitor, known_key, visitor.lang)  # Another tab has sat down.
            return
        if self.seat_of(visitor) is not None:
            raise RefusedError("already_seated")
        key = new_key()
        self._add_seat(Seat(name, hashed(key)))
        visitor.key_hash = hashed(key)
        visitor.send(type="seated", key=key)
        self._announce()

    def add_bot(self, visitor: Visitor) -> None:
        self._require_seat(visitor)
        self._add_seat(
            Seat(bot_name([s.name for s in self._seats], visitor.lang), None)
        )
        self._announce()

    def remove_bot(self, visitor: Visitor, name: str) -> None:
        self._require_seat(visitor)
        self._free_seat(Seat(name, None))

    def leave(self, visitor: Visitor) -> None:
        self._free_seat(self._seats[self._require_seat(visitor)])

    def play(self, seat: int | None, move: nn.Move, ply: int) -> None:
        if self._state is None:
            raise RefusedError("not_started")
        # Giving up or drawing means the same however far the game has moved on.
        seen = ply if isinstance(move, nn.Play) else None
        after = nn.apply(self._state, move, seat=seat, ply=seen)
        self._store.add_move(self._id, self._state.ply, move)
        self._advance(after)
        for visitor in self.visitors:
            self._show(visitor)
        self._wake_bot()

    def let_bot_stand_in(self, visitor: Visitor, seat: int) -> None:
        self._require_seat(visitor)
        if self._state is None or self._presence.waits().get(seat) != 0:
            raise RefusedError("not_away")
        self._presence.stand_ins.add(seat)
        self._announce_presence()
        self._wake_bot()

    def play_again(self, visitor: Visitor) -> None:
        self._require_seat(visitor)
        if not (self._state and self._state.is_over):
            raise RefusedError("not_over")
        if self._rematch is None:
            names, loser = self._state.names, self._state.standings[-1][0]
            start, next_id = (
                nn.new_game(names, rules=self._rules, leader=loser),
                new_table_id(),
            )
            self._store.add_rematch(self._id, next_id, self._seats, start)
            self._rematch = next_id
        for each in self.visitors:
            each.send(type="rematch", id=self._rematch)

    def _require_seat(self, visitor: Visitor) -> int:
        if (seat := self.seat_of(visitor)) is None:
            raise RefusedError("not_seated")
        return seat

    def _add_seat(self, seat: Seat) -> None:
        names = [each.name for each in self._seats]
        if len(names) == self._size:
            raise RefusedError("table_full")
        check_newcomer(seat.name, names, self._size, self._rules)
        is_last = len(names) + 1 == self._size
        # No seed is given, so the library takes one that nobody can guess.
        start = nn.new_game([*names, seat.name], rules=self._rules) if is_last else None
        self._store.set_seats(self._id, [*self._seats, seat], start)
        self._seats.append(seat)
        if start is not None:
            self._advance(start)
            self._wake_bot()

    def _free_seat(self, seat: Seat) -> None:
        if self._state is not None:
            raise RefusedError("started")
        seats = [each for each in self._seats if each != seat]
        self._store.set_seats(self._id, seats, None)
        self._seats = seats
        self._announce()

    def _advance(self, state: nn.State) -> None:
        self._state = state
        self._log += [(state.ply, event) for event in news(nn.view(state, None))]

    def _is_a_bots(self, seat: int) -> bool:
        return self._seats[seat].key_hash is None or seat in self._presence.stand_ins

    def _wake_bot(self, delay: float | None = None) -> None:
        self.close()
        state = self._state
        if state is None or state.is_over:
            return
        seats = range(len(self._seats))
        drawers = [seat for seat in seats if not nn.check(state, nn.Draw(seat))]
        if drawers and self._is_a_bots(drawers[0]):
            self._set_timer(delay or 0, drawers[0], state)
        elif self._is_a_bots(state.turn):
            slowness = SLOWER if drawers or has_setback(state.events) else 1
            self._set_timer(delay or self._bot_delay * slowness, state.turn, state)

    def _set_timer(self, delay: float, seat: int, state: nn.State) -> None:
        loop = asyncio.get_running_loop()
        self._bot_timer = loop.call_later(delay, self._play_bot, seat, state)

    def _play_bot(self, seat: int, state: nn.State) -> None:
        if not self._is_a_bots(seat):
            self._wake_bot()  # Its player has come back.
            return
        move = BOT(nn.view(state, seat)) if seat == state.turn else nn.Draw(seat)
        try:
            self.play(seat, move, state.ply)
        except sqlite3.Error:
            logging.exception("A bot's move was not stored; it will try again")
            self._wake_bot(5)

    def _announce(self) -> None:
        for visitor in self.visitors:
            self._show(visitor)
        self._announce_presence()

    def _announce_presence(self) -> None:
        self._presence.update(self._seats, self.visitors)
        away, stand_ins = self._presence.waits(), sorted(self._presence.stand_ins)
        for visitor in self.visitors:
            visitor.send(type="presence", away=away, stand_ins=stand_ins)

    def _show(self, visitor: Visitor) -> None:
        seats = [{"name": s.name, "bot": s.key_hash is None} for s in self._seats]
        seat, game = self.seat_of(visitor), {}
        if self._state is not None:
            log = [event for _, event in self._log[-LOG_IN_A_PICTURE:]]
            game = picture(nn.view(self._state, seat), log, visitor.lang)
        visitor.send(type="table", size=self._size, seats=seats, seat=seat, **game)
