"""One table and those who are at it.

Nothing between checking a move, storing it and announcing it awaits, so no two moves
can interleave.
"""

import asyncio
import secrets
from collections.abc import Iterable

from autoplay import Autoplay
from faults import fault_in_words, guarding, readable
from messages import REFUSALS, RefusedError, explain
from pacing import Pace, Pause
from pictures import NOTHING_ON_OFFER, picture, to_send_back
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
    teams_to_come,
)
from store import Seat, Store, StoredTable
from story import Reader, Step, latest_step, lines

import ninetynine as nn
from ninetynine.referee import Ruled


def new_table_id() -> str:
    return secrets.token_urlsafe(12)


class Room:
    def __init__(
        self, table_id: str, stored: StoredTable, store: Store, pace: Pace
    ) -> None:
        self.visitors: set[Visitor] = set()
        self._id, self._store = table_id, store
        self._size, self._rules, self._seats = stored.size, stored.rules, stored.seats
        self._has_hints = stored.has_hints and not stored.rules.mistakes_cost
        self._stand_ins, self._rematch = stored.stand_ins, stored.rematch
        self._presence = Presence(pace.away_wait)
        self._steps: list[Step] = []
        self._autoplay = Autoplay(pace.bot_delay, self.play, self._tell_everyone)
        self._hints: dict[int, asyncio.Task[nn.analysis.Advice]] = {}
        self._pause = Pause(self._go_on)
        self._stored_fault, self._is_newly_open = stored.fault, True
        self._fault = stored.fault  # Why the table can be read, but not played.
        if record := stored.record:
            moves = None, *record.moves
            for state, move in zip(nn.replay(record), moves, strict=True):
                sent = move.move if isinstance(move, Ruled) else move
                self._add_step(
                    Step(state, sent, state.ply - 1 in stored.stand_in_moves)
                )
        self._teams = None if record else teams_to_come(self._size, self._rules)

    @property
    def _state(self) -> nn.State | None:
        return self._steps[-1].state if self._steps else None

    def close(self) -> None:
        self._pause.begin([])
        self._autoplay.stop()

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
        if self._is_newly_open and visitor.pauses:
            # A reload or a restart may have cut a pause short.
            self._begin_pause({*range(len(self._seats))} - {*self._bots()})
            self._wake_bot()
        self._is_newly_open = False
        if not self._autoplay.is_awake:
            self._wake_bot()
        log = [(s.state.ply, line) for s in self._steps for line in lines(s, reader)]
        ply = self._state and self._state.ply
        visitor.send(type="history", lines=log, ply=ply, seat=reader.seat)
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
        self._require_no_fault()
        # Giving up or drawing means the same however far the game has moved on.
        seen = ply if isinstance(move, nn.Play | nn.Choice) else None
        with guarding():
            table = nn.Table(self._state)
            state = table.submit(move, seat=seat, ply=seen)
        step, row = Step(state, move, seat in self._stand_ins), table.record.moves[-1]
        self._store.add_move(self._id, self._state.ply, row, step.by_stand_in)
        self._add_step(step)
        self._hints = {}
        if self._steps[-1] is latest_step(self._steps):  # A draw ends no pause.
            self._begin_pause({self.seat_of(v) for v in self.visitors if v.pauses})
        self._wake_bot()
        for visitor in self.visitors:
            self._show(visitor)

    def note_ready(self, visitor: Visitor) -> None:
        self._pause.release(self.seat_of(visitor))

    def give_hint(self, visitor: Visitor) -> None:
        seat, state = self._require_seat(visitor), self._state
        self._require_no_fault()
        if not self._has_hints:
            raise RefusedError("no_hints")
        if state is None or seat not in state.waiting_for:
            raise RefusedError("not_your_turn")
        view, step = nn.view(state, seat), self._steps[-1]

        def send(task: asyncio.Task[nn.analysis.Advice]) -> None:
            if task.cancelled():
                return
            try:
                with guarding():
                    advice = task.result()
            except REFUSALS as error:
                visitor.send(type="error", **explain(error, visitor.lang))
                return
            say = self._reader(visitor).voice(step)
            move, words = to_send_back(advice.move), say(advice.move)
            visitor.send(
                type="hint", ply=view.ply, move=move, text=say(advice), plain=words
            )

        # In a thread, so that other tables play on, and only once for each move.
        if seat not in self._hints:
            self._hints[seat] = asyncio.create_task(asyncio.to_thread(hint, view))
        self._hints[seat].add_done_callback(send)

    def let_bot_stand_in(self, visitor: Visitor, seat: int) -> None:
        self._require_seat(visitor)
        self._require_no_fault()
        if self._state is None or self._presence.waits(self._seats).get(seat) != 0:
            raise RefusedError("not_away")
        self._set_stand_ins(self._stand_ins | {seat})
        self._announce_presence()

    def play_again(self, visitor: Visitor) -> None:
        self._require_seat(visitor)
        if not (self._state and self._state.is_over):
            raise RefusedError("not_over")
        if self._rematch is None:
            loser = self._state.standings[-1][0]
            record = nn.Record(self._deal(self._state.names, loser))
            # Nobody waits for a player who has no page open. They can still join.
            gone = frozenset(self._presence.waits(self._seats))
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

    def _add_step(self, step: Step) -> None:
        state, fault = readable(step.state)
        self._steps.append(Step(state, step.move, step.by_stand_in))
        self._fault = self._stored_fault or fault

    def _require_no_fault(self) -> None:
        if self._fault:
            raise self._fault.with_traceback(None)

    def _deal(self, names: Iterable[str], leader: int = 0) -> nn.State:
        self._require_no_fault()
        with guarding():
            # No seed is given, so the library takes one that nobody can guess.
            return nn.new_game(names, rules=self._rules, leader=leader)

    def _add_seat(self, seat: Seat) -> None:
        self._require_no_fault()
        names = [each.name for each in self._seats]
        if len(names) == self._size:
            raise RefusedError("table_full")
        check_name(seat.name, names)
        is_last = len(names) + 1 == self._size
        start = self._deal([*names, seat.name]) if is_last else None
        self._store.set_seats(self._id, [*self._seats, seat], start)
        self._seats.append(seat)
        if start is not None:
            self._add_step(Step(start))
            self._wake_bot()

    def _free_seats(self, freed: list[Seat]) -> None:
        if self._state is not None:
            raise RefusedError("started")
        seats = [each for each in self._seats if each not in freed]
        self._store.set_seats(self._id, seats, None)
        self._seats = seats
        self._announce()

    def _begin_pause(self, seats: Iterable[int | None]) -> None:
        """If the last move needs reading, wait for those who were in before it."""
        step = self._steps and latest_step(self._steps)
        if not step or not step.has_recap or step.state.is_over or self._fault:
            self._pause.begin([])
            return
        tokens = self._steps[step.state.ply - self._steps[0].state.ply - 1].state.tokens
        self._pause.begin(seat for seat in seats if seat is not None and tokens[seat])

    def _go_on(self) -> None:
        self._wake_bot()
        for visitor in self.visitors:
            time_left = self._autoplay.time_left(self.seat_of(visitor))
            visitor.send(type="go_on", time_left=time_left)

    def _bots(self) -> dict[int, Bot]:
        return {
            number: LEVELS[seat.level]
            for number, seat in enumerate(self._seats)
            if seat.key_hash is None or number in self._stand_ins
        }

    def _wake_bot(self) -> None:
        self._autoplay.stop()
        state, bots = self._state, self._bots()
        if state and bots and not (state.is_over or self._pause or self._fault):
            self._autoplay.wake(state, bots, self._stand_ins)

    def _tell_everyone(self, error: Exception) -> None:
        for visitor in self.visitors:
            visitor.send(type="error", **explain(error, visitor.lang))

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
        shown = picture(self._steps, reader) if self._steps else {"teams": self._teams}
        visitor.send(
            type="table",
            size=self._size,
            seats=seats,
            seat=reader.seat,
            names=reader.names,
            levels=[seat.level for seat in self._seats],
            has_hints=self._has_hints,
            is_paused=bool(self._pause),
            time_left=self._autoplay.time_left(reader.seat),
            fault=self._fault and fault_in_words(self._fault, visitor.lang),
            **({**shown, **NOTHING_ON_OFFER} if self._fault else shown),
        )
