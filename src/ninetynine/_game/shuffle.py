"""Seeds and the shuffle. Saved games depend on both, so neither may change."""

import hashlib
import struct
from collections.abc import Sequence
from functools import partial
from typing import SupportsIndex

from ninetynine._rules.arguments import wrong_type
from ninetynine._rules.cards import Card
from ninetynine._rules.errors import RulesError

MAX_SEED_LENGTH = 1_000


def shuffled(cards: Sequence[Card], seed: str, number: int) -> tuple[Card, ...]:
    """Sort cards by 8-byte keys from SHAKE-256. ``number`` counts shuffles from 0."""
    count = len(cards)
    stream = hashlib.shake_256(f"ninetynine:{number}:{seed}".encode())
    keys = iter(struct.unpack("8s" * count, stream.digest(8 * count)))
    # sorted() asks for each card's key once, in order; the card is next()'s default.
    return tuple(sorted(cards, key=partial(next, keys)))


def seed_text(seed: int | str) -> str:
    """Give a seed in the form that is stored and hashed, so 7 and "7" are one."""
    too_long = RulesError(f"seed: the most allowed is {MAX_SEED_LENGTH:,} characters")
    if isinstance(seed, SupportsIndex) and not isinstance(seed, bool):
        if int(seed).bit_length() > 4 * MAX_SEED_LENGTH:
            raise too_long
        seed = str(int(seed))
    if not isinstance(seed, str):
        raise wrong_type("seed", "a whole number or text", seed)
    if len(seed) > MAX_SEED_LENGTH:
        raise too_long
    try:
        return seed.encode().decode()
    except UnicodeEncodeError:
        raise RulesError("seed: a lone surrogate is not text") from None
