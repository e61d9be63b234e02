"""Who is in the round, and whether enough are for it to go on."""

from ninetynine._engine.draft import Draft
from ninetynine._engine.drawing import lose_draw
from ninetynine._engine.seats import replaced
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules


def leave_round(game: Draft, seat: int) -> tuple[Card, ...]:
    """Take a player out of the round, and give the cards that they held."""
    hand, game.hands[seat] = game.hands[seat], ()
    game.in_round = replaced(game.in_round, seat, False)
    lose_draw(game, seat)
    return hand


def round_goes_on(game: Draft) -> bool:
    return game.in_round.count(True) > 1 and not is_decided(game.rules, game.tokens)


def is_decided(rules: Rules, tokens: tuple[int, ...]) -> bool:
    """Tell whether so many players are out that the game must end."""
    out = tokens.count(0)
    return out > 0 if rules.game_end == "first_out" else out == len(tokens) - 1
