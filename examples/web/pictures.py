"""A seat's view with all the words and drawings that the page needs for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import attrs
from story import Reader, Say, Step, headline, latest_step, lines, recap

import ninetynine as nn
from ninetynine.referee import Sign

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
    cards = {*view.hand, *view.discard[-1:], *shown, *on_signs}
    log = [line for step in steps[-LOG_IN_A_PICTURE:] for line in lines(step, reader)]
    idle = {*view.hand} - {play.card for play in plays}
    return {
        "view": data,
        "waiting_for": view.waiting_for,
        "omitted": view.omitted,
        "teams": view.counter("team"),
        "signs": [_sign(each, say) for each in view.signs],
        "counters": [*_counters(view, say)],
        "choices": [_choice(view, each, say) for each in view.choices],
        "options": [*_options(view, plays, say)],
        "card_lines": [*_card_lines(view, plays, reader.lang)],
        "refusals": {
            str(card): say(refusal)
            for card in idle
            if (refusal := nn.check(state, nn.Play(card), seat=reader.seat))
        },
        "status": say(view.events[-1]),
        "log": log[-LOG_IN_A_PICTURE:],
        "news": lines(steps[-1], reader),
        "latest": headline(latest, reader),
        "recap": {"ply": latest.state.ply, "cards": [*map(str, shown)], "lines": told},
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


def _counters(view: nn.View, say: Say) -> Iterator[dict[str, object]]:
    from_zero = ["points"] if "tokens" in view.omitted else []
    for name in dict.fromkeys([*from_zero, *dict(view.counters)]):
        if name not in view.omitted:
            yield {
                "name": name,
                # A language names a counter as it does a named card.
                "title": say(nn.Card.parse(f"[{name}]")),
                "values": view.counter(name),
                "shows_zero": name in from_zero,
            }


def _card_lines(view: nn.View, plays: Sequence[nn.Play], lang: str) -> Iterator[str]:
    """Say what a card does, where a house rule has words of its own for it."""
    for bare in dict.fromkeys(nn.Play(play.card) for play in plays):
        if (line := nn.describe(bare, view, lang=lang)) != nn.describe(bare, lang=lang):
            yield line


def _choice(view: nn.View, choice: nn.Choice, say: Say) -> dict[str, object]:
    """Give a choice's words and, if it can be made by tapping cards, those cards."""
    cards = _cards_of(choice.option)
    is_held = cards and Counter(cards) <= Counter(view.hand)
    bare = nn.Choice(choice.seat, choice.action, label=choice.label)
    with_its_line = say(attrs.evolve(bare, line=choice.line))
    return {
        "move": to_send_back(choice),
        "label": say(bare, short=True),
        "text": say(choice, short=True),
        "line": with_its_line.removeprefix(say(bare)).strip(),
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
