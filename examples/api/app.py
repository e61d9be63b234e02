"""A stateless backend on FastAPI and SQLite, for any number of worker processes.

pip install ".[pydantic]" fastapi uvicorn
uvicorn app:app --app-dir examples/api --workers 2    # Then open /docs.
"""

import asyncio
import contextlib
import os
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Annotated

from fastapi import Body, FastAPI, Header, HTTPException, Request
from fastapi.responses import JSONResponse

import ninetynine as nn
from ninetynine.pydantic import Move, Rules, View
from ninetynine.referee import Ruled, bind

DATABASE = os.environ.get("DATABASE", "games.sqlite3")
TURN_SECONDS = float(os.environ.get("TURN_SECONDS", "60"))
OUR_RULES: list[object] = []  # Your own house rules, which a game may then name.
SCHEMA = [
    "CREATE TABLE IF NOT EXISTS games (id PRIMARY KEY, start, state, deadline)",
    "CREATE TABLE IF NOT EXISTS seats (key PRIMARY KEY, game, seat)",
    "CREATE TABLE IF NOT EXISTS moves (game, ply, move, PRIMARY KEY (game, ply))",
]


@contextlib.contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """Take the write lock before reading, so that racing moves are judged in turn."""
    with contextlib.closing(sqlite3.connect(DATABASE, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        yield db


def find(db: sqlite3.Connection, game: str, key: str) -> tuple[str, str, int | None]:
    """Give a game's first and latest state, and the key's seat or else None."""
    query = """SELECT start, state, seat FROM games
        LEFT JOIN seats ON game = id AND key = ? WHERE id = ?"""
    if row := db.execute(query, (key, game)).fetchone():
        return row[0], row[1], row[2]
    raise HTTPException(404, "no such game")


def store(db: sqlite3.Connection, game: str, table: nn.Table) -> None:
    """Keep a table's last move and its state. A move with rulings has no text form."""
    move, state = table.record.moves[-1], table.state
    text = nn.to_json(move) if isinstance(move, Ruled) else str(move)
    db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, state.ply, text))
    deadline = None if state.is_over else time.time() + TURN_SECONDS
    row = (nn.to_json(state), deadline, game)
    db.execute("UPDATE games SET state = ?, deadline = ? WHERE id = ?", row)


def play_for_the_absent() -> None:
    with contextlib.suppress(sqlite3.OperationalError), transaction() as db:
        overdue = "SELECT id, state FROM games WHERE deadline < ?"
        for game, text in db.execute(overdue, (time.time(),)).fetchall():
            table = nn.Table(nn.from_json(text, nn.State, referee=OUR_RULES))
            for seat in table.state.waiting_for[:1]:
                table.submit(nn.bots.HeuristicBot()(nn.view(table.state, seat)))
                store(db, game, table)


async def keep_time() -> None:
    while True:
        await asyncio.sleep(min(1, TURN_SECONDS))
        await asyncio.to_thread(play_for_the_absent)


@contextlib.asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    Path(DATABASE).touch(0o600)  # It holds the seeds. One that exists keeps its mode.
    with transaction() as db:
        for statement in SCHEMA:
            db.execute(statement)
    timer = asyncio.create_task(keep_time())
    yield
    timer.cancel()


app = FastAPI(title="Ninety-Nine", lifespan=lifespan)


@app.exception_handler(nn.NinetyNineError)
def refuse(request: Request, error: Exception) -> JSONResponse:
    status = 409 if isinstance(error, nn.IllegalMoveError) else 422
    return JSONResponse(
        {"code": getattr(error, "code", None), "detail": str(error)}, status
    )


@app.put("/games/{game}", status_code=201)
def create(
    game: str, names: list[str], rules: Annotated[Rules, Body()] = nn.presets.CLASSIC
) -> list[str]:
    """Deal a game, and give each seat's secret key."""
    start = nn.to_json(nn.new_game(names, rules=bind(rules, OUR_RULES)))
    seats = [(secrets.token_urlsafe(), game, seat) for seat in range(len(names))]
    row = (game, start, start, time.time() + TURN_SECONDS)
    with transaction() as db:
        if not db.execute(
            "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", row
        ).rowcount:
            raise HTTPException(409, "that game exists")
        db.executemany("INSERT INTO seats VALUES (?, ?, ?)", seats)
    return [key for key, _, _ in seats]


@app.post("/games/{game}/moves")
def play(
    game: str,
    move: Annotated[Move, Body()],
    ply: Annotated[int, Body()],
    key: Annotated[str, Header()],
) -> View:
    """Make a move, chosen from the view with that `ply`."""
    with transaction() as db:
        _, text, seat = find(db, game, key)
        table = nn.Table(nn.from_json(text, nn.State, referee=OUR_RULES))
        state = table.submit(move, seat=seat, ply=ply)
        store(db, game, table)
    return nn.view(state, seat)


@app.get("/games/{game}/views")
def catch_up(
    game: str, since: int = 0, key: Annotated[str, Header()] = ""
) -> list[View]:
    """Give this seat's view of each state from the ply `since` on."""
    with transaction() as db:
        start, _, seat = find(db, game, key)
        rows = db.execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", (game,))
        moves = [
            nn.from_json(text, nn.Move) if text[0] == "{" else nn.Move.parse(text)
            for (text,) in rows
        ]
    record = nn.Record(nn.from_json(start, nn.State, referee=OUR_RULES), moves)
    return list(nn.history(record, seat, since=since))
