"""A seat's view with all the words and drawings that the page needs for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import attrs
from story import Reader, Say, Step, headline, latest_step, lines, recap

import ninetynine as nn
from ninetynine.referee import Sign, words_for

LOG_IN_A_PICTURE = 40
NAMING_WORDS = ("swap", "steal", "target")
NOTHING_ON_OFFER: dict[str, object] = {
    "options": (),
    "choices": (),
    "card_lines": (),
    "refusals": {},
}


def picture(steps: Sequence[Step], reader: Reader) -> dict[str, object]:
    state, latest = steps[-1].state, latest_step(steps)
    view = nn.view(state, reader.seat)
    say, data, plays = (
        reader.voice(steps[-1]),
        nn.to_dict(view),
        view.legal_moves,
    )
    if plays and view.rules.mistakes_cost:
        plays = view.attempts  # The legal plays alone would tell which cards are safe.
        data |= {"totals": [], "legal_moves": [*map(nn.to_dict, plays)]}
    shown, told = recap(latest, reader)
    on_signs = [card for sign in view.signs for card in _cards_of(sign.value)]
    cards = {*view.hand, *view.discard[-1:], *dict(shown), *on_signs}
    log = [line for step in steps[-LOG_IN_A_PICTURE:] for line in lines(step, reader)]
    playable = dict.fromkeys(play.card for play in plays)
    card_lines = [words_for(card, view, lang=reader.lang) for card in playable]
    return {
        "view": data,
        "waiting_for": view.waiting_for,
        "omitted": view.omitted,
        "gave_up": [s.move.seat for s in steps if isinstance(s.move, nn.Forfeit)],
        "teams": view.counter("team"),
        "signs": [_sign(each, say) for each in view.signs],
        "counters": [*_counters(view, reader.lang)],
        "choices": [_choice(view, each, say, reader.lang) for each in view.choices],
        "options": [*_options(view, plays, say)],
        "card_lines": [*filter(None, card_lines)],
        "refusals": {
            str(card): say(refusal)
            for card in {*view.hand} - {*playable}
            if (refusal := nn.check(state, nn.Play(card), seat=reader.seat))
        },
        "status": say(view.events[-1]),
        "log": log[-LOG_IN_A_PICTURE:],
        "news": lines(steps[-1], reader),
        "latest": headline(latest, reader),
        "recap": {
            "ply": latest.state.ply,
            "cards": [str(card) for card, _ in shown],
            "captions": [caption for _, caption in shown],
            "lines": told,
            "later_lines": len(lines(latest, reader)) - len(told) if told else 0,
        },
        "move_texts": [say(move) for move in plays],
        "card_names": {str(card): say(card) for card in cards},
        "faces": {str(card): nn.svg.card(card, lang=reader.lang) for card in cards},
    }


def to_send_back(move: nn.Move) -> dict[str, Any]:
    """Leave out of a choice what is only for showing, so that it stays small."""
    if isinstance(move, nn.Choice):
        return nn.to_dict(attrs.evolve(move, line=None, play=None))
    return nn.to_dict(move)


def _cards_of(value: object) -> Sequence[nn.Card]:
    if isinstance(value, nn.Card):
        return [value]
    return value if isinstance(value, tuple) else []


def _sign(sign: Sign, say: Say) -> dict[str, object]:
    """Give a sign's words. Any cards are drawn, after its label alone."""
    cards = _cards_of(sign.value)
    text = say(attrs.evolve(sign, value=None) if cards else sign, short=True)
    return {"seat": sign.seat, "text": text, "cards": [*map(str, cards)]}


def _counters(view: nn.View, lang: str) -> Iterator[dict[str, object]]:
    from_zero = ["points"] if "tokens" in view.omitted else []
    for name in dict.fromkeys([*from_zero, *dict(view.counters)]):
        if name not in view.omitted:
            yield {
                "name": name,
                "title": words_for(name, view, lang=lang),
                "values": view.counter(name),
                "shows_zero": name in from_zero,
            }


def _choice(view: nn.View, choice: nn.Choice, say: Say, lang: str) -> dict[str, object]:
    """Give a choice's words and, if it can be made by tapping cards, those cards."""
    cards = _cards_of(choice.option)
    is_held = cards and Counter(cards) <= Counter(view.hand)
    bare = nn.Choice(choice.seat, choice.action, label=choice.label)
    return {
        "move": to_send_back(choice),
        "label": say(bare, short=True),
        "text": say(choice, short=True),
        "line": words_for(choice, view, lang=lang),
        "cards": [*map(str, cards)] if is_held else None,
        "plays": choice.play and str(choice.play.card),
    }


def _options(
    view: nn.View, plays: Sequence[nn.Play], say: Say
) -> Iterator[dict[str, object]]:
    """Yield each way to play a card, with the players whom it may name."""
    for (card, effect), alike in groupby(plays, lambda play: (play.card, play.effect)):
        assert effect is not None  # A view's plays are whole.
        targets = [play.target for play in alike if play.target is not None]
        naming = next((word for word in NAMING_WORDS if getattr(effect, word)), None)
        total = view.total_after(nn.Play(card, effect))
        yield {
            "card": str(card),
            "effect": str(effect),
            "text": say(effect),
            "amount": effect.amount if effect.operation in ("add", "set") else None,
            "total": None if view.rules.mistakes_cost else total,
            "naming": naming,
            "targets": targets or None,
        }
