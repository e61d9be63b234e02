"""Starting a round: the shuffle, the hands and the turned card."""

from ninetynine._engine.play.rounds import MOST_TURNED_UP
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.piles import add_to_hand, put_on_discard, take_from_stock
from ninetynine.batch._kernel.shuffle import shuffled_order
from ninetynine.batch._records import NOBODY, Game, Rules


@large_step
def deal(rules: Rules, game: Game, leader: int) -> None:
    count = game.stock_size = rules.deck_size
    for place, index in enumerate(shuffled_order(game, count)):
        game.stock[count - 1 - place] = rules.deck[index]
    game.discard_size, game.plays_owed = 0, 0
    game.total, game.direction, game.loser = rules.start_total, 1, NOBODY
    game.turn = game.leader = leader
    for seat in range(rules.players):
        game.in_round[seat] = game.tokens[seat] > 0
        game.hand_sizes[seat] = game.draws_due[seat] = 0
        for _ in range(rules.hand_size if game.in_round[seat] else 0):
            add_to_hand(game, seat, take_from_stock(game))
    if rules.turn_up:
        _turn_up(rules, game)


@step
def _turn_up(rules: Rules, game: Game) -> None:
    for depth in range(min(game.stock_size, MOST_TURNED_UP)):
        number = rules.number_on[game.stock[game.stock_size - 1 - depth]]
        if number:
            for _ in range(depth + 1):
                put_on_discard(game, take_from_stock(game))
            game.total += number
            return
