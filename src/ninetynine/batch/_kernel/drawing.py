"""Drawing cards: at once, later, or never."""

from ninetynine._rules.effects import MAX_HAND_SIZE
from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import add_to_hand, take_from_stock
from ninetynine.batch._kernel.shuffle import shuffled_order
from ninetynine.batch._records import AFTER, MANUAL, Effect, Game, Rules


@step
def draw_or_wait(rules: Rules, game: Game, effect: Effect) -> None:
    game.draws_due[game.turn] += effect.draw
    is_first_of_two = game.plays_owed == FIRST_OF_TWO and not effect.deflect
    waits = rules.drawing == MANUAL or (is_first_of_two and rules.twice_draw == AFTER)
    if not waits or effect.swap or effect.steal:
        take_draw(game, game.turn)


@step
def draw_before_turn(rules: Rules, game: Game) -> None:
    if not (game.plays_owed == SECOND_OF_TWO and rules.twice_draw == AFTER):
        take_draw(game, game.turn)


@step
def take_draw(game: Game, seat: int) -> None:
    count = game.draws_due[seat]
    game.draws_due[seat] = 0
    for _ in range(min(count, MAX_HAND_SIZE - game.hand_sizes[seat])):
        if not game.stock_size:
            if game.discard_size < 2:
                return
            _reshuffle(game)
        add_to_hand(game, seat, take_from_stock(game))


@large_step
def _reshuffle(game: Game) -> None:
    count = game.stock_size = game.discard_size - 1
    for place, index in enumerate(shuffled_order(game, count)):
        game.stock[count - 1 - place] = game.discard[index]
    game.discard[0], game.discard_size = game.discard[count], 1
