"""Losing tokens, and going out of the game with the last one."""

from collections.abc import Iterable

from ninetynine._engine.draft import Draft
from ninetynine._engine.events import PlayerEliminated, Reason
from ninetynine._engine.membership import leave_round
from ninetynine._engine.quick_events import tokens_lost
from ninetynine._engine.seats import already_out, rank_seats


def pay(game: Draft, seats: Iterable[int], cost: int, reason: Reason) -> None:
    """Charge seats together, so that those who go out now tie in the standings."""
    tokens = [*game.tokens]
    for seat in seats:
        amount = min(cost, tokens[seat])
        if not amount:
            continue
        tokens[seat] -= amount
        game.events.append(tokens_lost(seat, amount, tokens[seat], reason))
        if not tokens[seat]:
            game.stock += leave_round(game, seat)
            game.events.append(PlayerEliminated(seat))
    earlier = already_out(game.standings, game.tokens) if 0 in game.tokens else ()
    game.tokens = tuple(tokens)
    game.standings = rank_seats(game.tokens, earlier)
