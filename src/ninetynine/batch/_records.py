"""The kernel's data. Each class describes a NumPy record, whose fields it names.

A card is its number in the order of ``Rules.deck``, and ``NOBODY`` stands for None.
"""

from typing import Annotated, Any, TypeAlias, get_args, get_type_hints

import numpy as np

from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._engine.values.shuffle import MAX_SEED_LENGTH
from ninetynine._rules.alternatives import MAX_ALTERNATIVES
from ninetynine._rules.cards import STANDARD_CARDS
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.milestones import MAX_MILESTONES
from ninetynine._rules.named_cards import MAX_NAMES
from ninetynine._rules.rules import MAX_DECK_SIZE

Array: TypeAlias = Any

NOBODY = -1
_KINDS = len(STANDARD_CARDS) + MAX_NAMES
# A card that names a player has at most 8 alternatives for each of 11 others.
_ACTIONS = _KINDS * MAX_ALTERNATIVES

# The values of each choice that the kernel knows, as it numbers them.
CHOICES = {
    "operation": ("add", "set", "double", "double_or_halve"),
    "below_zero": ("allow", "clamp", "forbid"),
    "on_stuck": ("redeal", "play_on", "reset"),
    "leader": ("rotate", "loser", "after_loser"),
    "game_end": ("last_standing", "first_out"),
    "twice_draw": ("between", "after"),
    "drawing": ("auto", "manual"),
}
ADD, SET, DOUBLE, DOUBLE_OR_HALVE = range(4)
ALLOW, CLAMP, FORBID = range(3)
REDEAL, PLAY_ON, RESET = range(3)
ROTATE, LOSER, AFTER_LOSER = range(3)
LAST_STANDING, FIRST_OUT = range(2)
BETWEEN, AFTER = range(2)
AUTO, MANUAL = range(2)


class Effect:
    """One alternative of one card."""

    operation: int
    amount: int
    draw: int
    from_total: int
    below_total: int
    card: int
    first_action: int
    names_a_player: bool
    reverse: bool
    skip: bool
    target: bool
    swap: bool
    steal: bool
    twice: bool
    deflect: bool


class Milestone:
    total: int
    others_pay: int
    crossing_cost: int
    player_pays: int
    ends_round: bool
    downward: bool


class Rules:
    limit: int
    hand_size: int
    tokens: int
    below_zero: int
    on_stuck: int
    stuck_cost: int
    leader: int
    game_end: int
    start_total: int
    twice_draw: int
    drawing: int
    turn_up: bool
    bust: bool

    players: int
    max_moves: int
    shows_duty: bool
    shows_hand_sizes: bool
    kinds: int
    deck_size: int
    milestone_count: int
    mean_worth: float
    seed_size: int
    seed: Annotated[Array, np.uint8, 4 * MAX_SEED_LENGTH]  # As UTF-8.
    deck: Annotated[Array, np.uint8, MAX_DECK_SIZE]
    # By card. Its alternatives end where those of the next card begin.
    copies: Annotated[Array, np.float32, _KINDS]
    number_on: Annotated[Array, np.int64, _KINDS]
    first_effect: Annotated[Array, np.int64, _KINDS + 1]
    worth: Annotated[Array, np.float64, _KINDS]
    reach: Annotated[Array, np.int64, _KINDS]
    milestones: Annotated[Array, Milestone, MAX_MILESTONES]
    effect_of_action: Annotated[Array, np.int16, _ACTIONS]
    effects: Annotated[Array, Effect, _ACTIONS]


class Game:
    number: int
    total: int
    turn: int
    direction: int
    leader: int
    loser: int
    ply: int
    round: int
    shuffles: int
    plays_owed: int
    stock_size: int
    discard_size: int
    is_over: bool
    in_round: Annotated[Array, np.uint8, MAX_PLAYERS]  # numba nests no bools.
    tokens: Annotated[Array, np.int16, MAX_PLAYERS]
    draws_due: Annotated[Array, np.int8, MAX_PLAYERS]
    hand_sizes: Annotated[Array, np.int8, MAX_PLAYERS]
    hands: Annotated[Array, np.uint8, MAX_PLAYERS, LARGEST_HAND]
    # Both piles run from the bottom up.
    stock: Annotated[Array, np.uint8, MAX_DECK_SIZE]
    discard: Annotated[Array, np.uint8, MAX_DECK_SIZE]


def dtype_of(kind: Any) -> np.dtype[Any]:  # noqa: ANN401
    if arguments := get_args(kind):
        _, item, *shape = arguments
        return np.dtype((dtype_of(item), tuple(shape)))
    if kind.__module__ != __name__:
        return np.dtype(np.int64 if kind is int else kind)
    fields = get_type_hints(kind, include_extras=True).items()
    return np.dtype([(name, dtype_of(each)) for name, each in fields], align=True)


RULES, GAME = dtype_of(Rules), dtype_of(Game)
