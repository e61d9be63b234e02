"""Cards that change hands: ``swap`` and ``steal``."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import shuffle
from ninetynine._engine.values.events import CardStolen, HandsSwapped
from ninetynine._rules.effects import Effect


def exchange_cards(game: Draft, effect: Effect, target: int) -> None:
    if not (game.in_round[game.turn] and game.in_round[target]):
        return
    if effect.swap:
        _swap(game, game.turn, target)
    elif effect.steal:
        _steal(game, game.turn, target)


def _swap(game: Draft, seat: int, target: int) -> None:
    gave, got = game.hands[seat], game.hands[target]
    game.hands[seat], game.hands[target] = got, gave
    game.events.append(HandsSwapped(seat, target, gave, got))


def _steal(game: Draft, seat: int, target: int) -> None:
    card = shuffle(game, game.hands[target])[0]
    kept = [*game.hands[target]]
    kept.remove(card)
    game.hands[target] = tuple(kept)
    game.hands[seat] += (card,)
    game.events.append(CardStolen(seat, target, card))
