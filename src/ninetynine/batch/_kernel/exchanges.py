"""Cards that change hands: ``swap`` and ``steal``."""

from ninetynine._rules.effects import LARGEST_HAND
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import add_to_hand, remove_from_hand
from ninetynine.batch._kernel.shuffle import shuffled_order
from ninetynine.batch._records import Effect, Game


@large_step
def exchange_cards(game: Game, effect: Effect, target: int) -> None:
    if not (game.in_round[game.turn] and game.in_round[target]):
        return
    if effect.swap:
        _swap(game, game.turn, target)
    elif effect.steal:
        _steal(game, game.turn, target)


@step
def _swap(game: Game, seat: int, target: int) -> None:
    hands, sizes = game.hands, game.hand_sizes
    for n in range(LARGEST_HAND):
        hands[seat, n], hands[target, n] = hands[target, n], hands[seat, n]
    sizes[seat], sizes[target] = sizes[target], sizes[seat]


@large_step
def _steal(game: Game, seat: int, target: int) -> None:
    card = game.hands[target, shuffled_order(game, int(game.hand_sizes[target]))[0]]
    remove_from_hand(game, target, card)
    add_to_hand(game, seat, card)
