"""Judging an action."""

from ninetynine._base.errors import ErrorCode
from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._kernel.piles import place_in_hand
from ninetynine.batch._kernel.plays import (
    allows_total,
    is_nameable,
    is_on_offer,
    target_of,
    total_after,
)
from ninetynine.batch._records import NOBODY, Game, Rules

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
