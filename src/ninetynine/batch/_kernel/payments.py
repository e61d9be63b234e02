"""Losing tokens, at a milestone too, and whether the round can go on."""

from numba.extending import register_jitable

from ninetynine._rules.milestones import is_met
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import put_hand_under_stock
from ninetynine.batch._records import FIRST_OUT, Game, Milestone, Rules


@step
def pay(game: Game, seat: int, cost: int) -> None:
    game.tokens[seat] -= min(cost, game.tokens[seat])
    if not game.tokens[seat]:
        put_hand_under_stock(game, seat)
        leave_round(game, seat)


@step
def leave_round(game: Game, seat: int) -> None:
    game.in_round[seat] = False
    game.draws_due[seat] = 0


@step
def round_goes_on(rules: Rules, game: Game) -> bool:
    playing = 0
    for seat in range(rules.players):
        playing += game.in_round[seat]
    return playing > 1 and not is_decided(rules, game)


@step
def is_decided(rules: Rules, game: Game) -> bool:
    out = 0
    for seat in range(rules.players):
        out += game.tokens[seat] == 0
    return out > 0 if rules.game_end == FIRST_OUT else out == rules.players - 1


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
        if not game.tokens[game.turn]:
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
