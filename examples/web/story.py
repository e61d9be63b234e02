"""What has happened in a game, as one seat may be told it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import attrs
from seating import PERSIAN_DIGITS

import ninetynine as nn
from ninetynine import events

WORTH_A_PAUSE = (
    *(events.PlayerStuck, events.TokensLost, events.DrawMissed, events.RoundEnded),
    *(events.CardStolen, events.HandsSwapped, events.CardsPassed),
    *(events.HandShown, events.HandRevealed),
)
DEEDS = (events.CardPlayed, events.PlayerBusted, events.ChoiceMade)
HEADLINE_LINES = 3
Say = Callable[..., str]
# What the table knows of a move, and the events do not.
ASIDES = {
    "en": {"stand_in": "A bot chose this move.", "call": "The call was {}."},
    "fa": {
        "stand_in": "این حرکت را ربات انتخاب کرد.",
        "call": "عدد اعلام‌شده \u2066{}\u2069 بود.",
    },
}


class Step(NamedTuple):
    """A state, with the move that made it, as that was sent."""

    state: nn.State
    move: nn.Move | None = None
    by_stand_in: bool = False

    @property
    def public_lines(self) -> list[str]:
        return nn.narrate(nn.view(self.state, None))

    @property
    def has_recap(self) -> bool:
        """Whether a move did more than a headline can tell, or something to look at."""
        is_notable = any(isinstance(e, WORTH_A_PAUSE) for e in self.state.events)
        is_long = len(self.public_lines) > HEADLINE_LINES
        return self.move is not None and (is_notable or is_long)


class Reader(NamedTuple):
    seat: int | None
    names: Sequence[str]
    lang: str

    def view(self, step: Step) -> nn.View:
        """Give this seat's view, with the bots named in its language."""
        view = nn.view(step.state, self.seat)
        told = (self._renamed(event, view.names) for event in view.events)
        return attrs.evolve(view, names=tuple(self.names), events=tuple(told))

    def _renamed(self, event: events.Event, stored: Sequence[str]) -> events.Event:
        for old, new in zip(stored, self.names, strict=True):
            if old != new and isinstance(event, events.RulingMade) and event.note:
                note = re.sub(rf"\b{re.escape(old)}\b", new, event.note)
                event = attrs.evolve(event, note=note)
        return event

    def voice(self, step: Step) -> Say:
        """Give ``describe``, for this reader and this table."""
        return partial(nn.describe, names=self.view(step), lang=self.lang)


def latest_step(steps: Sequence[Step]) -> Step:
    """Give the last step with something to tell, as a draw has nothing."""
    return next((step for step in reversed(steps) if step.public_lines), steps[-1])


def lines(step: Step, reader: Reader) -> list[str]:
    before, deed = _told(step, reader.view(step), reader.lang)
    return before + deed


def headline(step: Step, reader: Reader) -> str:
    """Give the play first. If much followed it, the recap tells what lies between."""
    before, deed = _told(step, reader.view(step), reader.lang)
    told = deed[:1] + before + deed[1:]
    return " ".join(told if len(told) <= HEADLINE_LINES else [told[0], told[-1]])


def recap(step: Step, reader: Reader) -> tuple[list[nn.Card], list[str]]:
    """Give the cards and lines that the game pauses on, up to any new deal."""
    if not step.has_recap:
        return [], []
    view = reader.view(step)
    view = attrs.evolve(view, events=view.events[: _first(view, events.RoundStarted)])
    cards: list[nn.Card] = []
    for event in view.events:
        if isinstance(event, events.CardPlayed | events.CardStolen) and event.card:
            cards.append(event.card)
        elif isinstance(event, WORTH_A_PAUSE):
            cards += getattr(event, "cards", None) or ()
    before, deed = _told(step, view, reader.lang)
    return cards, before + deed


def _first(view: nn.View, kind: type | tuple[type, ...]) -> int | None:
    return next((n for n, e in enumerate(view.events) if isinstance(e, kind)), None)


def _told(step: Step, view: nn.View, lang: str) -> tuple[list[str], list[str]]:
    """Give the lines before the play or the choice, and those from it on."""
    start = _first(view, DEEDS) or 0
    before, deed = (
        nn.narrate(attrs.evolve(view, events=part), lang=lang)
        for part in (view.events[:start], view.events[start:])
    )
    asides = ASIDES["fa" if lang == "fa" else "en"]
    reasons = [getattr(event, "reason", None) for event in view.events]
    if isinstance(step.move, nn.Play) and "wrong_call" in reasons:
        call = str(step.move.call).translate(PERSIAN_DIGITS if lang == "fa" else {})
        deed[0] += f" {asides['call'].format(call)}"
    if step.by_stand_in and deed:
        deed[0] += f" {asides['stand_in']}"
    return before, deed
