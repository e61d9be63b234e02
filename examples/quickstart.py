"""Play one classic game from the deal to the winner, and narrate it."""

import random

import ninetynine as nn


def narrate(state: nn.State) -> None:
    for line in nn.narrate(nn.view(state, None)):
        print(line)


def main() -> None:
    chance = random.Random(7)
    state = nn.new_game(["Ava", "Ben", "Cyrus"], seed=7)
    narrate(state)
    while not state.is_over:
        seat = state.waiting_for[0]
        move = chance.choice(nn.view(state, seat).moves)
        state = nn.apply(state, move, seat=seat)
        narrate(state)


if __name__ == "__main__":
    main()
