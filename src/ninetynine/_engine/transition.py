"""``apply``, and the steps of a move."""

from ninetynine._engine.draft import Draft
from ninetynine._engine.events import (
    CardPlayed,
    MilestoneReached,
    PlayerForfeited,
    StockReshuffled,
    TurnSkipped,
)
from ninetynine._engine.legality import UNCHECKED, Unchecked, judge_play, judge_sender
from ninetynine._engine.moves import Forfeit, Move, Play
from ninetynine._engine.payments import pay
from ninetynine._engine.rounds import end_round, round_goes_on, shuffle, start_turn
from ninetynine._engine.seats import next_seat
from ninetynine._engine.shared_events import card_drawn, direction_reversed
from ninetynine._engine.state import State
from ninetynine._rules.effects import Effect


def apply(
    state: State,
    move: Move,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> State:
    """Give the state after a move, with stuck players and new deals settled.

    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], total=20)
    >>> after = nn.apply(state, nn.Play("7S"), seat=0, ply=0)
    >>> after.total, after.turn, state.total
    (27, 1, 20)

    Args:
        state: The game so far. It is not changed.
        move: A :class:`Play` by the player on turn, or a :class:`Forfeit`.
        seat: Who sent the move. ``None`` is a spectator, who is refused; only
            leaving the argument out skips the check.
        ply: The ``ply`` that the sender saw, to refuse a late or doubled move.

    Raises:
        IllegalMoveError: If the rules refuse the move.
    """
    judge_sender(state, move, seat, ply)
    game = Draft(state)
    game.ply += 1
    if isinstance(move, Play):
        effect, total = judge_play(state, move)
        _play_card(game, move, effect, total)
        goes_on = not game.rules.milestones or _pay_milestones(game, state.total)
        if goes_on:
            _draw(game)
            _pass_turn(game, effect, move.target)
    else:
        assert isinstance(move, Forfeit)
        goes_on = _forfeit(game, move.seat)
    if not (goes_on and start_turn(game)):
        end_round(game)
    return game.finish()


def _play_card(game: Draft, play: Play, effect: Effect, total: int) -> None:
    seat, card = game.turn, play.card
    hand = [*game.hands[seat]]
    hand.remove(card)
    game.hands[seat] = tuple(hand)
    game.discard += (card,)
    game.total = total
    game.events.append(CardPlayed(seat, card, effect, play.target, total))
    if effect.reverse:
        game.direction = -game.direction
        game.events.append(direction_reversed(game.direction))


def _pay_milestones(game: Draft, total_before: int) -> bool:
    """Settle the milestones that a play reached. Tell whether the round goes on."""
    seat = game.turn
    for milestone in game.rules.milestones:
        if not (total_before < milestone.total <= game.total and game.tokens[seat]):
            continue
        crossed = milestone.total < game.total
        game.events.append(MilestoneReached(seat, milestone.total, crossed))
        if crossed:
            pay(game, [seat], milestone.crossing_cost, "crossing")
        else:
            others = [other for other in range(len(game.tokens)) if other != seat]
            pay(game, others, milestone.others_pay, "milestone")
            if milestone.ends_round:
                return False
    return round_goes_on(game, drawing=seat)


def _draw(game: Draft) -> None:
    seat = game.turn
    if not game.tokens[seat]:
        return
    if not game.stock:
        game.stock, game.discard = shuffle(game, game.discard[:-1]), game.discard[-1:]
        game.events.append(StockReshuffled(len(game.stock)))
    card, game.stock = game.stock[0], game.stock[1:]
    game.hands[seat] += (card,)
    game.events.append(card_drawn(seat, card))


def _pass_turn(game: Draft, effect: Effect, target: int | None) -> None:
    hands, direction = game.hands, game.direction
    if target is not None:
        game.turn = target if hands[target] else next_seat(hands, target, direction)
        return
    game.turn = next_seat(hands, game.turn, direction)
    if effect.skip:
        game.events.append(TurnSkipped(game.turn))
        game.turn = next_seat(hands, game.turn, direction)


def _forfeit(game: Draft, seat: int) -> bool:
    """Take a player out of the game. Tell whether the round goes on."""
    game.events.append(PlayerForfeited(seat))
    pay(game, [seat], game.tokens[seat], "forfeit")
    if seat == game.turn:
        game.turn = next_seat(game.hands, seat, game.direction)
    return round_goes_on(game)
