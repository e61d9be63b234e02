"""``apply``, and the steps of a move."""

from ninetynine.batch._kernel.choices import target_of, total_after
from ninetynine.batch._kernel.compiling import large_step, step
from ninetynine.batch._kernel.drawing import draw_or_wait, exchange_cards, take_draw
from ninetynine.batch._kernel.payments import pay_milestones, round_goes_on
from ninetynine.batch._kernel.piles import put_on_discard, remove_from_hand
from ninetynine.batch._kernel.rounds import end_round
from ninetynine.batch._kernel.turns import pass_turn, settle_stuck_player, start_turn
from ninetynine.batch._records import NOBODY, Effect, Game, Rules


@step
def apply(rules: Rules, game: Game, action: int) -> None:
    if not apply_in_round(rules, game, action):
        end_round(rules, game, 0)


@large_step
def apply_in_round(rules: Rules, game: Game, action: int) -> bool:
    """Make an accepted play, and then any draw that is due, as a move of its own.

    Tell whether the round goes on.
    """
    seat, effect = game.turn, rules.effects[rules.effect_of_action[action]]
    game.ply += 1
    goes_on = _play(rules, game, effect, target_of(rules, game, effect, action))
    if not (goes_on and start_turn(rules, game)):
        return False
    if game.draws_due[seat] and seat != game.turn:
        # A draw takes no play from the player on turn, so they are not judged again.
        game.ply += 1
        take_draw(rules, game, seat)
    return True


@step
def _play(rules: Rules, game: Game, effect: Effect, target: int) -> bool:
    """Take a play up to the passing of the turn. Tell whether the round goes on."""
    total_before, total = game.total, total_after(rules, effect, game.total)
    if total > rules.limit:
        return settle_stuck_player(rules, game)
    _discard(game, effect, total)
    if rules.milestone_count and (
        pay_milestones(rules, game, total_before) or not round_goes_on(rules, game)
    ):
        return False
    if game.in_round[game.turn]:
        draw_or_wait(rules, game, effect)
    if target != NOBODY:
        exchange_cards(rules, game, effect, target)
    pass_turn(rules, game, effect, target)
    return True


@step
def _discard(game: Game, effect: Effect, total: int) -> None:
    remove_from_hand(game, game.turn, effect.card)
    put_on_discard(game, effect.card)
    game.total = total
    if effect.reverse:
        game.direction = -game.direction
