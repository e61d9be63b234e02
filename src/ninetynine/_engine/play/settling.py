"""The one loop that follows any move or deal."""

from typing import Literal, Protocol, TypeAlias

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import draw_before_turn
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.payments import is_decided
from ninetynine._engine.play.rounds import (
    MAX_IDLE_DEALS,
    deal,
    end_game,
    end_round,
    next_leader,
)
from ninetynine._engine.play.turns import settle_stuck_player
from ninetynine._engine.values.events import TURN_STARTED

After: TypeAlias = Literal["deal", "play", "stuck", "move", "ruling", "choice", "turn"]


class Pauses(Protocol):
    """Where house rules that are code have their say."""

    has_offers: bool  # Whether actions or card rules decide who can move.
    deals_again: bool  # A bot that looks ahead stops at the end of the round.

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        """Carry out every ruling at a pause. Tell whether the round is still open."""

    def waits(self, game: Draft) -> bool:
        """Close the move if anyone can move. If not, the player on turn is stuck."""


def settle(
    game: Draft, round_is_open: bool, after: After, pauses: Pauses | None
) -> Draft:
    """Go on until a player has a move, or the game is over."""
    deals = 1 if after == "deal" else 0  # Some rules never let anyone move.
    while True:
        if round_is_open and game.draws_due[game.turn]:
            draw_before_turn(game)
        if pauses:
            round_is_open = pauses.hold(game, after, round_is_open)
        if not round_is_open:
            end_round(game)
            is_over = game.winners or is_decided(game.rules, game.tokens)
            if is_over or deals == MAX_IDLE_DEALS:
                end_game(game)
                return game
            if pauses and not pauses.deals_again:
                return game
            deal(game, next_leader(game))
            round_is_open, after, deals = True, "deal", deals + 1
            continue
        if pauses and pauses.has_offers:
            if pauses.waits(game):
                return game
        elif plays := legal_plays(game, game.hands[game.turn]):
            game._plays = plays
            game.events.append(TURN_STARTED[game.turn])
            return game
        round_is_open, after = settle_stuck_player(game), "stuck"
