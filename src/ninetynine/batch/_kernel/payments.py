"""Losing tokens, leaving the round, and whether it can go on."""

from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._kernel.piles import put_hand_under_stock
from ninetynine.batch._records import FIRST_OUT, Game, Rules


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
