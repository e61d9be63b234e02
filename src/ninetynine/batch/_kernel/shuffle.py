"""The shuffle, card for card as the engine makes it."""

import numpy as np

from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.shake import BLOCK_BYTES, BLOCK_LANES, shake
from ninetynine.batch._records import Array, Game, Rules

_PREFIX = np.frombuffer(b"ninetynine:", np.uint8)
_COLON, _SLASH, _ZERO = b":/0"
_KEYS_AT_ONCE = 16  # Comparing whole groups lets the processor do them together.
_LAST_KEY = 2**63 - 1


@large_step
def shuffled_order(rules: Rules, game: Game, count: int) -> Array:
    """Give the indexes of so many cards, in the order of the game's next shuffle."""
    message = np.zeros((rules.seed_size // BLOCK_BYTES + 2) * BLOCK_BYTES, np.uint8)
    size = _write_number(message, _write(message, 0, _PREFIX), game.shuffles)
    message[size] = _COLON
    size = _write(message, size + 1, rules.seed[: rules.seed_size])
    message[size] = _SLASH
    size = _write_number(message, size + 1, game.number)
    lanes = np.empty(-(-count // BLOCK_LANES) * BLOCK_LANES, np.uint64)
    shake(message, size, lanes)
    game.shuffles += 1
    return sorted_order(lanes, count)


@large_step
def sorted_order(lanes: Array, count: int) -> Array:
    """Sort by counting the lower keys, which needs no guess at a branch."""
    keys = np.empty(-(-count // _KEYS_AT_ONCE) * _KEYS_AT_ONCE, np.int64)
    order = np.empty(count, np.int64)
    for card in range(count):
        keys[card], order[card] = _as_key(lanes[card]), -1
    for spare in range(count, len(keys)):
        keys[spare] = _LAST_KEY
    for card in range(count):
        place, key = 0, keys[card]
        for other in range(len(keys)):
            place += keys[other] < key
        while order[place] >= 0:  # Ties keep their order.
            place += 1
        order[place] = card
    return order


@step
def _as_key(lane: int) -> int:
    """Read a lane's bytes as a big-endian number, less 2^63 to make it signed."""
    key = 0
    for byte in range(8):
        key = key << 8 | np.int64(lane >> 8 * byte) & 0xFF  # type: ignore[assignment]
    return key ^ ~_LAST_KEY


@step
def _write(message: Array, size: int, text: Array) -> int:
    for index in range(len(text)):
        message[size + index] = text[index]
    return size + len(text)


@step
def _write_number(message: Array, size: int, number: int) -> int:
    end, rest = size + 1, number // 10
    while rest:
        end, rest = end + 1, rest // 10
    for place in range(end - 1, size - 1, -1):
        message[place], number = _ZERO + number % 10, number // 10
    return end
