"""Moving cards in and out of hands and piles, and going round the seats."""

from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._records import Array, Game, Rules


@step
def next_seat(rules: Rules, present: Array, seat: int, direction: int) -> int:
    while True:
        seat += direction
        if seat == rules.players:
            seat = 0
        elif seat < 0:
            seat = rules.players - 1
        if present[seat]:
            return seat


@step
def place_in_hand(game: Game, seat: int, card: int) -> int:
    """Give where the first such card is, or -1 if the seat holds none."""
    for place in range(game.hand_sizes[seat]):
        if game.hands[seat, place] == card:
            return place
    return -1


@step
def remove_from_hand(game: Game, seat: int, card: int) -> None:
    for place in range(place_in_hand(game, seat, card), game.hand_sizes[seat] - 1):
        game.hands[seat, place] = game.hands[seat, place + 1]
    game.hand_sizes[seat] -= 1


@step
def add_to_hand(game: Game, seat: int, card: int) -> None:
    game.hands[seat, game.hand_sizes[seat]] = card
    game.hand_sizes[seat] += 1


@step
def take_from_stock(game: Game) -> int:
    game.stock_size -= 1
    return int(game.stock[game.stock_size])


@step
def put_on_discard(game: Game, card: int) -> None:
    game.discard[game.discard_size] = card
    game.discard_size += 1


@step
def put_hand_under_discard(game: Game, seat: int) -> None:
    count = game.hand_sizes[seat]
    _lift(game.discard, game.discard_size, count)
    for place in range(count):
        game.discard[place] = game.hands[seat, place]
    game.discard_size += count
    game.hand_sizes[seat] = 0


@step
def put_hand_under_stock(game: Game, seat: int) -> None:
    count = game.hand_sizes[seat]
    _lift(game.stock, game.stock_size, count)
    for place in range(count):
        game.stock[count - 1 - place] = game.hands[seat, place]
    game.stock_size += count
    game.hand_sizes[seat] = 0


@step
def _lift(pile: Array, size: int, room: int) -> None:
    for place in range(size - 1, -1, -1):
        pile[place + room] = pile[place]
