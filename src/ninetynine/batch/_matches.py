"""Whole games between built-in bots, for ``simulate(fast=True)``."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ninetynine._rules.rules import Rules
from ninetynine.batch._arrays import as_array
from ninetynine.batch._kernel.entries import play_games
from ninetynine.batch._records import GAME
from ninetynine.bots._bot import Bot
from ninetynine.bots._instant import carelessness, seed_number


def outcomes(
    bots: Sequence[Bot], rules: Rules, seed: str, max_moves: int, numbers: range
) -> Iterator[tuple[int, int, int, int, tuple[int, ...], int]]:
    """Yield a game's number, moves, cards, rounds and winners, and how many were alike.

    Games are alike if they also had the same seating. A cut game has no winners.
    """
    players = len(bots)
    styles = np.array([(seed_number(b), carelessness(b)) for b in bots], np.int64)
    lengths = np.zeros((len(numbers), 3), np.int64)
    winners = np.zeros((len(numbers), players), bool)
    table, slot = as_array(rules, players, max_moves, seed), np.zeros(1, GAME)
    arguments = table, slot, styles, numbers.start, lengths, winners
    done = play_games(*arguments, 0)  # Even with no games, this compiles.
    while done < len(numbers):
        done = play_games(*arguments, done)
    seatings = (number % players for number in numbers)
    as_bits = (winners @ (1 << np.arange(players))).tolist()
    alike = Counter(zip(seatings, *lengths.T.tolist(), as_bits, strict=True))
    for (number, moves, cards, rounds, bits), count in alike.items():
        seats = tuple([seat for seat in range(players) if bits >> seat & 1])
        yield number, moves, cards, rounds, seats, count
