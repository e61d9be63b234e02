"""What a move does itself, up to the passing of the turn."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import (
    draw,
    draw_or_wait,
    lose_others_draws,
    take_draw,
)
from ninetynine._engine.play.exchanges import exchange_cards
from ninetynine._engine.play.milestones import pay_milestones
from ninetynine._engine.play.payments import pay, round_goes_on
from ninetynine._engine.play.turns import lose_turn, pass_turn, settle_stuck_player
from ninetynine._engine.values.events import (
    DrawDue,
    PlayerBusted,
    PlayerForfeited,
    Reason,
    card_played,
    direction_reversed,
)
from ninetynine._engine.values.moves import Draw, Forfeit, Move, Penalty, Play
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import has_rulings


def play_card(game: Draft, play: Play, effect: Effect, total: int) -> bool:
    """Take a play up to the passing of the turn. Tell whether the round goes on."""
    rules, seat, total_before = game.rules, game.turn, game.total
    draws_can_wait = game._playbook.draws_can_wait
    if draws_can_wait:
        lose_others_draws(game)
    if total > rules.limit:
        game.events.append(PlayerBusted(seat, play.card, total))
        return settle_stuck_player(game)
    _discard(game, play, effect, total)
    if rules.milestones or play.call is not None:
        _pay_for_call(game, play.call)
        if pay_milestones(game, total_before) or not round_goes_on(game):
            return False
    if game.in_round[seat] and draws_can_wait:
        draw_or_wait(game, effect)
    elif game.in_round[seat]:
        draw(game, seat, effect.draw)
    if play.target is not None:
        exchange_cards(game, effect, play.target)
    pass_turn(game, effect, play.target)
    return True


def _discard(game: Draft, play: Play, effect: Effect, total: int) -> None:
    seat, card = game.turn, play.card
    hand, place = [*game.hands[seat]], 0
    # By identity, as cards can be sorted, which makes == and remove() slow.
    while hand[place] is not card:
        place += 1
    del hand[place]
    game.hands[seat] = tuple(hand)
    game.discard += (card,)
    game.total = total
    game.events.append(card_played(seat, card, effect, play.target, total))
    if effect.reverse:
        game.direction = -game.direction
        game.events.append(direction_reversed(game.direction))


def _pay_for_call(game: Draft, call: int | None) -> None:
    if call not in (None, game.total):
        pay(game, {game.turn: game.rules.wrong_call_cost}, "wrong_call")


def move_off_turn(game: Draft, move: Move) -> bool:
    """Make a move that need not wait for a turn. Tell whether the round goes on."""
    if isinstance(move, Draw):
        take_draw(game, move.seat)
        if has_rulings(game.rules) and not game.events:
            # No card came, and what follows must not look like the host's ruling.
            game.events.append(DrawDue(move.seat, 0))
        return True
    if isinstance(move, Penalty):
        return _charge(game, move.seat, move.tokens, "penalty")
    assert isinstance(move, Forfeit)
    game.events.append(PlayerForfeited(move.seat))
    return _charge(game, move.seat, game.tokens[move.seat], "forfeit")


def _charge(game: Draft, seat: int, cost: int, reason: Reason) -> bool:
    pay(game, {seat: cost}, reason)
    if not game.in_round[game.turn]:
        lose_turn(game)
    return round_goes_on(game)
