import contextlib
import http.client
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import ninetynine as nn
from tests.games import ROOT
from tests.waiting import until


@pytest.fixture
def serve(tmp_path, with_wheel):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def call(method, path, body=None, key=""):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as web:
            headers = {"key": key, "content-type": "application/json"}
            web.request(method, path, body and json.dumps(body), headers)
            response = web.getresponse()
            return response.status, json.load(response)

    def serve(turn_seconds):
        command = [sys.executable, "-m", "uvicorn", "app:app", "--workers=2"]
        command += [f"--app-dir={ROOT / 'examples/api'}", f"--port={port}"]
        settings = with_wheel | {"TURN_SECONDS": str(turn_seconds)}
        log = stack.enter_context((tmp_path / "log").open("w"))
        server = subprocess.Popen(command, cwd=tmp_path, env=settings, stderr=log)
        stack.callback(server.wait)
        stack.callback(server.terminate)
        until(lambda: (tmp_path / "log").read_text().count("startup complete") == 2)
        return call

    with contextlib.ExitStack() as stack:
        yield serve
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_racing_moves_catching_up_and_the_openapi_page(serve):
    call = serve(turn_seconds=600)
    table = {"names": ["Ava", "Ben"], "rules": {"base": "ono_99"}}
    _, keys = call("PUT", "/games/g", table)
    for ply in range(5):
        [view] = call("GET", f"/games/g/views?since={ply}")[1]
        key = keys[view["turn"]]
        [view] = call("GET", f"/games/g/views?since={ply}", key=key)[1]
        move = {"move": view["legal_moves"][0], "ply": ply}
        with ThreadPoolExecutor(6) as pool:
            racing = [
                pool.submit(call, "POST", "/games/g/moves", move, key) for _ in range(6)
            ]
        assert sorted(each.result()[0] for each in racing) == [200] + [409] * 5
    missed = [
        nn.from_dict(v, nn.View)
        for v in call("GET", "/games/g/views?since=2", key=keys[1])[1]
    ]
    assert [(view.seat, view.ply) for view in missed] == [(1, n) for n in (2, 3, 4, 5)]
    forfeit = {"move": {"type": "forfeit", "seat": 0}, "ply": 5}
    assert (
        call("POST", "/games/g/moves", forfeit, "a guess")[1]["code"] == "not_in_game"
    )
    assert call("POST", "/games/g/moves", {"move": {}, "ply": 5}, keys[0])[0] == 422
    assert call("PUT", "/games/h", {"names": ["Ava"]})[0] == 422
    assert call("PUT", "/games/g", table)[0] == 409
    schemas = call("GET", "/openapi.json")[1]["components"]["schemas"]
    assert schemas["View"]["properties"]["hand"]["items"]["$ref"].endswith("/Card")


def test_the_timer_plays_for_absent_seats(serve):
    call = serve(turn_seconds=0.02)
    call(
        "PUT",
        "/games/g",
        {"names": ["Ava", "Ben"], "rules": {"tokens": 1, "referee": ["pass_a_card"]}},
    )
    until(lambda: call("GET", "/games/g/views")[1][-1]["is_over"])


def test_choices_are_made_and_timed_with_no_code_for_any_rule(serve):
    call = serve(turn_seconds=600)
    table = {"names": ["Ava", "Ben"], "rules": {"referee": ["pass_a_card"]}}
    for key in call("PUT", "/games/g", table)[1]:
        first = call("GET", "/games/g/views", key=key)[1][0]
        status, view = call(
            "POST", "/games/g/moves", {"move": first["choices"][0], "ply": 0}, key
        )
        assert status == 200
    assert view["events"][-1]["type"] == "turn_started"
