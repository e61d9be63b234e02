"""What has happened in a game, as one seat may be told it."""

from collections.abc import Sequence
from typing import NamedTuple

from seating import PERSIAN_DIGITS

import ninetynine as nn
from ninetynine import events

ROUTINE = (
    events.HandDealt,
    events.CardDrawn,
    events.DrawDue,
    events.TurnStarted,
    events.ChoiceDue,
)
SETBACKS = (
    events.PlayerStuck,
    events.TokensLost,
    events.DrawMissed,
    events.CardStolen,
    events.HandsSwapped,
    events.RoundEnded,
)
PLAYS = (events.CardPlayed, events.PlayerBusted)
# The library's sentences are safe to show to all, so they leave these facts out.
ASIDES = {
    "en": {
        "stand_in": "A bot chose this move.",
        "call": "The call was {}.",
        "stolen": "The card: {}.",
        "shown": "The hand: {}.",
    },
    "fa": {
        "stand_in": "این حرکت را ربات انتخاب کرد.",
        "call": "عدد اعلام‌شده {} بود.",
        "stolen": "کارت: {}.",
        "shown": "دست: {}.",
    },
}


class Step(NamedTuple):
    """A state, with the move that made it, as that was sent."""

    state: nn.State
    move: nn.Move | None = None
    by_stand_in: bool = False

    @property
    def has_setback(self) -> bool:
        return any(isinstance(event, SETBACKS) for event in self.state.events)


class Reader(NamedTuple):
    seat: int | None
    names: Sequence[str]
    lang: str

    def say(self, thing: events.Event | nn.Move | nn.Card | nn.analysis.Advice) -> str:
        return nn.describe(thing, self.names, lang=self.lang)


def news(step: Step, seat: int | None) -> list[events.Event]:
    return [e for e in nn.view(step.state, seat).events if not _is_routine(e)]


def _is_routine(event: events.Event) -> bool:
    if isinstance(event, events.RulingMade) and not event.note:
        return event.rule in nn.presets.names()  # The game itself, and no house rule.
    return isinstance(event, ROUTINE)


def latest_step(steps: Sequence[Step]) -> Step:
    """Give the last step with something to tell, as a draw has nothing."""
    return next((step for step in reversed(steps) if news(step, None)), steps[-1])


def lines(step: Step, reader: Reader) -> list[str]:
    return [_line(step, event, reader) for event in news(step, reader.seat)]


def headline(step: Step, reader: Reader) -> str:
    """Give the play first. If much followed it, the recap tells what lies between."""
    told = sorted(news(step, reader.seat), key=lambda e: not isinstance(e, PLAYS))
    told = told if len(told) <= 3 else [told[0], told[-1]]
    return " ".join(_line(step, event, reader) for event in told)


def recap(step: Step, reader: Reader) -> tuple[list[nn.Card], list[str]]:
    """Give the cards and lines of a setback, which the game pauses on."""
    cards: list[nn.Card] = []
    told: list[str] = []
    for event in news(step, reader.seat) if step.has_setback else ():
        if isinstance(event, events.RoundEnded):
            break
        told.append(_line(step, event, reader))
        if isinstance(event, events.CardPlayed | events.CardStolen) and event.card:
            cards.append(event.card)
        elif isinstance(event, events.PlayerStuck):
            cards += event.cards
    return cards, told


def _line(step: Step, event: events.Event, reader: Reader) -> str:
    text, asides = reader.say(event), ASIDES["fa" if reader.lang == "fa" else "en"]
    match event, step.move:
        case (events.CardPlayed(), nn.Play()) | (events.ChoiceMade(), _) if (
            step.by_stand_in
        ):
            return f"{text} {asides['stand_in']}"
        case events.CardStolen(card=nn.Card() as card), _:
            return f"{text} {asides['stolen'].format(reader.say(card))}"
        case events.HandShown(cards=[_, *_] as cards), _:
            return (
                f"{text} {asides['shown'].format(' · '.join(map(reader.say, cards)))}"
            )
        case events.TokensLost(reason="wrong_call"), nn.Play(call=call):
            number = str(call)
            if reader.lang == "fa":  # The isolate keeps a minus sign on the left.
                number = f"\u2066{call}\u2069".translate(PERSIAN_DIGITS)
            return f"{asides['call'].format(number)} {text}"
    return text
