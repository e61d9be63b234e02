"""A multiplayer Ninety-Nine table: the routes, and the messages on its WebSocket."""

import argparse
import asyncio
import contextlib
import json
import logging
import secrets
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path
from typing import TypeVar

import uvicorn
from room import RefusedError, Room, Visitor, check_newcomer, hashed
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect
from store import Seat, Store

import ninetynine as nn

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
MOST_MESSAGE_BYTES = 4_096
# Up to this size a message gets an error; past it, the connection is closed unread.
MOST_FRAME_BYTES = 2**20
REFUSALS = (RefusedError, nn.NinetyNineError, sqlite3.Error)


def read_message(content: bytes) -> dict[str, object]:
    if len(content) > MOST_MESSAGE_BYTES:
        raise RefusedError("too_large")
    try:
        message = json.loads(content)
    except (ValueError, RecursionError):
        raise RefusedError("malformed") from None
    if not isinstance(message, dict):
        raise RefusedError("malformed")
    return message


def take(message: dict[str, object], key: str, cls: type[T]) -> T:
    value = message.get(key)
    if not isinstance(value, cls) or isinstance(value, bool):
        raise RefusedError("malformed")
    return value


def explain(error: Exception, lang: str) -> dict[str, object]:
    if isinstance(error, nn.IllegalMoveError):
        return {"code": error.code, "text": nn.describe(error, lang=lang)}
    if isinstance(error, sqlite3.Error):
        logging.error("The database failed: %s", error)
        return {"code": "not_stored"}
    if isinstance(error, RefusedError):
        return {"code": str(error)}
    code = "bad_table" if isinstance(error, nn.RulesError) else "malformed"
    return {"code": code, "detail": str(error)}


def handle(room: Room, visitor: Visitor, message: dict[str, object]) -> None:
    match message.get("type"):
        case "hello":
            room.greet(visitor, take(message, "key", str), take(message, "lang", str))
        case "sit":
            room.sit(visitor, take(message, "name", str).strip())
        case "add_bot":
            room.add_bot(visitor)
        case "move":
            move = nn.from_dict(message.get("move"), nn.Move)
            room.play(visitor.seat, move, take(message, "ply", int))
        case _:
            raise RefusedError("malformed")


async def page(request: Request) -> Response:
    # Even if a name did reach the page as markup, no script in it could run.
    headers = {"Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'"}
    return FileResponse(STATIC / "index.html", headers=headers)


async def list_presets(request: Request) -> Response:
    return JSONResponse(nn.presets.names())


async def make_table(request: Request) -> Response:
    content = b""
    async for chunk in request.stream():
        content += chunk
        if len(content) > MOST_MESSAGE_BYTES:
            break
    table_id, key = secrets.token_urlsafe(12), secrets.token_urlsafe(24)
    try:
        message = read_message(content)
        rules = nn.presets.get(take(message, "preset", str))
        size, name = take(message, "size", int), take(message, "name", str).strip()
        check_newcomer(name, [], size, rules)
        request.state.store.add_table(table_id, size, rules, Seat(name, hashed(key)))
    except REFUSALS as error:
        status = 503 if isinstance(error, sqlite3.Error) else 400
        return JSONResponse(explain(error, "en"), status)
    return JSONResponse({"id": table_id, "key": key}, 201)


async def visit(socket: WebSocket) -> None:
    await socket.accept()
    table_id, shared = socket.path_params["id"], socket.state
    if table_id not in shared.rooms:
        stored = shared.store.load(table_id)
        if stored is None:
            await socket.send_json({"type": "error", "code": "no_table"})
            await socket.close()
            return
        shared.rooms[table_id] = Room(table_id, stored, shared.store, shared.bot_delay)
    room, visitor = shared.rooms[table_id], Visitor()
    room.visitors.add(visitor)
    sender = asyncio.create_task(send_outbox(socket, visitor))
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            content = frame.get("bytes") or (frame.get("text") or "").encode()
            try:
                handle(room, visitor, read_message(content))
            except REFUSALS as error:
                visitor.send(type="error", **explain(error, visitor.lang))
    finally:
        sender.cancel()
        room.visitors.remove(visitor)
        if not room.visitors:
            # All is in the store, so an empty room need not be kept.
            shared.rooms.pop(table_id).close()


async def send_outbox(socket: WebSocket, visitor: Visitor) -> None:
    # Sending on a socket that has just closed raises one of these.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(await visitor.outbox.get())


def make_app(database: str, bot_delay: float) -> Starlette:
    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        with contextlib.closing(Store(database)) as store:
            yield {"store": store, "rooms": {}, "bot_delay": bot_delay}

    routes = [
        Route("/", page),
        Route("/t/{id}", page),
        Route("/api/presets", list_presets),
        Route("/api/tables", make_table, methods=["POST"]),
        WebSocketRoute("/ws/{id}", visit),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Starlette(routes=routes, lifespan=lifespan)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve a Ninety-Nine web table.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8099)
    parser.add_argument("--database", default="tables.sqlite3")
    parser.add_argument("--bot-delay", type=float, default=1.0, metavar="SECONDS")
    args = parser.parse_args()
    uvicorn.run(
        make_app(args.database, args.bot_delay),
        host=args.host,
        port=args.port,
        ws="websockets-sansio",
        ws_max_size=MOST_FRAME_BYTES,
    )


if __name__ == "__main__":
    main()
