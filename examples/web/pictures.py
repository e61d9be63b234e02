"""A seat's view with all the words and drawings that the page needs for it."""

from collections.abc import Iterable, Iterator, Sequence

import ninetynine as nn
from ninetynine import events

ROUTINE = (events.HandDealt, events.CardDrawn, events.DrawDue, events.TurnStarted)
SETBACKS = (events.PlayerStuck, events.RoundEnded)


def news(view: nn.View) -> list[events.Event]:
    return [event for event in view.events if not isinstance(event, ROUTINE)]


def has_setback(happened: Iterable[events.Event]) -> bool:
    return any(isinstance(event, SETBACKS) for event in happened)


def picture(view: nn.View, log: Sequence[events.Event], lang: str) -> dict[str, object]:
    def say(thing: events.Event | nn.Move | nn.Card) -> str:
        return nn.describe(thing, view.names, lang=lang)

    shown, told = _recap(view)
    cards = {*view.hand, *view.discard[-1:], *shown}
    return {
        "view": nn.to_dict(view),
        "status": say(view.events[-1]),
        "log": [say(event) for event in log],
        "news": [say(event) for event in news(view)],
        "recap": {"cards": [*map(str, shown)], "lines": [*map(say, told)]},
        "move_texts": [say(move) for move in view.legal_moves],
        "options": list(_options(view, lang)),
        "card_names": {str(card): say(card) for card in cards},
        "faces": {str(card): nn.svg.card(card, lang=lang) for card in cards},
    }


def _recap(view: nn.View) -> tuple[list[nn.Card], list[events.Event]]:
    """Give the cards and events that a new deal would sweep away unread."""
    cards: list[nn.Card] = []
    told: list[events.Event] = []
    for event in news(view) if has_setback(view.events) else ():
        if isinstance(event, events.RoundEnded):
            break
        told.append(event)
        if isinstance(event, events.CardPlayed):
            cards.append(event.card)
        elif isinstance(event, events.PlayerStuck):
            cards += event.cards
    return cards, told


def _options(view: nn.View, lang: str) -> Iterator[dict[str, object]]:
    """Yield each way to play a card. Where mistakes cost, wrong ones are there too."""
    is_unaided = view.rules.bust or view.rules.wrong_call_cost > 0
    others = [s for s, is_in in enumerate(view.in_round) if is_in and s != view.seat]
    for card in dict.fromkeys(view.hand if view.legal_moves else ()):
        for effect in view.rules.effects_of(card):
            play = nn.Play(card, effect)
            legal = [
                p for p in view.legal_moves if (p.card, p.effect) == (card, effect)
            ]
            if not (_is_on_offer(view, play) if is_unaided else legal):
                continue
            targets = others if is_unaided else [each.target for each in legal]
            yield {
                "card": str(card),
                "effect": str(effect),
                "text": nn.describe(effect, lang=lang),
                "amount": effect.amount if effect.operation in ("add", "set") else None,
                "total": None if is_unaided else view.total_after(play),
                "targets": targets
                if effect.target or effect.swap or effect.steal
                else None,
            }


def _is_on_offer(view: nn.View, play: nn.Play) -> bool:
    try:
        view.total_after(play)
    except nn.IllegalMoveError:
        return False
    return True
