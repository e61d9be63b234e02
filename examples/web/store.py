"""Tables, seats and moves in SQLite. Each write is on disk when it returns."""

import logging
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from faults import damaged

import ninetynine as nn
from ninetynine.referee import Rule, bind

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;  -- On macOS, a plain fsync stops at the drive's cache.
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, size INTEGER NOT NULL, rules TEXT NOT NULL, start TEXT
);
CREATE TABLE IF NOT EXISTS seats (
    table_id TEXT, seat INTEGER, name TEXT NOT NULL, key_hash TEXT,
    PRIMARY KEY (table_id, seat)
);
CREATE TABLE IF NOT EXISTS moves (
    table_id TEXT, ply INTEGER, move TEXT NOT NULL, PRIMARY KEY (table_id, ply)
);
CREATE TABLE IF NOT EXISTS rematches (table_id TEXT PRIMARY KEY, next_id TEXT NOT NULL);
-- New facts get new tables, so an older database opens as it is.
CREATE TABLE IF NOT EXISTS levels (
    table_id TEXT, seat INTEGER, level TEXT NOT NULL, PRIMARY KEY (table_id, seat)
);
CREATE TABLE IF NOT EXISTS stand_ins (
    table_id TEXT, seat INTEGER, PRIMARY KEY (table_id, seat)
);
CREATE TABLE IF NOT EXISTS stand_in_moves (
    table_id TEXT, ply INTEGER, PRIMARY KEY (table_id, ply)
);
CREATE TABLE IF NOT EXISTS without_hints (table_id TEXT PRIMARY KEY);
"""


class Seat(NamedTuple):
    name: str
    key_hash: str | None  # A bot has none.
    level: str = "hard"  # Of the bot that has the seat, or stands in for its player.


class StoredTable(NamedTuple):
    size: int
    rules: nn.Rules
    seats: list[Seat]
    has_hints: bool
    record: nn.Record | None = None  # None until every seat is taken.
    stand_ins: frozenset[int] = frozenset()  # The seats that bots play for people.
    stand_in_moves: frozenset[int] = frozenset()  # The plies at which they moved.
    rematch: str | None = None  # The table at which these players went on.
    fault: Exception | None = None  # Why it can be read, but not played.


class Store:
    def __init__(self, path: str) -> None:
        if path != ":memory:":
            Path(path).touch(0o600)  # It holds the seeds.
        # A wait for a lock holds up every table, so it is better to refuse a move soon.
        self._db = sqlite3.connect(path, timeout=0.5)
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add_table(
        self, table_id: str, table: StoredTable, *, after: str | None = None
    ) -> None:
        """Store a table with no moves yet, which may be the rematch ``after`` one."""
        start = table.record and nn.to_json(table.record.start)
        with self._db:
            row = (table_id, table.size, nn.to_json(table.rules), start)
            self._db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
            self._write_seats(table_id, table.seats)
            self._write_stand_ins(table_id, table.stand_ins)
            if not table.has_hints:
                self._db.execute("INSERT INTO without_hints VALUES (?)", (table_id,))
            if after:
                self._db.execute(
                    "INSERT INTO rematches VALUES (?, ?)", (after, table_id)
                )

    def set_seats(
        self, table_id: str, seats: list[Seat], start: nn.State | None
    ) -> None:
        """Store the seats, and with the last one the deal, both or neither."""
        with self._db:
            self._write_seats(table_id, seats)
            if start is not None:
                row = (nn.to_json(start), table_id)
                self._db.execute("UPDATE tables SET start = ? WHERE id = ?", row)

    def set_stand_ins(self, table_id: str, seats: frozenset[int]) -> None:
        with self._db:
            self._write_stand_ins(table_id, seats)

    def add_move(
        self, table_id: str, ply: int, move: nn.Move, by_stand_in: bool
    ) -> None:
        with self._db:
            row = (table_id, ply, nn.to_json(move))
            self._db.execute("INSERT INTO moves VALUES (?, ?, ?)", row)
            if by_stand_in:
                self._db.execute("INSERT INTO stand_in_moves VALUES (?, ?)", row[:2])

    def load(self, table_id: str, own: Sequence[Rule]) -> StoredTable | None:
        """Give a table, with the code of the host's ``own`` rules if it is there."""

        def select(columns: str, table: str, order: str = "rowid") -> list[Any]:
            query = f"SELECT {columns} FROM {table} WHERE table_id = ? ORDER BY {order}"
            return self._db.execute(query, (table_id,)).fetchall()

        query = "SELECT size, rules, start FROM tables WHERE id = ?"
        if (table := self._db.execute(query, (table_id,)).fetchone()) is None:
            return None
        size, record, fault = table[0], None, None
        try:
            start = table[2] and nn.from_json(table[2], nn.State)
            rules = start.rules if start else nn.from_json(table[1], nn.Rules)
        except (nn.NinetyNineError, TypeError):
            raise damaged(table_id) from None
        if start:
            rows = [move for (move,) in select("move", "moves", "ply")]
            record, fault = _as_far_as_it_loads(table_id, start, rows)
        levels = dict(select("seat, level", "levels"))
        seats = [
            Seat(name, key_hash, levels.get(seat, "hard"))
            for seat, name, key_hash in select("seat, name, key_hash", "seats", "seat")
        ]
        if start and len(seats) != len(start.names):
            raise damaged(table_id)
        try:
            rules, record = bind(rules, own), record and bind(record, own)
        except nn.NinetyNineError as error:
            logging.warning("The table %s lacks its code: %s", table_id, error)
            fault = fault or error
        return StoredTable(
            size,
            rules,
            seats,
            has_hints=not select("1", "without_hints"),
            record=record,
            fault=fault,
            stand_ins=frozenset(seat for (seat,) in select("seat", "stand_ins")),
            stand_in_moves=frozenset(ply for (ply,) in select("ply", "stand_in_moves")),
            rematch=next(
                (next_id for (next_id,) in select("next_id", "rematches")), None
            ),
        )

    def _write_seats(self, table_id: str, seats: list[Seat]) -> None:
        self._db.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
        self._db.execute("DELETE FROM levels WHERE table_id = ?", (table_id,))
        for number, (name, key_hash, level) in enumerate(seats):
            row = (table_id, number)
            self._db.execute(
                "INSERT INTO seats VALUES (?, ?, ?, ?)", (*row, name, key_hash)
            )
            self._db.execute("INSERT INTO levels VALUES (?, ?, ?)", (*row, level))

    def _write_stand_ins(self, table_id: str, seats: frozenset[int]) -> None:
        self._db.execute("DELETE FROM stand_ins WHERE table_id = ?", (table_id,))
        rows = [(table_id, seat) for seat in seats]
        self._db.executemany("INSERT INTO stand_ins VALUES (?, ?)", rows)


def _as_far_as_it_loads(
    table_id: str, start: nn.State, rows: Sequence[str]
) -> tuple[nn.Record, Exception | None]:
    """Give the game up to any row that cannot be read or played, and that fault."""
    moves: list[nn.Move] = []
    fault = None
    try:
        moves.extend(nn.from_json(row, nn.Move) for row in rows)
    except (nn.NinetyNineError, TypeError):
        fault = damaged(table_id)
    states: list[nn.State] = []
    try:
        states.extend(nn.replay(nn.Record(start, moves)))
    except nn.NinetyNineError:
        fault = damaged(table_id)
    return nn.Record(start, moves[: len(states[1:])]), fault
