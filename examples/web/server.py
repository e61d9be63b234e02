"""A multiplayer Ninety-Nine table: the routes, and the messages on its WebSocket."""

import argparse
import asyncio
import contextlib
import hashlib
import json
import mimetypes
import sqlite3
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

import uvicorn
from messages import (
    MOST_MESSAGE_BYTES,
    REFUSALS,
    RefusedError,
    explain,
    read_message,
    take,
)
from pacing import Pace
from room import Room, new_table_id
from rulebook import (
    FORM_WORDS,
    about_preset,
    base_rules,
    form,
    read_own_rules,
    with_changes,
)
from seating import Visitor, check_name, check_table, hashed, new_key
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket, WebSocketDisconnect
from store import Seat, Store, StoredTable

import ninetynine as nn
from ninetynine.referee import Rule

STATIC = Path(__file__).with_name("static")
# The files' address changes whenever they do, so no browser mixes old ones with new.
CONTENT = b"".join(file.read_bytes() for file in sorted(STATIC.glob("*.*")))
ADDRESS = f"/static/{hashlib.sha256(CONTENT).hexdigest()[:12]}"
ASK_AGAIN = {"Cache-Control": "no-cache"}
# Up to this size a message gets an error; past it, the connection is closed unread.
MOST_FRAME_BYTES = 2**20
MOST_UPLOAD_BYTES = 65_536

# Some Windows machines call a script plain text, and no browser then runs it.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def handle(room: Room, visitor: Visitor, message: dict[str, object]) -> None:
    match message.get("type"):
        case "hello":
            visitor.pauses = take(message, "pauses", bool, default=False)
            key, lang = take(message, "key", str), take(message, "lang", str)
            room.greet(
                visitor, key, lang, map(str, take(message, "keys", list, default=[]))
            )
        case "sit":
            name = take(message, "name", str).strip()
            room.sit(visitor, name, take(message, "key", str, default=""))
        case "add_bot":
            room.add_bot(visitor, take(message, "level", str, default="hard"))
        case "remove_bot":
            room.remove_bot(visitor, take(message, "name", str))
        case "free_seat":
            room.free_absent_seat(visitor, take(message, "name", str))
        case "leave":
            room.leave(visitor)
        case "move":
            move = nn.from_dict(message.get("move"), nn.Move)
            room.play(room.seat_of(visitor), move, take(message, "ply", int))
        case "go_on":
            room.note_ready(visitor)
        case "hint":
            room.give_hint(visitor)
        case "stand_in":
            room.let_bot_stand_in(visitor, take(message, "seat", int))
        case "rematch":
            room.play_again(visitor)
        case "ping":
            visitor.send(type="pong", id=take(message, "id", int))
        case _:
            raise RefusedError("malformed")


async def page(request: Request, missing: Exception | None = None) -> Response:
    # Even if a name did reach the page as markup, no script in it could run.
    headers = {"Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'"}
    text = (STATIC / "index.html").read_text("utf-8").replace("/static/", f"{ADDRESS}/")
    return HTMLResponse(text, 404 if missing else 200, headers | ASK_AGAIN)


class FreshFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(ASK_AGAIN)
        return response


async def refuse(request: Request, error: Exception) -> Response:
    status = 503 if isinstance(error, sqlite3.Error) else 400
    # Written as ASCII, since an error's key is the user's text and may not be valid.
    return Response(
        json.dumps(explain(error, "en")), status, media_type="application/json"
    )


async def read_upload(request: Request) -> dict[str, object]:
    content = b""
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > MOST_UPLOAD_BYTES:
                break
    except ClientDisconnect:
        raise RefusedError("malformed") from None
    message = read_message(content, MOST_UPLOAD_BYTES)
    if "rules" not in message and len(content) > MOST_MESSAGE_BYTES:
        raise RefusedError("too_large")
    return message


async def list_presets(request: Request) -> Response:
    return JSONResponse(nn.presets.names())


async def describe_presets(request: Request) -> Response:
    lang = request.query_params.get("lang", "en")
    return JSONResponse([about_preset(name, lang) for name in nn.presets.names()])


async def show_form(request: Request) -> Response:
    return JSONResponse(form(await read_upload(request), request.state.own))


async def make_table(request: Request) -> Response:
    message = await read_upload(request)
    lang, changes = take(message, "lang", str, "en"), take(message, "changes", dict, {})
    rules = with_changes(base_rules(message), changes, request.state.own, lang)
    size, name = take(message, "size", int), take(message, "name", str).strip()
    check_table(size, rules, FORM_WORDS.get(lang, lang))
    check_name(name, [])
    table_id, key = new_table_id(), new_key()
    host, has_hints = Seat(name, hashed(key)), take(message, "hints", bool, True)
    request.state.store.add_table(table_id, StoredTable(size, rules, [host], has_hints))
    return JSONResponse({"id": table_id, "key": key}, 201)


async def visit(socket: WebSocket) -> None:
    await socket.accept()
    table_id, shared = socket.path_params["id"], socket.state
    if table_id not in shared.rooms:
        try:
            if (stored := shared.store.load(table_id, shared.own)) is None:
                raise RefusedError("no_table")
        except REFUSALS as error:
            await socket.send_json({"type": "error", **explain(error, "en")})
            await socket.close()
            return
        shared.rooms[table_id] = Room(table_id, stored, shared.store, shared.pace)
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
        room.part(visitor)
        if not room.visitors:
            # All is in the store, so an empty room need not be kept.
            shared.rooms.pop(table_id).close()


async def send_outbox(socket: WebSocket, visitor: Visitor) -> None:
    # Sending on a socket that has just closed raises one of these.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(await visitor.outbox.get())


def make_app(
    database: str, bot_delay: float, away_wait: float = 20, own: Sequence[Rule] = ()
) -> Starlette:
    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        with contextlib.closing(Store(database)) as store:
            yield {
                "store": store,
                "rooms": {},
                "pace": Pace(bot_delay, away_wait),
                "own": own,
            }

    routes = [
        Route("/", page),
        Route("/t/{id}", page),
        Route("/api/presets", list_presets),
        Route("/api/rules", describe_presets),
        Route("/api/sheet", show_form, methods=["POST"]),
        Route("/api/tables", make_table, methods=["POST"]),
        WebSocketRoute("/ws/{id}", visit),
        Mount(ADDRESS, FreshFiles(directory=STATIC)),
        Mount("/static", FreshFiles(directory=STATIC)),
    ]
    handlers: dict[object, Any] = {404: page, **dict.fromkeys(REFUSALS, refuse)}
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve a Ninety-Nine web table.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8099)
    parser.add_argument("--database", default="tables.sqlite3")
    parser.add_argument("--bot-delay", type=float, default=1.0, metavar="SECONDS")
    parser.add_argument("--away-wait", type=float, default=20, metavar="SECONDS")
    parser.add_argument(
        "--referee",
        action="append",
        default=[],
        metavar="FILE",
        help="run this Python file, and offer the rules in its referee too",
    )
    args = parser.parse_args()
    try:
        own = read_own_rules(args.referee)
        Store(args.database).close()
    except sqlite3.Error as error:
        parser.error(f"{args.database}: {error}")
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}")
    except nn.RulesError as error:
        parser.error(str(error))
    uvicorn.run(
        make_app(args.database, args.bot_delay, args.away_wait, own),
        host=args.host,
        port=args.port,
        ws="websockets-sansio",
        ws_max_size=MOST_FRAME_BYTES,
        # The others are soon told of a player whose signal has gone.
        ws_ping_interval=5,
        ws_ping_timeout=10,
    )


if __name__ == "__main__":
    main()
