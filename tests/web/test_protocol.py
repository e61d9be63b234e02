import contextlib
import http.client
import json
import os
import re
import socket
import sqlite3
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import ninetynine as nn
from tests.games import every_card_does


def post(server, body):
    with contextlib.closing(
        http.client.HTTPConnection("127.0.0.1", server.port)
    ) as web:
        web.request("POST", "/api/tables", body)
        response = web.getresponse()
        return response.status, json.load(response)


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
        ({"rules": "\ud800 = 1"}, "bad_rules"),
        ({"size": "4"}, "malformed"),
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 5000}, "too_large"),
    ]:
        status, answer = post(server, json.dumps(good | change))
        assert (status, answer["code"]) == (400, code)
    assert join("nowhere").next("error")["code"] == "no_table"


def restore(server, name):
    server.kill()
    for file in server.database.parent.glob("tables.*"):
        file.unlink()
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        dump = Path(__file__).parent / "data" / name
        database.executescript(dump.read_text(encoding="utf-8"))
    server.start()


@pytest.mark.parametrize("dump", ["version_2.sql", "version_3.sql"])
def test_a_database_with_a_rematch_goes_on(server, join, dump):
    restore(server, dump)
    first = join("first")
    assert first.table("ava's key")["view"]["winners"] == [2]
    assert first.next("rematch")["id"] == "second"
    table = join("second").table("ava's key")
    assert (table["seat"], table["names"]) == (0, ["Ava", "بهرام", "Bot 1"])
    is_later = dump == "version_3.sql"
    assert table["levels"][2] == ("easy" if is_later else "hard")
    assert table["has_hints"] != is_later
    assert any("A bot chose" in line for line in table["log"]) == is_later


def test_a_database_of_version_1_goes_on(server, join):
    restore(server, "version_1.sql")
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
        ({"type": "free_seat", "name": "Ava"}, "not_away"),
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


def test_a_bot_plays_at_the_level_that_it_was_given(server, join):
    body = {"name": "Ava", "preset": "classic", "size": 4}
    _, made = post(server, json.dumps(body))
    ava = join(made["id"])
    ava.table(made["key"])
    assert ava.refusal(type="add_bot", level="cruel") == "malformed"
    ava.send(type="add_bot", level="easy")
    ava.send(type="add_bot", level="normal")
    ava.table(made["key"])
    server.restart()
    ava = join(made["id"])
    ava.table(made["key"])
    ava.send(type="add_bot")
    ava.send(type="move", move={"type": "forfeit", "seat": 0}, ply=0)
    while not (view := ava.next("table")["view"])["is_over"]:
        pass
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        [(start,)] = database.execute("SELECT start FROM tables")
    start = nn.apply(nn.from_json(start, nn.State), nn.Forfeit(0))
    bots = [nn.bots.CasualBot(mistakes=share) for share in (0, 0.7, 0.3, 0)]
    assert view == nn.to_dict(nn.view(nn.bots.play_out(start, bots), 0))


def test_a_hint_is_for_the_player_on_turn_alone(server, join):
    server.seat(["Ava", "Ben"], ["KS 7H 2D", "5H 6H 8H"], total=92)
    ava, ben, stranger = join("t"), join("t"), join("t")
    ava.table("Ava")
    ben.table("Ben")
    assert ben.refusal(type="hint") == "not_your_turn"
    assert stranger.refusal(type="hint") == "not_seated"
    ava.send(type="hint")
    assert ava.next("hint")["move"]["card"] == "7H"  # It makes 99, and keeps the king.
    ben.send(type="ping", id=1)
    assert json.loads(ben.socket.recv(30)) == {"type": "pong", "id": 1}


def test_another_table_plays_on_while_a_hint_is_thought_of(server, join, game):
    _, ava, _ = game
    # Seventy ways to play each card, in a round that never ends.
    server.seat(["Cy", "Di"], rules=every_card_does("=0..70"))
    cy = join("t")
    cy.table("Cy")
    cy.send(type="hint")
    cy.send(type="ping", id=1)
    cy.next("pong")
    ava.send(type="move", move=ava.table(ava.key)["view"]["legal_moves"][0], ply=0)
    assert ava.next("table")["view"]["ply"] == 1
    cy.send(type="ping", id=2)
    assert json.loads(cy.socket.recv(30))["type"] == "pong"


@pytest.mark.parametrize("option", [{"bust": True}, {"wrong_call_cost": 1}])
def test_where_mistakes_cost_no_total_and_no_hint_is_sent(server, join, option):
    server.seat(
        ["Ava", "Ben"], ["7S 7H 7D", "5H 6H 8H"], total=40, rules=nn.Rules(**option)
    )
    ava = join("t")
    table = ava.table("Ava")
    table.pop("faces")  # Drawings are full of numbers.
    assert "47" not in json.dumps(table, ensure_ascii=False)
    assert ava.refusal(type="hint") == "no_hints"


def test_a_table_can_turn_hints_off(server, join):
    body = {"name": "Ava", "preset": "classic", "size": 2, "hints": False}
    _, made = post(server, json.dumps(body))
    ava = join(made["id"])
    ava.table(made["key"])
    ava.send(type="add_bot")
    assert ava.refusal(type="hint") == "no_hints"


def test_only_the_thief_and_the_victim_are_told_the_card(server, join):
    rules = nn.Rules(effects={"J": "+0 steal"}, hand_size=1)
    server.seat(["Ava", "Ben", "Cy"], ["JS", "QH", "2D"], stock="3C", rules=rules)
    ava = join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "play", "card": "JS", "target": 1}, ply=0)
    ava.next("table")
    for key in "Ava", "Ben", "Cy", "":
        visitor = join("t")
        visitor.send(type="hello", key=key, lang="en")
        for message in visitor.next("history"), visitor.next("table"):
            text = json.dumps(message)
            assert ("queen of hearts" in text or "QH" in text) == (
                key in ("Ava", "Ben")
            )


@pytest.mark.parametrize(
    "changes",
    [
        [],
        {"effects": 1},
        {"cards.x": "+1"},
        {"base": "neu"},
        {"effects.Z": "+1"},
        {"limit": {}},
    ],
)
def test_changes_that_no_form_sends_are_refused(server, changes):
    body = {"name": "Ava", "preset": "classic", "size": 2, "changes": changes}
    assert post(server, json.dumps(body))[0] == 400


def test_the_first_picture_is_ones_own(server, join):
    server.seat(["Ava", "Ben"], ["2S 3S 5S", "5H 6H 8H"])
    ava, ben = join("t"), join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "play", "card": "2S"}, ply=0)
    ava.next("table")
    ben.send(type="hello", key="Ben", lang="en")
    assert ben.next("table")["seat"] == 1


def test_a_key_of_the_last_game_opens_ones_seat_at_the_rematch(server, join):
    server.seat(["Ava", "Ben"])
    ava = join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "forfeit", "seat": 0}, ply=0)
    ava.send(type="rematch")
    next_id = ava.next("rematch")["id"]
    assert join(next_id).table("", keys=["another table's", "Ben"])["seat"] == 1
    assert join(next_id).table("", keys=["another table's"])["seat"] is None


def test_bots_wait_until_every_reader_is_ready(server, join):
    server.seat(["Ava", "Bot 1", "Cy"], ["KS 8H 8D", "5H 6H 7H", "5D 6D 7D"])
    ava, cy = join("t"), join("t")
    ava.table("Ava", pauses=True)
    cy.table("Cy", pauses=True)
    ava.send(type="move", move={"type": "play", "card": "KS"}, ply=0)
    assert ava.next("table")["is_paused"]
    ava.send(type="go_on")
    table = ava.table("Ava", pauses=True)
    assert (table["is_paused"], table["view"]["ply"]) == (True, 1)
    cy.send(type="go_on")
    ava.next("go_on")
    assert ava.next("table")["view"]["ply"] == 2


def test_a_swap_pauses_too(server, join):
    rules = nn.Rules(effects={"5": "+0 swap"})
    server.seat(["Ava", "Bot 1"], ["5S 8H 8D", "2H 6H 7H"], rules=rules)
    ava = join("t")
    ava.table("Ava", pauses=True)
    ava.send(type="move", move={"type": "play", "card": "5S", "target": 1}, ply=0)
    assert ava.next("table")["is_paused"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "name_taken") for name in ("MEI علی", "Mei علي", "M\u200bei علی")),
        *((name, "blank_name") for name in ("", " ", "\u200b", "\u3164")),
    ],
)
def test_a_name_that_is_blank_or_looks_taken_cannot_sit(server, join, name, reason):
    body = {"name": "Mei علی", "preset": "classic", "size": 3}
    visitor = join(post(server, json.dumps(body))[1]["id"])
    visitor.send(type="sit", name=name)
    assert visitor.next("error") == {
        "type": "error",
        "code": "bad_name",
        "reason": reason,
    }


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_its_owner_can_read_a_new_database(server, game):
    files = [*server.database.parent.glob("tables.*")]
    assert len(files) == 3  # With its log and its shared memory.
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


def test_no_file_of_the_page_is_used_from_a_cache_unasked(server):
    def get(path):
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", server.port)
        ) as web:
            web.request("GET", path)
            response = web.getresponse()
            assert response.status == 200
            assert response.headers["Cache-Control"] == "no-cache"
            return response.read().decode()

    paths = re.findall('"(/static/.*?)"', get("/"))
    assert len(paths) == 3
    for path in paths:
        # Earlier releases served their files straight from /static/.
        assert re.fullmatch(r"/static/\w{12}/[\w.]+", path)
        assert get(path)
