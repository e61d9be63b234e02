import contextlib
import socket
import subprocess
import sys
import time

import pytest

from tests.games import ROOT


class Server:
    """The web table as its own process, on loopback."""

    def __init__(self, folder):
        self.database = folder / "tables.sqlite3"
        self.log = folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [sys.executable, ROOT / "examples/web/server.py", "--bot-delay=0"]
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
