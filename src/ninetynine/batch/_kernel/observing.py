"""The observation of the seat on turn, as ``Encoding.observation`` gives it."""

from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.totals import FIRST_OF_TWO
from ninetynine.batch._kernel.compiling import step
from ninetynine.batch._records import Array, Game, Rules


@step
def observe(rules: Rules, game: Game, row: Array) -> None:
    """Fill in a row of zeros."""
    kinds, players = rules.kinds, rules.players
    _count(rules, game.hands[game.turn], game.hand_sizes[game.turn], row[:kinds])
    _count(rules, game.discard, game.discard_size, row[kinds : 2 * kinds])
    table = row[2 * kinds :]
    table[0] = max(game.total / rules.limit, -1.0)
    table[1] = game.direction
    table[2] = game.stock_size / rules.deck_size
    tokens, in_round, on_turn = (
        table[3:],
        table[3 + players :],
        table[3 + 2 * players :],
    )
    on_turn[0] = 1
    later = table[3 + 3 * players :]
    if rules.shows_duty:
        later[0] = game.plays_owed / FIRST_OF_TWO
        later = later[1:]
    seat = game.turn
    for offset in range(players):
        tokens[offset] = game.tokens[seat] / rules.tokens
        in_round[offset] = game.in_round[seat]
        if rules.shows_hand_sizes:
            later[offset] = game.hand_sizes[seat] / LARGEST_HAND
        seat = seat + 1 if seat + 1 < players else 0


@step
def _count(rules: Rules, cards: Array, size: int, shares: Array) -> None:
    for place in range(size):
        shares[cards[place]] += 1
    if rules.deck_size > rules.kinds:
        for card in range(rules.kinds):
            shares[card] /= rules.copies[card]
