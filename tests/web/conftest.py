import contextlib
import hashlib
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

import ninetynine as nn
from tests.games import ROOT
from tests.web.client import Client
from tests.web.pages import settled
from tests.web.proxy import Proxy


class Server:
    """The web table as its own process, on loopback."""

    def __init__(self, folder):
        self.database = folder / "tables.sqlite3"
        self.log = folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def restart_with(self, rules):
        """Start again with the text of a file as the host's own rules."""
        file = self.log.with_name("ours.py")
        file.write_text(f"from ninetynine.referee import *\n{dedent(rules)}", "utf-8")
        self.restart(f"--referee={file}")
        return nn.referee.load(file)

    def take_log(self):
        """Give the log and empty it, for a test that expects a traceback."""
        text = self.log.read_text()
        self.log.write_text("")
        return text

    def change(self, statement):
        with contextlib.closing(sqlite3.connect(self.database)) as database, database:
            database.execute(statement)

    def restart(self, *options):
        self.kill()
        self.start(*options)

    def seat(self, names, hands=None, **position):
        """Store a table in play, at which each person's key is their name."""
        rules = position.get("rules", nn.Rules())
        start = (
            nn.position(hands, names=names, **position, seed=0)
            if hands
            else nn.new_game(names, rules=rules, seed=1)
        )
        with contextlib.closing(sqlite3.connect(self.database)) as database, database:
            row = (len(names), nn.to_json(rules), nn.to_json(start))
            database.execute("INSERT INTO tables VALUES ('t', ?, ?, ?)", row)
            for seat, name in enumerate(names):
                key = hashlib.sha256(name.encode()).hexdigest()
                row = (seat, name, None if name.startswith("Bot") else key)
                database.execute("INSERT INTO seats VALUES ('t', ?, ?, ?)", row)

    def count(self, table):
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    def moves(self):
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            rows = database.execute("SELECT move FROM moves ORDER BY ply")
            return [str(nn.from_json(text, nn.Move)) for (text,) in rows]

    def start(self, *options):
        command = [sys.executable, ROOT / "examples/web/server.py", "--bot-delay=0"]
        command += ["--away-wait=1", *options]
        command += [f"--port={self.port}", f"--database={self.database}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            with contextlib.suppress(OSError):
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            time.sleep(0.1)
        pytest.fail("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def join(server):
    with contextlib.ExitStack() as stack:

        def join(table_id):
            address = f"ws://127.0.0.1:{server.port}/ws/{table_id}"
            return Client(stack.enter_context(connect(address, proxy=None)))

        yield join


@pytest.fixture
def proxy(server):
    with contextlib.closing(Proxy(server.port)) as proxy:
        yield proxy


QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        places = ["chromium", "chromium-browser", playwright.chromium.executable_path]
        found = [path for place in places if (path := shutil.which(place))]
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium")
        browser = playwright.chromium.launch(executable_path=Path(found[0]), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    contexts, errors = [], []

    def open_page(url, key=None, size=(390, 720), **options):
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("locale", "en-US")  # Not the machine's own.
        contexts.append(
            browser.new_context(viewport=viewport, has_touch=True, **options)
        )
        if key:
            contexts[-1].add_init_script(f"localStorage['key:t'] = {json.dumps(key)}")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit_as(server, open_page):
    """Open the table that ``server.seat`` stored, as one of its people."""

    def sit_as(name, **options):
        page = open_page(f"{server.url}/t/t", name, **options)
        expect(page.locator("#room[data-ply]")).to_be_visible()
        return settled(page)

    return sit_as
