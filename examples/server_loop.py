"""The core of any game server: take JSON moves, and hand each seat its own view.

Lists of messages stand in for the connections. The argument may be a rule file.
"""

import json
import sys

import ninetynine as nn

SEATS = {"ava's key": 0, "ben's key": 1}
RULES = nn.load_rules(sys.argv[1]) if sys.argv[1:] else nn.Rules()
table = nn.Table(nn.new_game(["Ava", "Ben"], rules=RULES))
outboxes: dict[str, list[str]] = {key: [] for key in [*SEATS, "a stranger"]}


def send_views() -> None:
    for key, outbox in outboxes.items():
        outbox.append(nn.to_json(nn.view(table.state, SEATS.get(key))))


def receive(key: str, ply: int, text: str) -> None:
    try:
        # An unknown key gives seat=None: a spectator, who cannot move.
        table.submit(nn.from_json(text, nn.Move), seat=SEATS.get(key), ply=ply)
    except nn.NinetyNineError as error:
        print(f"Refused: {error}")
    else:
        send_views()


def act_as_client(key: str) -> None:
    """Do what a browser would, with the JSON alone."""
    view = json.loads(outboxes[key][-1])
    if moves := view["legal_moves"] + view.get("choices", []):
        receive(key, view["ply"], json.dumps(moves[0]))


if __name__ == "__main__":
    send_views()
    receive("a stranger", 0, '{"type": "forfeit", "seat": 0}')
    receive("ava's key", 0, '{"type": "play", "card": "1X"}')
    while not table.state.is_over:
        for key in SEATS:
            act_as_client(key)
    print(nn.describe(table.state.events[-1], table.state.names))
