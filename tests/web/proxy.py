"""A proxy on loopback for the test's own server, which can lose or delay traffic."""

import contextlib
import socket
import threading
import time


class Proxy:
    def __init__(self, port):
        self.is_dropping, self.delay = False, 0
        self._port, self._sockets = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        for each in self._listener, *self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _serve(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += near, far
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65_536):
                if self.is_dropping:
                    return  # Both ends stay open, and hear no more.
                time.sleep(self.delay)
                sink.sendall(data)
            if not self.is_dropping:
                sink.shutdown(socket.SHUT_WR)
