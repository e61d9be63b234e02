"""Whose turn it is: passing it on, the duty to play twice, and being stuck."""

from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO
from ninetynine.batch._kernel.choices import can_play
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.drawing import draw_before_turn
from ninetynine.batch._kernel.payments import leave_round, pay, round_goes_on
from ninetynine.batch._kernel.piles import next_seat, put_hand_under_discard
from ninetynine.batch._records import REDEAL, RESET, Effect, Game, Rules


@step
def pass_turn(rules: Rules, game: Game, effect: Effect, target: int) -> None:
    in_round, direction = game.in_round, game.direction
    was_first = game.plays_owed == FIRST_OF_TWO
    if was_first and not effect.deflect and in_round[game.turn]:
        game.plays_owed = SECOND_OF_TWO
        return
    if effect.target:
        is_in = in_round[target]
        game.turn = target if is_in else next_seat(rules, in_round, target, direction)
    else:
        game.turn = next_seat(rules, in_round, game.turn, direction)
    if effect.skip:
        game.turn = next_seat(rules, in_round, game.turn, direction)
    is_bound = effect.twice or (was_first and effect.deflect)
    game.plays_owed = FIRST_OF_TWO if is_bound else 0


@large_step
def start_turn(rules: Rules, game: Game) -> bool:
    """Find a player who can play, charging the stuck. False if the round ends first."""
    while True:
        if game.draws_due[game.turn]:
            draw_before_turn(rules, game)
        if can_play(rules, game):
            return True
        if not settle_stuck_player(rules, game):
            return False


@large_step
def settle_stuck_player(rules: Rules, game: Game) -> bool:
    """Charge the player on turn, and move on. Tell whether the round goes on."""
    seat = game.loser = game.turn
    game.draws_due[seat] = 0
    if rules.on_stuck != RESET:
        put_hand_under_discard(game, seat)
        leave_round(game, seat)
    pay(game, seat, rules.stuck_cost)
    if rules.on_stuck == REDEAL or not round_goes_on(rules, game):
        return False
    if rules.on_stuck == RESET:
        if game.total == rules.start_total:
            return False
        game.total = rules.start_total
    game.plays_owed = 0
    game.turn = next_seat(rules, game.in_round, seat, game.direction)
    return True
