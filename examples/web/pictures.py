"""A seat's view with all the words and drawings that the page needs for it."""

from collections.abc import Iterator, Sequence

from story import Reader, Step, headline, latest_step, lines, recap

import ninetynine as nn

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
    return {
        "view": nn.to_dict(view)
        | ({"totals": []} if mistakes_cost(view.rules) else {}),
        "status": say(view.events[-1]),
        "log": log[-LOG_IN_A_PICTURE:],
        "news": lines(steps[-1], reader),
        "latest": headline(latest_step(steps), reader),
        "recap": {"cards": [*map(str, shown)], "lines": told},
        "move_texts": [say(move) for move in view.legal_moves],
        "options": list(_options(view, reader.lang)),
        "card_names": {str(card): say(card) for card in cards},
        "faces": {str(card): nn.svg.card(card, lang=reader.lang) for card in cards},
    }


def _options(view: nn.View, lang: str) -> Iterator[dict[str, object]]:
    """Yield each way to play a card. Where mistakes cost, wrong ones are there too."""
    is_unaided = mistakes_cost(view.rules)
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
