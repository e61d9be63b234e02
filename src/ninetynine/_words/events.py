"""A sentence for each event. A secret field never reaches one."""

import functools
from typing import Any

from ninetynine._base.arguments import wrong_type
from ninetynine._base.fields import declared_fields, tag_of
from ninetynine._engine.seeing.secrecy import as_seen_by, is_secret
from ninetynine._engine.values import events
from ninetynine._engine.values.events import EVENT_TYPES, Event
from ninetynine._words.choices import tell_choice
from ninetynine._words.moves import tell_alternatives
from ninetynine._words.voice import Voice


def tell_event(voice: Voice, event: Event) -> str:
    if type(event) not in EVENT_TYPES:
        raise wrong_type("thing", "one of the library's events", event)
    if isinstance(event, events.RulingMade) and (event.note or event.rule):
        return voice.line(_tell_ruling(voice, event))
    if isinstance(event, events.ChoiceMade):
        return voice.line(_tell_choice_made(voice, event))
    if isinstance(event, events.PlayerJoined):  # The names at hand may not have theirs.
        name, tokens = voice.foreign(event.name), voice.tokens(event.tokens)
        return voice.line(voice.say("event.player_joined", name=name, tokens=tokens))
    values: dict[str, Any] = {}
    kind: type = type(event)
    for name in _public_fields(kind):
        if (value := getattr(event, name)) is not None:
            values |= _placeholders(voice, name, value)
    return voice.line(voice.say(f"event.{_key(event)}", **values))


@functools.cache
def _public_fields(kind: type) -> list[str]:
    return [field.name for field in declared_fields(kind) if not is_secret(field)]


def _tell_ruling(voice: Voice, event: events.RulingMade) -> str:
    note = event.note and voice.foreign(voice.own(event.note))
    if event.rule is None:
        return str(note)
    key = "event.rule_note" if note else "event.rule_applied"
    return voice.say(key, rule=voice.rule(event.rule), note=note or "")


def _tell_choice_made(voice: Voice, event: events.ChoiceMade) -> str:
    name = voice.name(event.seat)
    if event.rule is None:
        return voice.say("event.cannot_play", name=name)
    [public] = as_seen_by(None, [event])
    assert isinstance(public, events.ChoiceMade)
    choice = tell_choice(voice, public, short=False)
    return voice.say("event.choice_made", name=name, choice=choice)


def _key(event: Event) -> str:
    """Give an event's phrase: that of its kind, unless its fields call for another."""
    match event:
        case events.RoundStarted() if event.total:
            return "round_started_at"
        case events.CardPlayed() if event.target is not None:
            return "card_played_at"
        case events.DirectionReversed(direction):
            return f"reversed_{'clockwise' if direction > 0 else 'counterclockwise'}"
        case events.MilestoneReached():
            return "milestone_crossed" if event.crossed else "milestone_landed"
        case events.PlayerStuck() if event.cards:
            return "player_stuck_with"
        case events.HandReplaced(count=0 | 1):
            return "hand_left"
        case events.TokensLost(left=0):
            return "last_tokens_lost"
        case events.GameEnded(winners) if len(winners) != 1:
            return "game_shared"
    return tag_of(type(event))


def _placeholders(voice: Voice, field: str, value: Any) -> dict[str, object]:  # noqa: ANN401
    match field:
        case "seat" | "leader":
            return {"name": voice.name(value)}
        case "target":
            return {"target": voice.name(value)}
        case "winners" | "viewers" | "seats":
            return {"names": voice.listed(map(voice.name, value))}
        case "count" | "stock_size":
            return {"cards": voice.cards(value)}
        case "cards":
            return {"cards": voice.listed(map(voice.the_card, value)) or voice.cards(0)}
        case "key":
            return {"card": voice.the_key(value)}
        case "effects":
            return {"effects": tell_alternatives(voice, value)}
        case "counter":
            return {"counter": voice.counter(value)}
        case "amount":
            return {"tokens": voice.tokens(value)}
        case "reason":
            return {"reason": voice.say(f"reason.{value}")}
    return {field: value}
