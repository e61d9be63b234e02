"""Load a rule file, print its rules sheet, and play a game by it."""

from pathlib import Path

import ninetynine as nn


def main() -> None:
    rules = nn.load_rules(Path(__file__).with_suffix(".toml"))
    print(nn.describe(rules), end="\n\n")

    bot = nn.bots.HeuristicBot()
    state = nn.new_game(["Ava", "Ben", "Cyrus"], rules=rules, seed=7)
    while not state.is_over:
        state = nn.apply(state, bot(nn.view(state, state.turn)))
        for line in nn.narrate(nn.view(state, None)):
            print(line)


if __name__ == "__main__":
    main()
