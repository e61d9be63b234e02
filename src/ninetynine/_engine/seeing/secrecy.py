"""Taking out of events what a seat may not see. It fails closed."""

import functools
from collections.abc import Iterable
from types import NoneType
from typing import Literal, get_args, get_origin

from ninetynine._base.fields import Field, declared_fields, facts
from ninetynine._engine.values.events import EVENT_TYPES, Event
from ninetynine._rules.effects import Effect

_HARMLESS = (int, bool, NoneType, Effect, ...)


def could_hold_cards(kind: object) -> bool:
    """Tell whether a type is anything but numbers, switches, choices and effects."""
    if get_origin(kind) is Literal:
        return False
    parts = get_args(kind)
    return any(map(could_hold_cards, parts)) if parts else kind not in _HARMLESS


def is_secret(field: Field) -> bool:
    declared = facts(field)
    if declared.seen_by is not None:
        return True
    return not declared.is_shown and could_hold_cards(field.type)


def as_seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    seen = []
    for event in events:
        is_public = type(event) in _PUBLIC_KINDS
        seen.append(event if is_public else _without_secrets(event, seat))
    return tuple(seen)


def _without_secrets(event: Event, seat: int | None) -> Event:
    kind: type = type(event)
    audiences = _audiences(kind)
    if audiences is None:
        return Event()  # Nothing of it is declared.
    values = []
    for name, seen_by, unless in audiences:
        is_seen = seen_by is None or _is_named(seat, event, seen_by)
        is_seen = is_seen or (unless is not None and getattr(event, unless) is True)
        values.append(getattr(event, name) if is_seen else None)
    redacted: Event = kind(*values)
    return redacted


def _is_named(seat: int | None, event: Event, fields: tuple[str, ...]) -> bool:
    for name in fields:
        named = getattr(event, name)
        if seat in named if isinstance(named, tuple) else seat == named:
            return seat is not None  # A spectator is not an absent target.
    return False


@functools.cache
def _audiences(
    kind: type,
) -> list[tuple[str, tuple[str, ...] | None, str | None]] | None:
    """Give each field, with the fields that name who may see it, or None for all."""
    if "__attrs_attrs__" not in vars(kind):
        return None
    return [
        (
            field.name,
            (facts(field).seen_by or ()) if is_secret(field) else None,
            facts(field).unless,
        )
        for field in declared_fields(kind)
    ]


_PUBLIC_KINDS = {
    kind for kind in EVENT_TYPES if not any(map(is_secret, declared_fields(kind)))
}
