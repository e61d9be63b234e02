"""What Python calls. Each takes the rules as an array of one record.

Ctrl-C has to wait for a call to end, so a long job returns now and then with how far
it has come, and is called again.
"""

import numpy as np

from ninetynine._rules.alternatives import MAX_ALTERNATIVES
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine.batch._kernel.bots import choose
from ninetynine.batch._kernel.choices import (
    ACCEPTED,
    judge_play,
    legal_plays,
    total_after,
)
from ninetynine.batch._kernel.compiling import entry, large_step
from ninetynine.batch._kernel.observing import observe
from ninetynine.batch._kernel.payments import is_decided
from ninetynine.batch._kernel.playouts import deal_hidden_cards, finish_round
from ninetynine.batch._kernel.rounds import mark_winners, new_game
from ninetynine.batch._kernel.transition import apply
from ninetynine.batch._records import Array, Game, Rules
from ninetynine.bots._choosing import share_of

MOST_PASSED_OVER = 1_000
NOTHING_TO_PLAY = -1
_MOVES_IN_A_CALL = 2_000  # Setting a game up counts as one.
_MOST_LEGAL = LARGEST_HAND * MAX_ALTERNATIVES


@entry
def first_refusal(table: Array, games: Array, actions: Array) -> tuple[int, int, int]:
    """Give the first slot whose action is refused, the verdict and the total."""
    rules = table[0]
    for slot in range(len(games)):
        verdict = judge_play(rules, games[slot], actions[slot])
        if verdict != ACCEPTED:
            effect = rules.effects[rules.effect_of_action[actions[slot]]]
            return slot, verdict, total_after(rules, effect, games[slot].total)
    return 0, ACCEPTED, 0


@entry
def step_games(
    table: Array,
    games: Array,
    actions: Array,
    ended: Array,
    winners: Array,
    observations: Array,
    masks: Array,
    slot: int,
) -> int:
    """Play an action in each slot, or with no actions deal each its first game.

    Begin at ``slot``, and give the one to go on from, or ``NOTHING_TO_PLAY``.
    """
    rules, legal, moves = table[0], np.empty(_MOST_LEGAL, np.int64), 0
    while slot < len(games) and moves < _MOVES_IN_A_CALL:
        game, number = games[slot], slot
        if len(actions):
            apply(rules, game, actions[slot])
            ended[slot] = game.is_over or game.ply >= rules.max_moves
            number = game.number + len(games)
        if ended[slot] or not len(actions):
            mark_winners(rules, game, winners[slot])
            moves += _next_playable_game(rules, game, number, len(games))
            if game.is_over:
                return NOTHING_TO_PLAY
        observe(rules, game, observations[slot])
        for index in range(legal_plays(rules, game, legal)):
            masks[slot, legal[index]] = 1
        slot, moves = slot + 1, moves + 1
    return slot


@entry
def play_games(
    table: Array,
    games: Array,
    bots: Array,
    first: int,
    lengths: Array,
    winners: Array,
    index: int,
) -> int:
    """Play games from number ``first`` on, as ``simulate`` does, in one slot.

    ``index`` of them are done, and the slot may hold the next. Give how many are now.
    A game's row of ``lengths`` gets its moves, cards and rounds.
    """
    rules, game, legal = table[0], games[0], np.empty(_MOST_LEGAL, np.int64)
    seated, moves = np.empty(rules.players, np.int64), 0
    while index < len(lengths) and moves < _MOVES_IN_A_CALL:
        for seat in range(rules.players):
            seated[seat] = (seat - first - index) % rules.players
        if game.number != first + index or not game.shuffles:
            new_game(rules, game, first + index)
        while not game.is_over and game.ply < rules.max_moves:
            if moves == _MOVES_IN_A_CALL:
                return index
            count, moves = legal_plays(rules, game, legal), moves + 1
            seed, chance = bots[seated[game.turn], 0], bots[seated[game.turn], 1]
            apply(rules, game, choose(rules, game, seed, chance, legal[:count]))
            lengths[index, 1] += 1
        lengths[index, 0], lengths[index, 2] = game.ply, game.round
        mark_winners(rules, game, winners[index])
        index, moves = index + 1, moves + 1
    return index


@entry
def play_rounds(
    table: Array,
    games: Array,
    actions: Array,
    chance: Array,
    horizon: int,
    sums: Array,
    done: int,
    most: int,
) -> tuple[int, int]:
    """Try each action in turn on each new deal of ``games[0]``, adding to ``sums``.

    Go on from ``done`` playouts towards ``most``. Give how many are done now, and what
    that cost in moves. An action's row of ``sums`` has the totals that a ``Trial``
    has, and then its latest share.
    """
    rules, world, game = table[0], games[0], games[1]
    seat, legal, moves = world.turn, np.empty(_MOST_LEGAL, np.int64), 0
    while done < most and moves < _MOVES_IN_A_CALL:
        index = done % len(actions)
        if not index:
            deal_hidden_cards(rules, world, chance)
        games[1] = games[0]
        moves += finish_round(rules, game, actions[index], horizon, legal)
        share = share_of(game.tokens[: rules.players], seat, is_decided(rules, game))
        sums[index, 3] = share
        sums[index, 0] += share
        sums[index, 1] += game.tokens[seat] < world.tokens[seat]
        sums[index, 2] += (share - sums[0, 3]) ** 2
        done += 1
    return done, moves


@large_step
def _next_playable_game(rules: Rules, game: Game, number: int, stride: int) -> int:
    """Give how many games it took. The last is over if none could be played."""
    for passed_over in range(MOST_PASSED_OVER):
        new_game(rules, game, number + passed_over * stride)
        if not game.is_over:
            break
    return passed_over + 1
