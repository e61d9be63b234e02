"""The built-in bots, by the same definitions that the engine's bots use."""

from numba.extending import register_jitable

from ninetynine.batch._kernel.choices import target_of, total_after
from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._kernel.piles import next_seat
from ninetynine.batch._records import NOBODY, Array, Game, Rules
from ninetynine.bots._choosing import (
    cards_gained,
    cost_of_second_card,
    is_careless,
    pick,
    score,
    share_of,
)

for _shared in pick, is_careless, score, cards_gained, cost_of_second_card, share_of:
    register_jitable(_nrt=False, forceinline=True, error_model="numpy")(_shared)


@step
def choose(rules: Rules, game: Game, seed: int, chance: int, actions: Array) -> int:
    """Play at random by the given chance, and otherwise as ``HeuristicBot``."""
    seat, ply, total = game.turn, game.ply, game.total
    hand = game.hands[seat, : game.hand_sizes[seat]]
    if chance:
        top = int(game.discard[game.discard_size - 1]) if game.discard_size else -1
        if is_careless(seed, chance, seat, ply, total, top, hand):
            return int(actions[pick(seed, seat, ply, total, top, hand, len(actions))])
    best, best_score = -1, 0.0
    for action in actions:
        gain = _score(rules, game, hand, action)
        if best < 0 or gain > best_score:
            best, best_score = action, gain
    return best


@step
def _score(rules: Rules, game: Game, hand: Array, action: int) -> float:
    effect = rules.effects[rules.effect_of_action[action]]
    target = target_of(rules, game, effect, action)
    way = -game.direction if effect.reverse else game.direction
    return score(
        rules,
        rules.milestones[: rules.milestone_count],
        effect,
        effect.card,
        hand,
        game.total,
        total_after(rules, effect, game.total),
        game.plays_owed,
        0 if target == NOBODY else game.tokens[target],
        0 if target == NOBODY else game.hand_sizes[target],
        target != NOBODY and target == next_seat(rules, game.in_round, game.turn, way),
    )
