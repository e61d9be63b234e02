"""Which plays are open to the player on turn, and why another is refused."""

from ninetynine._base.errors import ErrorCode
from ninetynine._rules.totals import FIRST_OF_TWO
from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._kernel.piles import place_in_hand
from ninetynine.batch._records import (
    ADD,
    ALLOW,
    CLAMP,
    DOUBLE_OR_HALVE,
    NOBODY,
    SET,
    Array,
    Effect,
    Game,
    Rules,
)

VERDICTS = (
    None,
    ErrorCode.CARD_NOT_HELD,
    ErrorCode.EFFECT_NOT_ALLOWED,
    ErrorCode.OVER_LIMIT,
    ErrorCode.BELOW_ZERO,
    ErrorCode.BAD_TARGET,
)
ACCEPTED, CARD_NOT_HELD, NOT_ALLOWED, OVER_LIMIT, BELOW_ZERO, BAD_TARGET = range(6)


@step
def total_after(rules: Rules, effect: Effect, total: int) -> int:
    operation = effect.operation
    if operation == ADD:
        total += effect.amount
    elif operation == SET:
        total = effect.amount
    elif operation == DOUBLE_OR_HALVE and total % 2 == 0 and 2 * total > rules.limit:
        total //= 2
    else:
        total *= 2
    return 0 if total < 0 and rules.below_zero == CLAMP else total


@step
def allows_total(rules: Rules, total: int) -> bool:
    return total <= rules.limit and (total >= 0 or rules.below_zero == ALLOW)


@step
def is_on_offer(effect: Effect, total: int, plays_owed: int) -> bool:
    if not effect.from_total <= total < effect.below_total:
        return False
    if plays_owed == FIRST_OF_TWO and not effect.deflect:
        return not (effect.skip or effect.target or effect.twice)
    return True


@step
def is_nameable(game: Game, effect: Effect, seat: int) -> bool:
    if seat == game.turn or not game.in_round[seat]:
        return False
    return game.hand_sizes[seat] > 0 or not effect.steal


@step
def target_of(rules: Rules, game: Game, effect: Effect, action: int) -> int:
    if not effect.names_a_player:
        return NOBODY
    return (game.turn + 1 + action - effect.first_action) % rules.players


@step
def legal_plays(rules: Rules, game: Game, actions: Array) -> int:
    """Write the legal actions in the order of ``legal_moves``, and give their count."""
    count, seat = 0, game.turn
    for place in range(game.hand_sizes[seat]):
        card = game.hands[seat, place]
        if rules.copies[card] > 1 and place_in_hand(game, seat, card) < place:
            continue
        for index in range(rules.first_effect[card], rules.first_effect[card + 1]):
            effect = rules.effects[index]
            if not _fits(rules, game, effect):
                continue
            if not effect.names_a_player:
                actions[count] = effect.first_action
                count += 1
                continue
            for other in range(rules.players):
                if is_nameable(game, effect, other):
                    offset = (other - seat) % rules.players
                    actions[count] = effect.first_action + offset - 1
                    count += 1
    return count


@step
def can_play(rules: Rules, game: Game) -> bool:
    for place in range(game.hand_sizes[game.turn]):
        card = game.hands[game.turn, place]
        for index in range(rules.first_effect[card], rules.first_effect[card + 1]):
            effect = rules.effects[index]
            if _fits(rules, game, effect) and _has_a_target(rules, game, effect):
                return True
    return False


@step
def _fits(rules: Rules, game: Game, effect: Effect) -> bool:
    total = total_after(rules, effect, game.total)
    return allows_total(rules, total) and is_on_offer(
        effect, game.total, game.plays_owed
    )


@step
def _has_a_target(rules: Rules, game: Game, effect: Effect) -> bool:
    if not effect.steal:
        return True
    for other in range(rules.players):  # noqa: SIM110 (numba has no any())
        if is_nameable(game, effect, other):
            return True
    return False


@step
def judge_play(rules: Rules, game: Game, action: int) -> int:
    effect = rules.effects[rules.effect_of_action[action]]
    if place_in_hand(game, game.turn, effect.card) < 0:
        return CARD_NOT_HELD
    if not is_on_offer(effect, game.total, game.plays_owed):
        return NOT_ALLOWED
    total = total_after(rules, effect, game.total)
    if total > rules.limit:
        return ACCEPTED if rules.bust else OVER_LIMIT
    if not allows_total(rules, total):
        return BELOW_ZERO
    target = target_of(rules, game, effect, action)
    if target != NOBODY and not is_nameable(game, effect, target):
        return BAD_TARGET
    return ACCEPTED
