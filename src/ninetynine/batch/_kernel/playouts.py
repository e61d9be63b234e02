"""Trying a play out, as ``bots._playouts`` does."""

import numpy as np

from ninetynine.batch._kernel.bots import choose
from ninetynine.batch._kernel.choices import legal_plays
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import (
    add_to_hand,
    put_hand_under_stock,
    take_from_stock,
)
from ninetynine.batch._kernel.transition import apply_in_round
from ninetynine.batch._records import Array, Game, Rules

# The constants of SplitMix64. No game is ever stored from these deals, so they do
# not need the slower shuffle that saves depend on.
_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_PLAYS_IN_A_MOVE = 16  # So many on offer cost about as much to weigh as a move does.


@large_step
def deal_hidden_cards(rules: Rules, game: Game, chance: Array) -> None:
    """Deal again all that the player on turn cannot see. ``chance`` is one number."""
    sizes = game.hand_sizes.copy()
    for seat in range(rules.players):
        if seat != game.turn:
            put_hand_under_stock(game, seat)
    for place in range(game.stock_size - 1, 0, -1):
        other = _below(chance, place + 1)
        game.stock[place], game.stock[other] = game.stock[other], game.stock[place]
    for seat in range(rules.players):
        for _ in range(sizes[seat] - game.hand_sizes[seat]):
            add_to_hand(game, seat, take_from_stock(game))
    game.number += 1  # So that reshuffles and thefts differ from deal to deal too.


@step
def _below(chance: Array, count: int) -> int:
    chance[0] += _STRIDE
    mixed = (chance[0] ^ chance[0] >> np.uint64(30)) * _MIXERS[0]
    mixed = (mixed ^ mixed >> np.uint64(27)) * _MIXERS[1]
    return int(np.int64(mixed >> np.uint64(32)) * count >> 32)


@step
def finish_round(
    rules: Rules, game: Game, action: int, horizon: int, legal: Array
) -> int:
    """Give what it cost, in moves of the classic game."""
    seat, last_ply, cost = game.turn, game.ply + horizon, 1
    while apply_in_round(rules, game, action):
        if game.ply > last_ply or not game.tokens[seat]:
            break
        count = legal_plays(rules, game, legal)
        action = choose(rules, game, 0, 0, legal[:count])
        cost += 1 + count // _PLAYS_IN_A_MOVE
    return cost
