"""The start of a game, the end of a round, and who has won."""

from ninetynine._engine.play.rounds import MAX_IDLE_DEALS
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.dealing import deal
from ninetynine.batch._kernel.payments import is_decided
from ninetynine.batch._kernel.piles import next_seat
from ninetynine.batch._kernel.turns import start_turn
from ninetynine.batch._records import LOSER, NOBODY, ROTATE, Array, Game, Rules


@large_step
def new_game(rules: Rules, game: Game, number: int) -> None:
    game.number, game.ply, game.shuffles, game.is_over = number, 0, 0, False
    for seat in range(rules.players):
        game.tokens[seat] = rules.tokens
    deal(rules, game, 0)
    if not start_turn(rules, game):
        end_round(rules, game, 1)


@large_step
def end_round(rules: Rules, game: Game, idle_deals: int) -> None:
    """Deal again until someone has a move or the game is over."""
    while not (is_decided(rules, game) or idle_deals == MAX_IDLE_DEALS):
        deal(rules, game, _next_leader(rules, game))
        if start_turn(rules, game):
            return
        idle_deals += 1
    game.is_over = True


@step
def mark_winners(rules: Rules, game: Game, winners: Array) -> None:
    most = 0
    for seat in range(rules.players):
        most = max(most, game.tokens[seat])
    for seat in range(rules.players):
        winners[seat] = game.is_over and game.tokens[seat] == most


@step
def _next_leader(rules: Rules, game: Game) -> int:
    if game.loser == NOBODY or rules.leader == ROTATE:
        return next_seat(rules, game.tokens, game.leader, 1)
    if rules.leader == LOSER and game.tokens[game.loser]:
        return game.loser
    return next_seat(rules, game.tokens, game.loser, 1)
