import contextlib
import http.client
import json
import socket
import sqlite3
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import ninetynine as nn


def post(server, body):
    with contextlib.closing(
        http.client.HTTPConnection("127.0.0.1", server.port)
    ) as web:
        web.request("POST", "/api/tables", body)
        response = web.getresponse()
        return response.status, json.load(response)


class Client:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, kind):
        while (message := json.loads(self.socket.recv(30)))["type"] != kind:
            assert message["type"] != "error", message
        return message

    def refusal(self, **message):
        self.send(**message)
        return self.next("error")["code"]

    def table(self, key=""):
        """Give a fresh picture, skipping any that were on their way."""
        self.send(type="hello", key=key, lang="en")
        self.next("rules")
        return self.next("table")


@pytest.fixture
def join(server):
    with contextlib.ExitStack() as stack:

        def join(table_id):
            address = f"ws://127.0.0.1:{server.port}/ws/{table_id}"
            return Client(stack.enter_context(connect(address, proxy=None)))

        yield join


@pytest.fixture
def game(server, join):
    _, made = post(server, json.dumps({"name": "Ava", "preset": "classic", "size": 2}))
    ava, ben = join(made["id"]), join(made["id"])
    ava.key = made["key"]
    ava.table(ava.key)
    assert (
        ava.refusal(type="move", ply=0, move={"type": "forfeit", "seat": 0})
        == "not_started"
    )
    assert ben.refusal(type="add_bot") == "not_seated"
    assert ben.refusal(type="sit", name="Ava") == "bad_name"
    ben.send(type="sit", name="Ben'); DROP TABLE seats; --")
    ben.key = ben.next("seated")["key"]
    return made["id"], ava, ben


def test_each_key_gets_its_own_view_and_no_other(server, join, game):
    table_id, ava, ben = game
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        [(start,)] = database.execute("SELECT start FROM tables")
        assert ava.key not in "".join(database.iterdump())
    state = nn.from_json(start, nn.State)
    for seat, key in (0, ava.key), (1, ben.key), (None, "a guess"):
        table = join(table_id).table(key)
        assert nn.from_dict(table["view"], nn.View) == nn.view(state, seat)
        hidden = {*state.stock, *state.hands[0], *state.hands[1]}
        hidden -= set(nn.view(state, seat).hand)
        text = json.dumps(table)
        assert state.seed not in text
        assert not [c for c in hidden if f'"{c}"' in text or nn.describe(c) in text]


def test_bad_messages_get_an_error_and_harm_no_game(join, game):
    table_id, ava, ben = game
    before = ava.table(ava.key)
    move = before["view"]["legal_moves"][0]
    for junk in "", "{", "[]", "[" * 4000, b"\xff", '{"type": []}', '{"type": "sit"}':
        ava.socket.send(junk)
        assert ava.next("error")["code"] == "malformed"
    assert ava.refusal(type="sit", name="x" * 100_000) == "too_large"
    assert ava.refusal(type="hello", key="", lang="de") == "malformed"
    assert ava.refusal(type="move", move=move) == "malformed"
    assert ava.refusal(type="move", move=move, ply=False) == "malformed"
    assert ava.refusal(type="move", move={"\ud800": 1}, ply=0) == "malformed"
    assert ava.refusal(type="move", move=move, ply=1) == "stale_move"
    assert ava.refusal(type="sit", name="Again") == "already_seated"
    assert ben.refusal(type="move", move=move, ply=0) == "not_your_turn"
    stranger = join(table_id)
    assert stranger.refusal(type="move", move=move, ply=0) == "not_in_game"
    assert stranger.refusal(type="sit", name="Cyrus") == "table_full"
    with contextlib.suppress(ConnectionClosed):
        stranger.socket.send("x" * (2**20 + 1))
    with pytest.raises(ConnectionClosed):
        stranger.next("error")
    assert ava.table(ava.key) == before

    ava.send(type="move", move=move, ply=0)
    assert ava.refusal(type="move", move=move, ply=0) == "stale_move"
    assert ava.table(ava.key)["view"]["ply"] == 1


def test_a_move_that_was_announced_survives_a_kill(server, join, game):
    table_id, ava, _ = game
    ava.send(type="move", move=ava.table(ava.key)["view"]["legal_moves"][0], ply=0)
    announced = ava.next("table")
    server.kill()
    server.start()
    assert announced["view"]["ply"] == 1
    assert join(table_id).table(ava.key) == announced


def test_a_move_that_cannot_be_stored_is_not_made(server, game):
    _, ava, _ = game
    before = ava.table(ava.key)
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        database.execute("ALTER TABLE moves RENAME TO elsewhere")
    move = before["view"]["legal_moves"][0]
    assert ava.refusal(type="move", move=move, ply=0) == "not_stored"
    assert ava.table(ava.key) == before


def test_bad_tables_are_refused(server, join):
    good = {"name": "Ava", "preset": "taiwan", "size": 4}
    for change, code in [
        ({"size": 12}, "bad_table"),
        ({"preset": "nope"}, "bad_table"),
        ({"size": "4"}, "malformed"),
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 5000}, "too_large"),
    ]:
        status, answer = post(server, json.dumps(good | change))
        assert (status, answer["code"]) == (400, code)
    assert join("nowhere").next("error")["code"] == "no_table"


def test_a_database_of_version_1_goes_on(server, join):
    server.kill()
    for file in server.database.parent.glob("tables.*"):
        file.unlink()
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        dump = Path(__file__).parent / "data/version_1.sql"
        database.executescript(dump.read_text(encoding="utf-8"))
    server.start()
    assert join("lobby").table("ava's key")["seats"] == [{"name": "Ava", "bot": False}]
    ava, bahram, stored = join("playing"), join("playing"), len(server.moves())
    view = ava.table("ava's key")["view"]
    assert (view["version"], view["ply"], view["names"][1]) == (1, stored, "بهرام")
    assert bahram.table("bahram's key")["seat"] == 1
    for seat, person in enumerate([ava, bahram]):
        person.send(type="move", move={"type": "forfeit", "seat": seat}, ply=0)
    while not ava.next("table")["view"]["is_over"]:
        pass
    ava.send(type="rematch")
    assert join(ava.next("rematch")["id"]).table("bahram's key")["seat"] == 1


def test_only_the_seated_steer_a_table_and_only_when_it_is_time(server, join, game):
    table_id, ava, _ = game
    stranger = join(table_id)
    for message, code in [
        ({"type": "stand_in", "seat": 1}, "not_away"),
        ({"type": "rematch"}, "not_over"),
        ({"type": "leave"}, "started"),
        ({"type": "remove_bot", "name": "Ava"}, "started"),
    ]:
        assert (ava.refusal(**message), stranger.refusal(**message)) == (
            code,
            "not_seated",
        )


def test_a_dropped_upload_logs_no_traceback(server):
    with socket.create_connection(("127.0.0.1", server.port)) as upload:
        upload.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"
        )
    assert post(server, "{}")[0] == 400
    assert "Traceback" not in server.log.read_text()


def test_scripts_are_javascript_whatever_the_host_says(server, tmp_path, monkeypatch):
    fault = "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    (tmp_path / "sitecustomize.py").write_text(fault)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server.restart()
    with contextlib.closing(
        http.client.HTTPConnection("127.0.0.1", server.port)
    ) as web:
        web.request("GET", "/static/app.js")
        assert web.getresponse().headers.get_content_type() == "text/javascript"
