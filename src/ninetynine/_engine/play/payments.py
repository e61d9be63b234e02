"""Losing tokens, leaving the round, and whether enough players are left."""

from collections.abc import Mapping

from ninetynine._engine.play.draft import Draft, replaced
from ninetynine._engine.play.drawing import lose_draw
from ninetynine._engine.values.events import PlayerEliminated, Reason, tokens_lost
from ninetynine._engine.values.seats import Standings, already_out, rank_seats
from ninetynine._engine.values.standings import by_tokens, with_points_and_teams
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules


def pay(game: Draft, costs: Mapping[int, int], reason: Reason) -> None:
    """Charge seats together, so that those who go out now tie in the standings."""
    tokens = [*game.tokens]
    for seat, cost in costs.items():
        amount = min(cost, tokens[seat])
        if not amount:
            continue
        tokens[seat] -= amount
        game.events.append(tokens_lost(seat, amount, tokens[seat], reason))
        if not tokens[seat]:
            game.stock += leave_round(game, seat)
            game.events.append(PlayerEliminated(seat))
    earlier = already_out(by_tokens(game), game.tokens) if 0 in game.tokens else ()
    game.tokens = tuple(tokens)
    rank(game, rank_seats(game.tokens, earlier))


def rank(game: Draft, order: Standings) -> None:
    """Set the standings, from the order by tokens."""
    game.standings = order
    if game.counters or game._memory.by_tokens:
        game.standings, game._memory = with_points_and_teams(game, order)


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
    return out > 0 if rules.game_end == "first_out" else out >= len(tokens) - 1
