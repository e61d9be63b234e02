"""Paying for the milestones that a play meets."""

from numba.extending import register_jitable

from ninetynine._rules.milestones import is_met
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.payments import is_decided, pay
from ninetynine.batch._records import Game, Milestone, Rules

register_jitable(is_met)


@large_step
def pay_milestones(rules: Rules, game: Game, total_before: int) -> bool:
    """Settle them in the order met. Tell whether one of them ends the round."""
    count = rules.milestone_count
    for index in range(count):
        is_rising = game.total > total_before
        milestone = rules.milestones[index if is_rising else count - 1 - index]
        if not is_met(milestone, total_before, game.total):
            continue
        if not game.tokens[game.turn] or is_decided(rules, game):
            break
        if milestone.total == game.total:
            _land(rules, game, milestone)
            return bool(milestone.ends_round)
        pay(game, game.turn, milestone.crossing_cost)
    return False


@step
def _land(rules: Rules, game: Game, milestone: Milestone) -> None:
    for seat in range(rules.players):
        if seat != game.turn:
            pay(game, seat, milestone.others_pay)
    if not is_decided(rules, game):
        pay(game, game.turn, milestone.player_pays)
