"""A visitor who speaks the protocol, with no page."""

import json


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

    def table(self, key="", **more):
        """Give a fresh picture, skipping any that were on their way."""
        self.send(type="hello", key=key, lang="en", **more)
        self.next("rules")
        return self.next("table")
