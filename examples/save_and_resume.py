"""Start a game in one process and finish it in another.

python examples/save_and_resume.py start game.json
python examples/save_and_resume.py finish game.json
"""

import sys
from pathlib import Path

import ninetynine as nn

BOTS = [nn.bots.HeuristicBot()] * 3


def start(path: Path) -> None:
    state = nn.new_game(["Ava", "Ben", "Cyrus"], seed=7)
    state = nn.bots.play_out(state, BOTS, max_moves=20)
    path.touch(0o600, exist_ok=False)  # For its owner alone, as it holds the seed.
    path.write_text(nn.to_json(state), encoding="utf-8")
    print(f"Saved after {state.ply} moves.")


def finish(path: Path) -> None:
    state = nn.bots.play_out(nn.from_json(path.read_bytes(), nn.State), BOTS)
    print(f"After {state.ply} moves: {nn.describe(state.events[-1], state.names)}")


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("start", "finish"):
        sys.exit("usage: save_and_resume.py start|finish FILE")
    (start if sys.argv[1] == "start" else finish)(Path(sys.argv[2]))
