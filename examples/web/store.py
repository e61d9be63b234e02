"""Tables, seats and moves in SQLite. Each write is on disk when it returns."""

import sqlite3
from typing import NamedTuple

import ninetynine as nn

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
"""


class Seat(NamedTuple):
    name: str
    key_hash: str | None  # A bot has none.


class StoredTable(NamedTuple):
    size: int
    rules: nn.Rules
    seats: list[Seat]
    record: nn.Record | None  # None until every seat is taken.
    rematch: str | None  # The table at which these players went on.


class Store:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add_table(self, table_id: str, size: int, rules: nn.Rules, host: Seat) -> None:
        with self._db:
            row = (table_id, size, nn.to_json(rules))
            self._db.execute("INSERT INTO tables VALUES (?, ?, ?, NULL)", row)
            self._write_seats(table_id, [host])

    def set_seats(
        self, table_id: str, seats: list[Seat], start: nn.State | None
    ) -> None:
        """Store the seats, and with the last one the deal, both or neither."""
        with self._db:
            self._write_seats(table_id, seats)
            if start is not None:
                row = (nn.to_json(start), table_id)
                self._db.execute("UPDATE tables SET start = ? WHERE id = ?", row)

    def add_rematch(
        self, table_id: str, next_id: str, seats: list[Seat], start: nn.State
    ) -> None:
        with self._db:
            row = (next_id, len(seats), nn.to_json(start.rules), nn.to_json(start))
            self._db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
            self._write_seats(next_id, seats)
            self._db.execute("INSERT INTO rematches VALUES (?, ?)", (table_id, next_id))

    def add_move(self, table_id: str, ply: int, move: nn.Move) -> None:
        with self._db:
            row = (table_id, ply, nn.to_json(move))
            self._db.execute("INSERT INTO moves VALUES (?, ?, ?)", row)

    def load(self, table_id: str) -> StoredTable | None:
        def select(query: str) -> sqlite3.Cursor:
            return self._db.execute(query, (table_id,))

        table = select("SELECT size, rules, start FROM tables WHERE id = ?").fetchone()
        if table is None:
            return None
        size, rules, start = table
        seats = select(
            "SELECT name, key_hash FROM seats WHERE table_id = ? ORDER BY seat"
        )
        moves = select("SELECT move FROM moves WHERE table_id = ? ORDER BY ply")
        record = None
        if start is not None:
            played = [nn.from_json(move, nn.Move) for (move,) in moves]
            record = nn.Record(nn.from_json(start, nn.State), played)
        query = "SELECT next_id FROM rematches WHERE table_id = ?"
        (rematch,) = select(query).fetchone() or (None,)
        seated = [Seat(*row) for row in seats]
        return StoredTable(size, nn.from_json(rules, nn.Rules), seated, record, rematch)

    def _write_seats(self, table_id: str, seats: list[Seat]) -> None:
        self._db.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
        rows = [(table_id, number, *seat) for number, seat in enumerate(seats)]
        self._db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", rows)
