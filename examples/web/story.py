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
    def new_deal(self) -> int:
        """The index of the event with which a move begins a new round, or the end."""
        kinds = [*map(type, self.state.events), events.RoundStarted]
        return kinds.index(events.RoundStarted) if self.move else len(kinds)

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
    return [line for _, line in _told(step, reader)]


def headline(step: Step, reader: Reader) -> str:
    """Give the play first. If much followed, keep what concerns the reader."""
    every, told = step.state.events, _up_to_a_new_deal(step, reader)
    deed = next((each for each in told if isinstance(every[each[0]], DEEDS)), None)
    told.sort(key=lambda each: each is not deed)
    if len(told) > HEADLINE_LINES:
        first, *rest = (
            e for e in told if not isinstance(every[e[0]], events.RoundEnded)
        )
        name = None if reader.seat is None else reader.names[reader.seat]
        own = [each for each in rest[:-1] if name and name in each[1]]
        told = [first, *own, *rest[-1:]]
    return " ".join(line for _, line in told)


def recap(step: Step, reader: Reader) -> tuple[list[tuple[nn.Card, str]], list[str]]:
    """Give the cards and lines that the game pauses on. A card may have a caption."""
    if not step.has_recap:
        return [], []
    cards: list[tuple[nn.Card, str]] = []
    for event in reader.view(step).events[: step.new_deal]:
        if isinstance(event, events.CardPlayed | events.CardStolen) and event.card:
            cards.append((event.card, ""))
        elif isinstance(event, events.CardsPassed):
            caption = "gave" if event.seat == reader.seat else "got"
            cards += [(card, caption) for card in event.cards or ()]
        elif isinstance(event, WORTH_A_PAUSE):
            cards += [(card, "") for card in getattr(event, "cards", None) or ()]
    return cards, [line for _, line in _up_to_a_new_deal(step, reader)]


def _up_to_a_new_deal(step: Step, reader: Reader) -> list[tuple[int, str]]:
    return [each for each in _told(step, reader) if each[0] < step.new_deal]


def _told(step: Step, reader: Reader) -> list[tuple[int, str]]:
    """Give each line with its event's index. Asides follow the play or the choice."""
    view, lang = reader.view(step), reader.lang
    words, asides = ASIDES["fa" if lang == "fa" else "en"], []
    reasons = [getattr(event, "reason", None) for event in view.events]
    if isinstance(step.move, nn.Play) and "wrong_call" in reasons:
        call = str(step.move.call).translate(PERSIAN_DIGITS if lang == "fa" else {})
        asides.append(words["call"].format(call))
    asides += [words["stand_in"]] * step.by_stand_in
    start = next((n for n, e in enumerate(view.events) if isinstance(e, DEEDS)), 0)
    told = nn.narrate(view, lang=lang, by_event=True)
    for place, (index, line) in enumerate(told):
        if index >= start:
            told[place] = index, " ".join([line, *asides])
            break
    return told
