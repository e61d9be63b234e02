"""``apply``: the steps of a move, and the loop that follows it."""

from ninetynine._engine.play.choices import legal_plays
from ninetynine._engine.play.draft import Draft, draft_of, finish
from ninetynine._engine.play.drawing import (
    draw,
    draw_before_turn,
    draw_or_wait,
    lose_others_draws,
    take_draw,
)
from ninetynine._engine.play.exchanges import exchange_cards
from ninetynine._engine.play.judging import (
    UNCHECKED,
    Unchecked,
    judge_play,
    judge_sender,
)
from ninetynine._engine.play.milestones import pay_milestones
from ninetynine._engine.play.payments import is_decided, pay, round_goes_on
from ninetynine._engine.play.rounds import (
    MAX_IDLE_DEALS,
    deal,
    end_game,
    end_round,
    next_leader,
)
from ninetynine._engine.play.turns import lose_turn, pass_turn, settle_stuck_player
from ninetynine._engine.values.events import (
    TURN_STARTED,
    PlayerBusted,
    PlayerForfeited,
    Reason,
    card_played,
    direction_reversed,
)
from ninetynine._engine.values.moves import Draw, Forfeit, Move, Penalty, Play
from ninetynine._engine.values.state import State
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
        move: A :class:`Play` by the player on turn, or another :class:`Move`.
        seat: Who sent the move; always give it for a client's. ``None`` is a
            spectator, who is refused. Left out, the move is the host's own.
        ply: The ``ply`` that the sender saw, to refuse a late or doubled move.

    Raises:
        IllegalMoveError: If the rules refuse the move.
    """
    judge_sender(state, move, seat, ply)
    game = draft_of(state)
    game.ply += 1
    if isinstance(move, Play):
        effect, total = judge_play(state, move)
        goes_on = _play(game, move, effect, total)
    else:
        goes_on = _move_off_turn(game, move)
    return settle(game, goes_on)


def settle(game: Draft, round_is_open: bool, deals: int = 0) -> State:
    """Go on until a player has a move, or the game is over.

    ``deals`` counts those made since the last move, as some rules never allow one.
    """
    while True:
        if round_is_open and game.draws_due[game.turn]:
            draw_before_turn(game)
        if not round_is_open:
            end_round(game)
            if is_decided(game.rules, game.tokens) or deals == MAX_IDLE_DEALS:
                end_game(game)
                return finish(game)
            deal(game, next_leader(game))
            round_is_open, deals = True, deals + 1
        elif plays := legal_plays(game, game.hands[game.turn]):
            game._plays = plays
            game.events.append(TURN_STARTED[game.turn])
            return finish(game)
        else:
            round_is_open = settle_stuck_player(game)


def _play(game: Draft, play: Play, effect: Effect, total: int) -> bool:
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
        pay(game, [game.turn], game.rules.wrong_call_cost, "wrong_call")


def _move_off_turn(game: Draft, move: Move) -> bool:
    """Make a move that need not wait for a turn. Tell whether the round goes on."""
    if isinstance(move, Draw):
        take_draw(game, move.seat)
        return True
    if isinstance(move, Penalty):
        return _charge(game, move.seat, move.tokens, "penalty")
    assert isinstance(move, Forfeit)
    game.events.append(PlayerForfeited(move.seat))
    return _charge(game, move.seat, game.tokens[move.seat], "forfeit")


def _charge(game: Draft, seat: int, cost: int, reason: Reason) -> bool:
    pay(game, [seat], cost, reason)
    if not game.in_round[game.turn]:
        lose_turn(game)
    return round_goes_on(game)


def due_draw(state: State) -> Draw | None:
    """Give the draw that a player could make now. At most one is ever due."""
    if state.rules.drawing == "manual":
        for seat, count in enumerate(state.draws_due):
            if count and seat != state.turn:
                return Draw(seat)
    return None
