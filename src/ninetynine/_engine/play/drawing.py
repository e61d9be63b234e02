"""Drawing cards: at once, later, or never."""

from ninetynine._engine.play.draft import Draft, replaced
from ninetynine._engine.values.events import DrawDue, DrawMissed, StockReshuffled
from ninetynine._engine.values.moves import Draw
from ninetynine._engine.values.shuffle import shuffled
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import MAX_HAND_SIZE, Effect
from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO


def draw_or_wait(game: Draft, effect: Effect) -> None:
    """Draw for the card just played, or make the draw due."""
    seat, rules = game.turn, game.rules
    count = effect.draw + _clear_due(game, seat)
    is_first_of_two = game.plays_owed == FIRST_OF_TWO and not effect.deflect
    waits = rules.drawing == "manual" or (
        is_first_of_two and rules.twice_draw == "after"
    )
    if not waits or effect.swap or effect.steal:
        draw(game, seat, count)
    elif count:
        game.draws_due = replaced(game.draws_due, seat, count)
        game.events.append(DrawDue(seat, count))


def take_draw(game: Draft, seat: int) -> None:
    draw(game, seat, _clear_due(game, seat))


def draw_before_turn(game: Draft) -> None:
    """Draw what is due to the player on turn, unless it waits for a second card."""
    if not (game.plays_owed == SECOND_OF_TWO and game.rules.twice_draw == "after"):
        take_draw(game, game.turn)


def lose_draw(game: Draft, seat: int) -> None:
    if game.draws_due[seat]:
        game.events.append(DrawMissed(seat, _clear_due(game, seat)))


def lose_others_draws(game: Draft) -> None:
    for seat in range(len(game.hands)):
        if seat != game.turn:
            lose_draw(game, seat)


def _clear_due(game: Draft, seat: int) -> int:
    count = game.draws_due[seat]
    game.draws_due = replaced(game.draws_due, seat, 0)
    return count


def draw(game: Draft, seat: int, count: int) -> None:
    hand = game.hands[seat]
    while count and len(hand) < MAX_HAND_SIZE and (game.stock or _reshuffle(game)):
        card, game.stock = game.stock[0], game.stock[1:]
        hand += (card,)
        game.events.append(game._playbook.draw_events[card][seat])
        count -= 1
    game.hands[seat] = hand


def _reshuffle(game: Draft) -> bool:
    """Make a new stock of all discards but the top one, if there are any."""
    if len(game.discard) < 2:
        return False
    game.stock, game.discard = shuffle(game, game.discard[:-1]), game.discard[-1:]
    game.events.append(StockReshuffled(len(game.stock)))
    return True


def shuffle(game: Draft, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = shuffled(cards, game.seed, game.shuffles)
    game.shuffles += 1
    return cards


def due_draw(state: State) -> Draw | None:
    """Give the draw that a player could make now. At most one is ever due."""
    if state.rules.drawing == "manual":
        for seat, count in enumerate(state.draws_due):
            if count and seat != state.turn:
                return Draw(seat)
    return None
