"""One table and those who are at it.

Nothing between checking a move, storing it and announcing it awaits, so no two moves
can interleave.
"""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Iterable, Iterator

from messages import REFUSALS, RefusedError, explain
from pacing import Pace, Pause, slowness
from pictures import mistakes_cost, picture
from players import LEVELS, Bot, hint
from rulebook import about_rules
from seating import (
    Presence,
    Visitor,
    check_name,
    hashed,
    new_bot_name,
    new_key,
    shown_names,
)
from store import Seat, Store, StoredTable
from story import Reader, Step, lines

import ninetynine as nn
from ninetynine.referee import Choice, Ruled, refer


def new_table_id() -> str:
    return secrets.token_urlsafe(12)


@contextlib.contextmanager
def _guarding_against_the_rules() -> Iterator[None]:
    """Keep a table going when a host's own rule raises. Its error is for the log."""
    try:
        yield
    except nn.IllegalMoveError:
        raise
    except Exception:
        logging.exception("A house rule failed")
        raise RefusedError("rule_failed") from None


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
        self._hints: dict[int, asyncio.Task[nn.analysis.Advice]] = {}
        self._pause = Pause(self._go_on)
        self._absent = stored.absent
        if record := stored.record:
            for state, move in zip(
                nn.replay(record), (None, *record.moves), strict=True
            ):
                sent = move.move if isinstance(move, Ruled) else move
                self._steps.append(
                    Step(state, sent, state.ply - 1 in stored.stand_in_moves)
                )
        self._wake_bot()

    @property
    def _state(self) -> nn.State | None:
        return self._steps[-1].state if self._steps else None

    def close(self) -> None:
        self._pause.begin([])
        self._stop_bots()

    def seat_of(self, visitor: Visitor) -> int | None:
        hashes = [seat.key_hash for seat in self._seats]
        return hashes.index(visitor.key_hash) if visitor.key_hash in hashes else None

    def greet(
        self, visitor: Visitor, key: str, lang: str, others: Iterable[str] = ()
    ) -> None:
        """Take the ``others`` of a browser's keys too, since a rematch keeps them."""
        visitor.send(type="rules", **about_rules(self._rules, lang))
        hashes = [seat.key_hash for seat in self._seats]
        fitting = next((each for each in (key, *others) if hashed(each) in hashes), key)
        if fitting != key:
            visitor.send(type="seated", key=fitting)
        visitor.key_hash, visitor.lang, visitor.is_greeted = hashed(fitting), lang, True
        reader = self._reader(visitor)
        if reader.seat in self._stand_ins:
            self._set_stand_ins(self._stand_ins - {reader.seat})
        log = [(s.state.ply, line) for s in self._steps for line in lines(s, reader)]
        ply = self._state and self._state.ply
        visitor.send(type="history", lines=log, ply=ply, seat=reader.seat)
        self._show(visitor)
        self._announce_presence()
        if self._rematch:
            visitor.send(type="rematch", id=self._rematch)

    def part(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self._pause.release(visitor)
        self._announce_presence()

    def sit(self, visitor: Visitor, name: str, known_key: str) -> None:
        if hashed(known_key) in (seat.key_hash for seat in self._seats):
            self.greet(visitor, known_key, visitor.lang)  # Another tab has sat down.
            return
        if self.seat_of(visitor) is not None:
            raise RefusedError("already_seated")
        key = new_key()
        self._add_seat(Seat(name, hashed(key)))
        visitor.key_hash, visitor.is_greeted = hashed(key), True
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
        seen = ply if isinstance(move, nn.Play | Choice) else None
        with _guarding_against_the_rules():
            stored = refer(self._state, move, seat=seat, ply=seen)
            step = Step(nn.apply(self._state, stored), move, seat in self._stand_ins)
        self._store.add_move(self._id, self._state.ply, stored, step.by_stand_in)
        self._steps.append(step)
        self._hints = {}
        pauses = step.has_setback and not step.state.is_over
        if pauses or not isinstance(move, nn.Draw):
            self._pause.begin(filter(self._is_reader, self.visitors) if pauses else [])
        for visitor in self.visitors:
            self._show(visitor)
        self._wake_bot()

    def note_ready(self, visitor: Visitor) -> None:
        self._pause.release(visitor)

    def give_hint(self, visitor: Visitor) -> None:
        seat, state = self._require_seat(visitor), self._state
        if not self._has_hints:
            raise RefusedError("no_hints")
        if state is None or seat not in state.waiting_for:
            raise RefusedError("not_your_turn")
        view = nn.view(state, seat)

        def send(task: asyncio.Task[nn.analysis.Advice]) -> None:
            if task.cancelled():
                return
            if error := task.exception():
                logging.error("No hint could be made: %r", error)
                visitor.send(type="error", code="rule_failed")
                return
            advice, say = task.result(), self._reader(visitor).say
            move, words = nn.to_dict(advice.move), say(advice.move)
            visitor.send(
                type="hint", ply=view.ply, move=move, text=say(advice), plain=words
            )

        # In a thread, so that other tables play on, and only once for each move.
        if seat not in self._hints:
            self._hints[seat] = asyncio.create_task(asyncio.to_thread(hint, view))
        self._hints[seat].add_done_callback(send)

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
        check_name(seat.name, names)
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

    def _is_reader(self, visitor: Visitor) -> bool:
        seat, state = self.seat_of(visitor), self._steps[-1].state
        return visitor.pauses and seat is not None and state.tokens[seat] > 0

    def _go_on(self) -> None:
        for visitor in self.visitors:
            visitor.send(type="go_on")
        self._wake_bot()

    def _bots(self) -> dict[int, Bot]:
        return {
            number: LEVELS[seat.level]
            for number, seat in enumerate(self._seats)
            if seat.key_hash is None or number in self._stand_ins
        }

    def _stop_bots(self) -> None:
        if self._bot_timer:
            self._bot_timer.cancel()

    def _wake_bot(self, delay: float | None = None) -> None:
        self._stop_bots()
        state, bots = self._state, self._bots()
        if state is None or state.is_over or self._pause or self._absent or not bots:
            return
        if delay is None:
            delay = self._bot_delay * slowness(state, bots)
        self._bot_timer = asyncio.get_running_loop().call_later(
            delay, self._play_bot, state
        )

    def _play_bot(self, state: nn.State) -> None:
        try:
            with _guarding_against_the_rules():
                found = nn.bots.next_move(state, self._bots())
            if found:
                self.play(*found, state.ply)
        except REFUSALS as error:
            for visitor in self.visitors:
                visitor.send(type="error", **explain(error, visitor.lang))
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
        if not visitor.is_greeted:
            return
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
            is_paused=bool(self._pause),
            fault=self._absent and nn.describe(self._absent, lang=visitor.lang),
            **(picture(self._steps, reader) if self._steps else {}),
        )
