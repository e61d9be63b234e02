"""Seeds and the shuffle. Saved games depend on both, so neither may change."""

import hashlib
import re
import struct
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from ninetynine._base.arguments import is_whole_number, wrong_type
from ninetynine._base.errors import RulesError

T = TypeVar("T")

MAX_SEED_LENGTH = 1_000
# Game n of a series has the seed "{seed}/{n}", which may pass the limit by that much.
MAX_GAME_SEED_LENGTH = MAX_SEED_LENGTH + 17
_TOO_LONG: int = 10**MAX_SEED_LENGTH


def shuffled(cards: Sequence[T], seed: str, number: int) -> tuple[T, ...]:
    """Sort cards by 8-byte keys from SHAKE-256. ``number`` counts shuffles from 0."""
    count = len(cards)
    stream = hashlib.shake_256(f"ninetynine:{number}:{seed}".encode()).digest(8 * count)
    keys = iter(struct.unpack("8s" * count, stream))
    # sorted() asks for each card's key once, in order; the card is next()'s default.
    # Sorting indexes would be plainer, but slower, and every deal comes here.
    return tuple(sorted(cards, key=partial(next, keys)))


def game_seed(seed: int | str) -> str:
    """Do as ``seed_text``, but leave room for the game's number in a series."""
    if isinstance(seed, str) and len(seed) > MAX_SEED_LENGTH:
        series, slash, number = seed.rpartition("/")
        if slash and re.fullmatch("[0-9]{1,16}", number):
            return f"{seed_text(series)}/{number}"
    return seed_text(seed)


def seed_text(seed: int | str) -> str:
    """Give a seed in the form that is stored and hashed, so 7 and "7" are one."""
    if is_whole_number(seed):
        # str() refuses thousands of digits, and fewer are already too many.
        seed = str(min(max(int(seed), -_TOO_LONG), _TOO_LONG))
    if not isinstance(seed, str):
        raise wrong_type("seed", "a whole number or text", seed)
    if len(seed) > MAX_SEED_LENGTH:
        raise RulesError(f"seed: the most allowed is {MAX_SEED_LENGTH:,} characters")
    try:
        return seed.encode().decode()
    except UnicodeEncodeError:
        raise RulesError("seed: a lone surrogate is not text") from None
