"""Tables, seats and moves in SQLite. Each write is on disk when it returns."""

import sqlite3
from typing import NamedTuple

import ninetynine as nn

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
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
"""


class Seat(NamedTuple):
    name: str
    key_hash: str | None  # A bot has none.


class StoredTable(NamedTuple):
    size: int
    rules: nn.Rules
    seats: list[Seat]
    record: nn.Record | None  # None until every seat is taken.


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
            self._insert_seat(table_id, 0, host)

    def add_seat(
        self, table_id: str, number: int, seat: Seat, start: nn.State | None
    ) -> None:
        """Store a seat, and with the last one the deal, both or neither."""
        with self._db:
            self._insert_seat(table_id, number, seat)
            if start is not None:
                row = (nn.to_json(start), table_id)
                self._db.execute("UPDATE tables SET start = ? WHERE id = ?", row)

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
        return StoredTable(
            size, nn.from_json(rules, nn.Rules), [Seat(*row) for row in seats], record
        )

    def _insert_seat(self, table_id: str, number: int, seat: Seat) -> None:
        self._db.execute(
            "INSERT INTO seats VALUES (?, ?, ?, ?)", (table_id, number, *seat)
        )
