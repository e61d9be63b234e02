"""Rounds: the deal, who leads the next one, and the end of the game."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import shuffle
from ninetynine._engine.play.payments import rank
from ninetynine._engine.values.events import (
    CardTurnedUp,
    GameEnded,
    hand_dealt,
    round_ended,
    round_started,
)
from ninetynine._engine.values.seats import next_seat
from ninetynine._engine.values.standings import by_tokens
from ninetynine._rules.effects import Effect, words_of
from ninetynine._rules.rules import Rules

MOST_TURNED_UP = 50
MAX_IDLE_DEALS = 10


def deal(game: Draft, leader: int) -> None:
    rules, size = game.rules, game.rules.hand_size
    cards = shuffle(game, game._playbook.deck)
    game.in_round = tuple(map(bool, game.tokens))
    game.stock, game.discard = cards[size * game.in_round.count(True) :], ()
    game.total, game.direction, game.loser = rules.start_total, 1, None
    game.turn = game.leader = leader
    game.round += 1
    game.events.append(round_started(game.round, leader, len(game.stock), game.total))
    top = 0
    for seat, is_in in enumerate(game.in_round):
        if is_in:
            hand = game.hands[seat] = cards[top : top + size]
            game.events.append(hand_dealt(seat, size, hand))
            top += size
    if rules.turn_up:
        _turn_up(game)


def number_on(rules: Rules, effects: tuple[Effect, ...]) -> int:
    """Give what a card adds when it is turned up, or 0 if it is no number card."""
    if not effects or effects[0].operation != "add" or words_of(effects[0]):
        return 0
    amount = effects[0].amount
    return amount if 0 < amount <= rules.limit - rules.start_total else 0


def _turn_up(game: Draft) -> None:
    for index, card in enumerate(game.stock[:MOST_TURNED_UP]):
        if number := number_on(game.rules, game._playbook.effects[card]):
            passed_over = game.stock[:index]
            game.events += [CardTurnedUp(each, game.total) for each in passed_over]
            game.total += number
            game.events.append(CardTurnedUp(card, game.total))
            game.discard, game.stock = (*passed_over, card), game.stock[index + 1 :]
            return


def end_round(game: Draft) -> None:
    game.plays_owed, game.draws_due = 0, (0,) * len(game.hands)
    game.events.append(round_ended(game.round))


def next_leader(game: Draft) -> int:
    if game.loser is None or game.rules.leader == "rotate":
        return next_seat(game.tokens, game.leader, 1)
    if game.rules.leader == "loser" and game.tokens[game.loser]:
        return game.loser
    return next_seat(game.tokens, game.loser, 1)


def end_game(game: Draft) -> None:
    game.is_over, game._plays = True, ()
    order = by_tokens(game)
    game.winners = order[0]
    rank(game, order)
    game.turn = game.winners[0]
    game.in_round = tuple(map(bool, game.hands))
    game.events.append(GameEnded(game.winners))
