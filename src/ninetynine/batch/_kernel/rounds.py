"""Rounds: the deal, who leads the next one, and the end of the game."""

from ninetynine._engine.play.rounds import MAX_IDLE_DEALS, MOST_TURNED_UP
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.payments import is_decided
from ninetynine.batch._kernel.piles import (
    add_to_hand,
    next_seat,
    put_on_discard,
    take_from_stock,
)
from ninetynine.batch._kernel.shuffle import shuffled_order
from ninetynine.batch._kernel.turns import start_turn
from ninetynine.batch._records import LOSER, NOBODY, ROTATE, Array, Game, Rules


@large_step
def new_game(rules: Rules, game: Game, number: int) -> None:
    game.number, game.ply, game.shuffles, game.is_over = number, 0, 0, False
    game.round = 0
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


@large_step
def deal(rules: Rules, game: Game, leader: int) -> None:
    count = game.stock_size = rules.deck_size
    for place, index in enumerate(shuffled_order(rules, game, count)):
        game.stock[count - 1 - place] = rules.deck[index]
    game.discard_size, game.plays_owed = 0, 0
    game.total, game.direction, game.loser = rules.start_total, 1, NOBODY
    game.turn = game.leader = leader
    game.round += 1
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
