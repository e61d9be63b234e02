"""Load a rule file, print its rules sheet, and play a game by it."""

from pathlib import Path

import ninetynine as nn


def main() -> None:
    rules = nn.load_rules(Path(__file__).with_suffix(".toml"))
    print(nn.describe(rules), end="\n\n")

    bots = dict.fromkeys(range(3), nn.bots.HeuristicBot())
    state = nn.new_game(["Ava", "Ben", "Cyrus"], rules=rules, seed=7)
    while found := nn.bots.next_move(state, bots):
        seat, move = found
        state = nn.apply(state, move, seat=seat)
        for line in nn.narrate(nn.view(state, None)):
            print(line)


if __name__ == "__main__":
    main()
