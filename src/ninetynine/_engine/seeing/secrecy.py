"""Taking out of events what a seat may not see. It fails closed."""

from collections.abc import Callable, Iterable
from types import NoneType
from typing import Literal, TypeAlias, get_args, get_origin

from ninetynine._base.fields import Field, declared_fields, facts
from ninetynine._engine.values.events import EVENT_TYPES, Event
from ninetynine._engine.values.twins import compiled, quick
from ninetynine._rules.effects import Effect

Redactor: TypeAlias = Callable[[Event, int | None], Event]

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
        kind = type(event)
        redact = _OURS[kind] if kind in _OURS else _redactor(kind)
        seen.append(redact(event, seat) if redact else event)
    return tuple(seen)


def _redactor(kind: type) -> Redactor | None:
    """Give the function that blanks a kind's secrets, or ``None`` if it has none."""
    if "__attrs_attrs__" not in vars(kind):
        return lambda event, seat: Event()  # Nothing of it is declared.
    fields = declared_fields(kind)
    if not any(map(is_secret, fields)):
        return None
    values = ", ".join(f"{field.alias}={_as_seen(field)}" for field in fields)
    redact: Redactor = compiled(
        "event, seat",
        [f"return make({values})"],
        make=quick(kind) if kind in EVENT_TYPES else kind,
    )
    return redact


def _as_seen(field: Field) -> str:
    if not is_secret(field):
        return f"event.{field.name}"
    seats = "".join(f"event.{name}, " for name in facts(field).seen_by or ())
    return f"event.{field.name} if seat is not None and seat in ({seats}) else None"


_OURS = {kind: _redactor(kind) for kind in EVENT_TYPES}
