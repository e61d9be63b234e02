"""The shuffle. Its bytes come from ``hashlib``, by a call back into Python."""

import contextvars

import numba
import numpy as np

from ninetynine._engine.values.shuffle import shuffle_bytes
from ninetynine.batch._kernel.compiling import large_step
from ninetynine.batch._records import Array, Game

# Set before each call into the kernel, which cannot hold text cheaply.
SEED: contextvars.ContextVar[str] = contextvars.ContextVar("seed")

_BYTES = numba.types.Bytes(numba.uint8, 1, "C", readonly=True)


def fetch(game: int, number: int, count: int) -> bytes:
    return shuffle_bytes(f"{SEED.get()}/{game}", number, count)


@large_step
def next_bytes(game: int, number: int, count: int) -> bytes:
    with numba.objmode(stream=_BYTES):
        stream = fetch(game, number, count)
    return stream  # noqa: RET504 (objmode cannot return)


@large_step
def shuffled_order(game: Game, count: int) -> Array:
    """Give the indexes of so many cards, in the order of the game's next shuffle."""
    stream = next_bytes(game.number, game.shuffles, count)
    game.shuffles += 1
    keys = np.empty(count, np.uint64)
    for card in range(count):
        key = np.uint64(0)
        for byte in range(8):
            key = key << np.uint64(8) | np.uint64(stream[8 * card + byte])
        keys[card] = key
    return _sorted_order(keys)


@large_step
def _sorted_order(keys: Array) -> Array:
    """Sort by the top six bits, and then by insertion. Ties keep their order."""
    starts = np.zeros(65, np.int64)
    for key in keys:
        starts[int(key >> np.uint64(58)) + 1] += 1
    for bucket in range(64):
        starts[bucket + 1] += starts[bucket]
    order = np.empty(len(keys), np.int64)
    for card, key in enumerate(keys):
        bucket = int(key >> np.uint64(58))
        order[starts[bucket]] = card
        starts[bucket] += 1
    for index in range(1, len(keys)):
        card, place = order[index], index
        while place and keys[order[place - 1]] > keys[card]:
            order[place] = order[place - 1]
            place -= 1
        order[place] = card
    return order
