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
from pictures import mistakes_cost, picture
from players import LEVELS, hint
from rulebook import about_rules
from seating import (
    Presence,
    Visitor,
    check_newcomer,
    hashed,
    new_bot_name,
    new_key,
    shown_names,
)
from store import Seat, Store, StoredTable
from story import Reader, Step, latest_step, lines

import ninetynine as nn

# Bots wait this many times longer while people read of a setback, or draw by hand.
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
        self._size, self._rules, self._seats = stored.size, stored.rules, stored.seats
        self._has_hints = stored.has_hints and not mistakes_cost(stored.rules)
        self._stand_ins, self._rematch = stored.stand_ins, stored.rematch
        self._presence = Presence(pace.away_wait)
        self._steps: list[Step] = []
        self._bot_timer: asyncio.TimerHandle | None = None
        self._hint: asyncio.Task[nn.analysis.Advice] | None = None
        if record := stored.record:
            for state, move in zip(
                nn.replay(record), (None, *record.moves), strict=True
            ):
                self._steps.append(
                    Step(state, move, state.ply - 1 in stored.stand_in_moves)
                )
        self._wake_bot()

    @property
    def _state(self) -> nn.State | None:
        return self._steps[-1].state if self._steps else None

    def close(self) -> None:
        if self._bot_timer:
            self._bot_timer.cancel()

    def seat_of(self, visitor: Visitor) -> int | None:
        hashes = [seat.key_hash for seat in self._seats]
        return hashes.index(visitor.key_hash) if visitor.key_hash in hashes else None

    def greet(self, visitor: Visitor, key: str, lang: str) -> None:
        visitor.send(type="rules", **about_rules(self._rules, lang))
        visitor.key_hash, visitor.lang = hashed(key), lang
        reader = self._reader(visitor)
        if reader.seat in self._stand_ins:
            self._set_stand_ins(self._stand_ins - {reader.seat})
        log = [(s.state.ply, line) for s in self._steps for line in lines(s, reader)]
        visitor.send(type="history", lines=log, ply=self._state and self._state.ply)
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

    def add_bot(self, visitor: Visitor, level: str) -> None:
        self._require_seat(visitor)
        if level not in LEVELS:
            raise RefusedError("malformed")
        self._add_seat(Seat(new_bot_name(self._seats, visitor.lang), None, level))
        self._announce()

    def remove_bot(self, visitor: Visitor, name: str) -> None:
        self._require_seat(visitor)
        self._free_seats([s for s in self._seats if s.name == name and not s.key_hash])

    def free_absent_seat(self, visitor: Visitor, name: str) -> None:
        self._require_seat(visitor)
        if not (seats := [seat for seat in self._overdue() if seat.name == name]):
            raise RefusedError("not_away")
        self._free_seats(seats)

    def leave(self, visitor: Visitor) -> None:
        self._free_seats([self._seats[self._require_seat(visitor)]])

    def play(self, seat: int | None, move: nn.Move, ply: int) -> None:
        if self._state is None:
            raise RefusedError("not_started")
        # Giving up or drawing means the same however far the game has moved on.
        seen = ply if isinstance(move, nn.Play) else None
        after = nn.apply(self._state, move, seat=seat, ply=seen)
        step = Step(after, move, seat in self._stand_ins)
        self._store.add_move(self._id, self._state.ply, move, step.by_stand_in)
        self._steps.append(step)
        self._hint = None
        for visitor in self.visitors:
            self._show(visitor)
        self._wake_bot()

    def give_hint(self, visitor: Visitor) -> None:
        seat, state = self._require_seat(visitor), self._state
        if not self._has_hints:
            raise RefusedError("no_hints")
        if state is None or not (view := nn.view(state, seat)).legal_moves:
            raise RefusedError("not_your_turn")

        def send(task: asyncio.Task[nn.analysis.Advice]) -> None:
            if not task.cancelled():
                advice, say = task.result(), self._reader(visitor).say
                move = nn.to_dict(advice.move)
                visitor.send(type="hint", ply=view.ply, move=move, text=say(advice))

        # In a thread, so that other tables play on, and only once for each move.
        self._hint = self._hint or asyncio.create_task(asyncio.to_thread(hint, view))
        self._hint.add_done_callback(send)

    def let_bot_stand_in(self, visitor: Visitor, seat: int) -> None:
        self._require_seat(visitor)
        if self._state is None or self._presence.waits(self._seats).get(seat) != 0:
            raise RefusedError("not_away")
        self._set_stand_ins(self._stand_ins | {seat})
        self._announce_presence()

    def play_again(self, visitor: Visitor) -> None:
        asker = self._require_seat(visitor)
        if not (self._state and self._state.is_over):
            raise RefusedError("not_over")
        if self._rematch is None:
            names, loser = self._state.names, self._state.standings[-1][0]
            record = nn.Record(nn.new_game(names, rules=self._rules, leader=loser))
            # Nobody waits for a player who has left or given up. They can still join.
            gave_up = {
                s.move.seat for s in self._steps if isinstance(s.move, nn.Forfeit)
            }
            gone = frozenset({*gave_up, *self._presence.waits(self._seats)} - {asker})
            table = StoredTable(
                self._size, self._rules, self._seats, self._has_hints, record, gone
            )
            next_id = new_table_id()
            self._store.add_table(next_id, table, after=self._id)
            self._rematch = next_id
        for each in self.visitors:
            each.send(type="rematch", id=self._rematch)

    def _reader(self, visitor: Visitor) -> Reader:
        names = shown_names(self._seats, visitor.lang)
        return Reader(self.seat_of(visitor), names, visitor.lang)

    def _overdue(self) -> list[Seat]:
        waits = self._presence.waits(self._seats)
        return [self._seats[seat] for seat, wait in waits.items() if not wait]

    def _set_stand_ins(self, seats: frozenset[int]) -> None:
        self._store.set_stand_ins(self._id, seats)
        self._stand_ins = seats
        self._wake_bot()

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
            self._steps.append(Step(start))
            self._wake_bot()

    def _free_seats(self, freed: list[Seat]) -> None:
        if self._state is not None:
            raise RefusedError("started")
        seats = [each for each in self._seats if each not in freed]
        self._store.set_seats(self._id, seats, None)
        self._seats = seats
        self._announce()

    def _is_a_bots(self, seat: int) -> bool:
        return self._seats[seat].key_hash is None or seat in self._stand_ins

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
            slowness = SLOWER if drawers or latest_step(self._steps).has_setback else 1
            self._set_timer(delay or self._bot_delay * slowness, state.turn, state)

    def _set_timer(self, delay: float, seat: int, state: nn.State) -> None:
        loop = asyncio.get_running_loop()
        self._bot_timer = loop.call_later(delay, self._play_bot, seat, state)

    def _play_bot(self, seat: int, state: nn.State) -> None:
        bot = LEVELS[self._seats[seat].level]
        move = bot(nn.view(state, seat)) if seat == state.turn else nn.Draw(seat)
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
        away, stand_ins = self._presence.waits(self._seats), sorted(self._stand_ins)
        for visitor in self.visitors:
            visitor.send(type="presence", away=away, stand_ins=stand_ins)

    def _show(self, visitor: Visitor) -> None:
        seats = [{"name": s.name, "bot": s.key_hash is None} for s in self._seats]
        reader = self._reader(visitor)
        visitor.send(
            type="table",
            size=self._size,
            seats=seats,
            seat=reader.seat,
            names=reader.names,
            levels=[seat.level for seat in self._seats],
            has_hints=self._has_hints,
            **(picture(self._steps, reader) if self._steps else {}),
        )
