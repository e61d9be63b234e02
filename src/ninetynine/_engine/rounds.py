"""What happens with no player's choice: being stuck, new deals and the end."""

from ninetynine._engine.draft import Draft
from ninetynine._engine.events import GameEnded, HandDealt, PlayerStuck
from ninetynine._engine.payments import is_decided, pay
from ninetynine._engine.seats import next_seat
from ninetynine._engine.shared_events import round_ended, round_started, turn_started
from ninetynine._engine.shuffle import shuffled
from ninetynine._rules.cards import Card

MAX_IDLE_DEALS = 10


def shuffle(game: Draft, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = shuffled(cards, game.seed, game.shuffles)
    game.shuffles += 1
    return cards


def round_goes_on(game: Draft, *, drawing: int | None = None) -> bool:
    """Tell whether two players are left in the round, and the game is still open.

    The seat ``drawing`` counts while it has tokens: it may have played its only card.
    """
    in_round = [
        seat
        for seat, hand in enumerate(game.hands)
        if hand or (seat == drawing and game.tokens[seat])
    ]
    return len(in_round) > 1 and not is_decided(game.rules, game.tokens)


def start_turn(game: Draft) -> bool:
    """Find a player who can play, charging the stuck. False if the round ends first."""
    plays_of = game._playbook.plays[game.total]
    while True:
        for card in game.hands[game.turn]:
            if plays_of[card]:
                game.events.append(turn_started(game.turn))
                return True
        _charge_stuck_player(game)
        if game.rules.on_stuck == "redeal" or not round_goes_on(game):
            return False
        game.turn = next_seat(game.hands, game.turn, game.direction)


def end_round(game: Draft, idle_deals: int = 0) -> None:
    """Deal again until someone has a move or the game is over."""
    while True:
        game.events.append(round_ended(game.round))
        if is_decided(game.rules, game.tokens) or idle_deals == MAX_IDLE_DEALS:
            _end_game(game)
            return
        deal(game, _next_leader(game))
        if start_turn(game):
            return
        idle_deals += 1


def deal(game: Draft, leader: int) -> None:
    size = game.rules.hand_size
    cards = shuffle(game, game._playbook.deck)
    dealt = size * (len(game.tokens) - game.tokens.count(0))
    game.stock, game.discard = cards[dealt:], ()
    game.total, game.direction, game.loser = 0, 1, None
    game.turn = game.leader = leader
    game.round += 1
    game.events.append(round_started(game.round, leader, len(game.stock)))
    top = 0
    for seat, tokens in enumerate(game.tokens):
        if tokens:
            hand = game.hands[seat] = cards[top : top + size]
            game.events.append(HandDealt(seat, size, hand))
            top += size


def _charge_stuck_player(game: Draft) -> None:
    seat = game.loser = game.turn
    game.events.append(PlayerStuck(seat, game.hands[seat]))
    game.discard = game.hands[seat] + game.discard
    game.hands[seat] = ()
    pay(game, [seat], game.rules.stuck_cost, "stuck")


def _next_leader(game: Draft) -> int:
    if game.loser is None or game.rules.leader == "rotate":
        return next_seat(game.tokens, game.leader, 1)
    if game.rules.leader == "loser" and game.tokens[game.loser]:
        return game.loser
    return next_seat(game.tokens, game.loser, 1)


def _end_game(game: Draft) -> None:
    game.is_over = True
    game.winners = game.standings[0]
    game.turn = game.winners[0]
    game.events.append(GameEnded(game.winners))
