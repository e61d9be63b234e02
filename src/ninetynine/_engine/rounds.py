"""The end of a round: the next deal, or the end of the game."""

from ninetynine._engine.dealing import deal
from ninetynine._engine.draft import Draft
from ninetynine._engine.events import GameEnded
from ninetynine._engine.membership import is_decided
from ninetynine._engine.quick_events import round_ended
from ninetynine._engine.seats import next_seat
from ninetynine._engine.turns import start_turn

MAX_IDLE_DEALS = 10


def end_round(game: Draft, idle_deals: int = 0) -> None:
    """Deal again until someone has a move or the game is over."""
    game.plays_owed, game.draws_due = 0, (0,) * len(game.hands)
    while True:
        game.events.append(round_ended(game.round))
        if is_decided(game.rules, game.tokens) or idle_deals == MAX_IDLE_DEALS:
            _end_game(game)
            return
        deal(game, _next_leader(game))
        if start_turn(game):
            return
        idle_deals += 1


def _next_leader(game: Draft) -> int:
    if game.loser is None or game.rules.leader == "rotate":
        return next_seat(game.tokens, game.leader, 1)
    if game.rules.leader == "loser" and game.tokens[game.loser]:
        return game.loser
    return next_seat(game.tokens, game.loser, 1)


def _end_game(game: Draft) -> None:
    game.is_over, game._plays = True, ()
    game.winners = game.standings[0]
    game.turn = game.winners[0]
    game.in_round = tuple(map(bool, game.hands))
    game.events.append(GameEnded(game.winners))
