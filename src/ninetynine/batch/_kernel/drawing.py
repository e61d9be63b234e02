"""Getting cards: by a draw, a swap or a theft."""

from ninetynine._rules.effects import LARGEST_HAND, MAX_HAND_SIZE
from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import (
    add_to_hand,
    remove_from_hand,
    take_from_stock,
)
from ninetynine.batch._kernel.shuffle import shuffled_order
from ninetynine.batch._records import AFTER, MANUAL, Effect, Game, Rules


@step
def draw_or_wait(rules: Rules, game: Game, effect: Effect) -> None:
    game.draws_due[game.turn] += effect.draw
    is_first_of_two = game.plays_owed == FIRST_OF_TWO and not effect.deflect
    waits = rules.drawing == MANUAL or (is_first_of_two and rules.twice_draw == AFTER)
    if not waits or effect.swap or effect.steal:
        take_draw(rules, game, game.turn)


@step
def draw_before_turn(rules: Rules, game: Game) -> None:
    if not (game.plays_owed == SECOND_OF_TWO and rules.twice_draw == AFTER):
        take_draw(rules, game, game.turn)


@step
def take_draw(rules: Rules, game: Game, seat: int) -> None:
    count = game.draws_due[seat]
    game.draws_due[seat] = 0
    for _ in range(min(count, MAX_HAND_SIZE - game.hand_sizes[seat])):
        if not game.stock_size:
            if game.discard_size < 2:
                return
            _reshuffle(rules, game)
        add_to_hand(game, seat, take_from_stock(game))


@large_step
def _reshuffle(rules: Rules, game: Game) -> None:
    count = game.stock_size = game.discard_size - 1
    for place, index in enumerate(shuffled_order(rules, game, count)):
        game.stock[count - 1 - place] = game.discard[index]
    game.discard[0], game.discard_size = game.discard[count], 1


@large_step
def exchange_cards(rules: Rules, game: Game, effect: Effect, target: int) -> None:
    if not (game.in_round[game.turn] and game.in_round[target]):
        return
    if effect.swap:
        _swap(game, game.turn, target)
    elif effect.steal:
        _steal(rules, game, game.turn, target)


@step
def _swap(game: Game, seat: int, target: int) -> None:
    hands, sizes = game.hands, game.hand_sizes
    for n in range(LARGEST_HAND):
        hands[seat, n], hands[target, n] = hands[target, n], hands[seat, n]
    sizes[seat], sizes[target] = sizes[target], sizes[seat]


@large_step
def _steal(rules: Rules, game: Game, seat: int, target: int) -> None:
    card = game.hands[
        target, shuffled_order(rules, game, int(game.hand_sizes[target]))[0]
    ]
    remove_from_hand(game, target, card)
    add_to_hand(game, seat, card)
