"""The fields of a ruling that move or show cards."""

from itertools import chain

from ninetynine._engine.play.draft import Draft, replaced
from ninetynine._engine.play.drawing import draw
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.values import events
from ninetynine._engine.values.rulings import Amounts, Gifts, Hands, Viewers
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import LARGEST_HAND


def require_in_round(game: Draft, field: str, seat: int) -> None:
    if not game.in_round[seat]:
        raise bad_ruling(field, f"seat {seat} is not in the round")


def _require_tokens(game: Draft, field: str, seat: int) -> None:
    if not game.tokens[seat]:
        raise bad_ruling(field, f"seat {seat} has no tokens, so it can hold no cards")


def _take(card: Card, cards: list[Card], field: str, where: str) -> None:
    if card not in cards:
        raise bad_ruling(field, f"a card is not {where}")
    cards.remove(card)


def replace_hands(game: Draft, hands: Hands) -> None:
    if all(game.hands[seat] == hand for seat, hand in hands):
        return
    spare = [*chain.from_iterable(game.hands[seat] for seat, _ in hands)]
    stock = [*game.stock]
    for seat, hand in hands:
        for card in hand:
            _require_tokens(game, "hands", seat)
            source = spare if card in spare else stock
            _take(card, source, "hands", "in those hands or the stock")
        game.hands[seat] = hand
        game.events.append(events.HandReplaced(seat, len(hand), hand))
    game.stock = (*stock, *spare)


def give_cards(game: Draft, gifts: Gifts) -> None:
    for source, shares in gifts:
        is_a_seat = isinstance(source, int)
        kept = [*(game.hands[source] if isinstance(source, int) else game.stock)]
        where = f"in the hand of seat {source}" if is_a_seat else "in the stock"
        for card in chain(*dict(shares).values()):
            _take(card, kept, "give", where)
        if isinstance(source, int):
            game.hands[source] = tuple(kept)
        else:
            game.stock = tuple(kept)
    for source, shares in gifts:
        for seat, cards in shares:
            _require_tokens(game, "give", seat)
            game.hands[seat] += cards
            if seat == source:
                raise bad_ruling("give", f"seat {seat} cannot give to itself")
            if len(game.hands[seat]) > LARGEST_HAND:
                raise bad_ruling("give", f"a hand holds at most {LARGEST_HAND} cards")
            if isinstance(source, int):
                game.events.append(events.CardsPassed(source, seat, len(cards), cards))
            else:
                game.events += [events.CardDrawn(seat, card) for card in cards]


def draw_cards(game: Draft, counts: Amounts) -> None:
    for seat, count in counts:
        _require_tokens(game, "draw", seat)
        draw(game, seat, count)


def rejoin(game: Draft) -> None:
    for seat, hand in enumerate(game.hands):
        if hand and not game.in_round[seat]:
            game.in_round = replaced(game.in_round, seat, True)
            game.events.append(events.PlayerRejoined(seat))


def discard_cards(game: Draft, discards: Hands) -> None:
    for seat, cards in discards:
        require_in_round(game, "discard", seat)
        kept = [*game.hands[seat]]
        for card in cards:
            _take(card, kept, "discard", f"in the hand of seat {seat}")
        game.hands[seat], game.discard = tuple(kept), game.discard + cards
        game.events.append(events.CardsDiscarded(seat, cards))


def show_hands(game: Draft, shown: Viewers) -> None:
    for seat, viewers in shown:
        require_in_round(game, "show", seat)
        if viewers is None:
            game.events.append(events.HandRevealed(seat, game.hands[seat]))
        else:
            game.events.append(events.HandShown(seat, viewers, game.hands[seat]))
