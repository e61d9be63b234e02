"""Whose turn it is: passing it on, the duty to play twice, and being stuck."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import lose_draw
from ninetynine._engine.play.payments import leave_round, pay, round_goes_on
from ninetynine._engine.values.events import (
    MustPlayTwice,
    TotalReset,
    TurnSkipped,
    player_stuck,
)
from ninetynine._engine.values.seats import next_seat
from ninetynine._rules.effects import Effect
from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO


def pass_turn(game: Draft, effect: Effect, target: int | None) -> None:
    in_round, direction = game.in_round, game.direction
    if not (game.plays_owed or effect.skip or effect.target or effect.twice):
        game.turn = next_seat(in_round, game.turn, direction)
        return
    was_first = game.plays_owed == FIRST_OF_TWO
    if was_first and not effect.deflect and in_round[game.turn]:
        game.plays_owed = SECOND_OF_TWO
        return
    if target is not None and effect.target:
        is_in = in_round[target]
        game.turn = target if is_in else next_seat(in_round, target, direction)
    else:
        game.turn = next_seat(in_round, game.turn, direction)
    if effect.skip:
        game.events.append(TurnSkipped(game.turn))
        game.turn = next_seat(in_round, game.turn, direction)
    game.plays_owed = 0
    if effect.twice or (was_first and effect.deflect):
        game.plays_owed = FIRST_OF_TWO
        game.events.append(MustPlayTwice(game.turn))


def lose_turn(game: Draft) -> None:
    """Move on from a player who is stuck or out. Any duty of theirs lapses."""
    game.plays_owed = 0
    game.turn = next_seat(game.in_round, game.turn, game.direction)


def settle_stuck_player(game: Draft) -> bool:
    """Charge the player on turn, and move on. Tell whether the round goes on."""
    rules = game.rules
    seat = game.loser = game.turn
    if rules.on_stuck == "reset":
        game.events.append(player_stuck(seat, ()))
        lose_draw(game, seat)
    else:
        game.events.append(player_stuck(seat, game.hands[seat]))
        game.discard = leave_round(game, seat) + game.discard
    pay(game, {seat: rules.stuck_cost}, "stuck")
    if rules.on_stuck == "redeal" or not round_goes_on(game):
        return False
    if rules.on_stuck == "reset":
        if game.total == rules.start_total:
            return False
        game.total = rules.start_total
        game.events.append(TotalReset(game.total))
    lose_turn(game)
    return True
