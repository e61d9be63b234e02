"""A seat's view with all the words and drawings that the page needs for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from story import Reader, Step, headline, latest_step, lines, recap

import ninetynine as nn
from ninetynine.referee import Choice

LOG_IN_A_PICTURE = 40
NAMING_WORDS = ("swap", "steal", "target")


def mistakes_cost(rules: nn.Rules) -> bool:
    """Tell whether players must do their own sums, and so get no totals or hints."""
    return rules.bust or rules.wrong_call_cost > 0


def picture(steps: Sequence[Step], reader: Reader) -> dict[str, object]:
    view, say = nn.view(steps[-1].state, reader.seat), reader.say
    shown, told = recap(steps[-1], reader)
    cards = {*view.hand, *view.discard[-1:], *shown}
    log = [line for step in steps[-LOG_IN_A_PICTURE:] for line in lines(step, reader)]
    options = [*_options(view, reader.lang)]
    data, plays = nn.to_dict(view), view.legal_moves
    if mistakes_cost(view.rules):
        # The legal plays alone would tell which cards are safe.
        plays = tuple(_every_play(options))
        data |= {"totals": [], "legal_moves": [*map(nn.to_dict, plays)]}
    return {
        "view": data,
        "waiting_for": view.waiting_for,
        "choices": [_choice(view, each, reader) for each in view.choices],
        "counters": [_counter(*each, reader) for each in view.counters],
        "status": say(view.events[-1]),
        "log": log[-LOG_IN_A_PICTURE:],
        "news": lines(steps[-1], reader),
        "latest": headline(latest_step(steps), reader),
        "recap": {"cards": [*map(str, shown)], "lines": told},
        "move_texts": [say(move) for move in plays],
        "options": options,
        "card_names": {str(card): say(card) for card in cards},
        "faces": {str(card): nn.svg.card(card, lang=reader.lang) for card in cards},
    }


def _choice(view: nn.View, choice: Choice, reader: Reader) -> dict[str, object]:
    """Give a choice's words and, if it can be made by tapping cards, those cards."""
    cards = choice.option if isinstance(choice.option, tuple) else [choice.option]
    is_held = cards and Counter(cards) <= Counter(view.hand)
    bare = Choice(choice.seat, choice.action, label=choice.label)
    return {
        "move": nn.to_dict(choice),
        "label": nn.describe(bare, lang=reader.lang, short=True),
        "text": nn.describe(choice, reader.names, lang=reader.lang, short=True),
        "cards": [*map(str, cards)] if is_held else None,
    }


def _counter(name: str, values: Sequence[int], reader: Reader) -> dict[str, object]:
    # A language names a counter as it does a named card.
    return {"title": reader.say(nn.Card.parse(f"[{name}]")), "values": values}


def _every_play(options: list[dict[str, Any]]) -> Iterator[nn.Play]:
    for option in options:
        for target in option["targets"] or [None]:
            yield nn.Play(option["card"], option["effect"], target=target)


def _options(view: nn.View, lang: str) -> Iterator[dict[str, Any]]:
    """Yield each way to play a card. Where mistakes cost, wrong ones are there too."""
    is_unaided = mistakes_cost(view.rules)
    others = [s for s, is_in in enumerate(view.in_round) if is_in and s != view.seat]
    for card in dict.fromkeys(view.hand if view.legal_moves else ()):
        for effect in view.effects_of(card):
            play = nn.Play(card, effect)
            legal = [
                p for p in view.legal_moves if (p.card, p.effect) == (card, effect)
            ]
            if not (_is_on_offer(view, play) if is_unaided else legal):
                continue
            targets = others if is_unaided else [each.target for each in legal]
            naming = next((w for w in NAMING_WORDS if getattr(effect, w)), None)
            yield {
                "card": str(card),
                "effect": str(effect),
                "text": nn.describe(effect, lang=lang),
                "amount": effect.amount if effect.operation in ("add", "set") else None,
                "total": None if is_unaided else view.total_after(play),
                "naming": naming,
                "targets": targets if naming else None,
            }


def _is_on_offer(view: nn.View, play: nn.Play) -> bool:
    try:
        view.total_after(play)
    except nn.IllegalMoveError:
        return False
    return True
