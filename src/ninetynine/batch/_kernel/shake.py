"""SHAKE-256 (FIPS 202), since a call to ``hashlib`` would have to hold the GIL."""

from typing import Any, TypeAlias

import numpy as np

from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._records import Array

Row: TypeAlias = Any  # Five lanes of 64 bits, as a tuple, which stays in registers.

BLOCK_BYTES = 136
BLOCK_LANES = BLOCK_BYTES // 8


def _round_constants() -> Array:
    """Work them out by the standard's shift register."""
    constants, register = [0] * 24, 1
    for number in range(24):
        for bit in range(7):
            constants[number] |= (register & 1) << (2**bit - 1)
            register = (register << 1 ^ (register >> 7) * 0x71) & 0xFF
    return np.array(constants, np.uint64)


_ROUND_CONSTANTS = _round_constants()


@large_step
def shake(message: Array, size: int, output: Array) -> None:
    """Hash ``size`` bytes into whole blocks of lanes. Zeros must pad the message."""
    blocks = size // BLOCK_BYTES + 1
    message[size] = 0x1F
    message[blocks * BLOCK_BYTES - 1] |= 0x80
    lanes, state = message.view(np.uint64), np.zeros(25, np.uint64)
    for block in range(blocks + len(output) // BLOCK_LANES - 1):
        for lane in range(BLOCK_LANES if block < blocks else 0):
            state[lane] ^= lanes[block * BLOCK_LANES + lane]
        _permute(state)
        for lane in range(BLOCK_LANES if block + 1 >= blocks else 0):
            output[(block + 1 - blocks) * BLOCK_LANES + lane] = state[lane]


@step
def _permute(state: Array) -> None:
    a, b, c, d, e = (
        _row(state),
        _row(state[5:]),
        _row(state[10:]),
        _row(state[15:]),
        _row(state[20:]),
    )
    for constant in _ROUND_CONSTANTS:
        p = _xor(_xor(_xor(a, b), _xor(c, d)), e)
        turned = _rotated((p[1], p[2], p[3], p[4], p[0]), (1, 1, 1, 1, 1))
        theta = _xor((p[4], p[0], p[1], p[2], p[3]), turned)
        a = _rotated(_xor(a, theta), (0, 1, 62, 28, 27))
        b = _rotated(_xor(b, theta), (36, 44, 6, 55, 20))
        c = _rotated(_xor(c, theta), (3, 10, 43, 25, 39))
        d = _rotated(_xor(d, theta), (41, 45, 15, 21, 8))
        e = _rotated(_xor(e, theta), (18, 2, 61, 56, 14))
        a, b, c, d, e = (
            _chi(a[0], b[1], c[2], d[3], e[4]),
            _chi(a[3], b[4], c[0], d[1], e[2]),
            _chi(a[1], b[2], c[3], d[4], e[0]),
            _chi(a[4], b[0], c[1], d[2], e[3]),
            _chi(a[2], b[3], c[4], d[0], e[1]),
        )
        a = (a[0] ^ constant, a[1], a[2], a[3], a[4])
    for x in range(5):
        state[x], state[5 + x], state[10 + x] = a[x], b[x], c[x]
        state[15 + x], state[20 + x] = d[x], e[x]


@step
def _row(lanes: Array) -> Row:
    return lanes[0], lanes[1], lanes[2], lanes[3], lanes[4]


@step
def _xor(a: Row, b: Row) -> Row:
    return a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3], a[4] ^ b[4]


@step
def _rotated(a: Row, by: Row) -> Row:
    return (
        a[0] << by[0] | a[0] >> (-by[0] & 63),
        a[1] << by[1] | a[1] >> (-by[1] & 63),
        a[2] << by[2] | a[2] >> (-by[2] & 63),
        a[3] << by[3] | a[3] >> (-by[3] & 63),
        a[4] << by[4] | a[4] >> (-by[4] & 63),
    )


@step
def _chi(a: int, b: int, c: int, d: int, e: int) -> Row:
    return a ^ ~b & c, b ^ ~c & d, c ^ ~d & e, d ^ ~e & a, e ^ ~a & b
