"""From values to plain data, noting the lowest format version that can hold them."""

import functools
from collections.abc import Callable
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, quote
from ninetynine._base.errors import FormatError
from ninetynine._base.fields import (
    Field,
    declared_fields,
    default_of,
    facts,
    key_in_json,
    version_of,
)
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.shuffle import MAX_SEED_LENGTH
from ninetynine._json.layout import KINDS, TAGS, is_left_out_by_default, table_types
from ninetynine._rules.alternatives import FEW_ALTERNATIVES, notation
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.named_cards import NamedCards
from ninetynine._rules.referees import Rule
from ninetynine._rules.rules import OPTIONS, Rules

# A writer adds to the set each version that something in its value needs.
Versions: TypeAlias = set[int]
Writer: TypeAlias = Callable[[Any, Versions], Any]

_text = attrgetter("_text")
_NAMED_CARDS = facts(OPTIONS["cards"]).since


def write(value: object) -> dict[str, object]:
    versions = {1}
    data = _write_kind(value, versions)
    return {"version": max(versions), **data}


def _write_kind(value: Any, versions: Versions) -> dict[str, object]:  # noqa: ANN401
    data: dict[str, object] = _writer(value.__class__)(value, versions)
    return data


def _write_int(number: int, versions: Versions) -> int:
    if not -MAX_SAFE_INTEGER <= number <= MAX_SAFE_INTEGER:
        raise FormatError(f"{quote(number)} is too large for JavaScript to read")
    return number


def _write_ints(numbers: tuple[int, ...], versions: Versions) -> list[int]:
    if numbers:
        _write_int(max(numbers, key=abs), versions)
    return [*numbers]


def _write_as_it_is(value: object, versions: Versions) -> object:
    return value


def _write_seed(seed: str, versions: Versions) -> str:
    if len(seed) > MAX_SEED_LENGTH:
        versions.add(3)
    return seed


def _write_card(card: Card, versions: Versions) -> str:
    if card.name:
        versions.add(_NAMED_CARDS)
    return card._text


def _write_cards(cards: tuple[Card, ...], versions: Versions) -> list[str]:
    texts = list(map(_text, cards))
    if "[" in "".join(texts):
        versions.add(_NAMED_CARDS)
    return texts


def _write_option(option: ChoiceOption, versions: Versions) -> object:
    if isinstance(option, Card):
        return {"card": option._text}  # Alone, it could not be told from text.
    return _write_cards(option, versions) if isinstance(option, tuple) else option


def _write_effect(effect: Effect, versions: Versions) -> str:
    versions.add(effect._version)
    return effect._text


def _write_alternatives(effects: tuple[Effect, ...], versions: Versions) -> str:
    versions.update(effect._version for effect in effects)
    if not 1 <= len(effects) <= FEW_ALTERNATIVES:
        versions.add(2)  # It brought ranges and unplayable cards.
    return notation(effects)


def _write_named_cards(cards: NamedCards, versions: Versions) -> dict[str, object]:
    return {
        name: {"count": count, "effect": _write_alternatives(effects, versions)}
        for name, count, effects in cards
    }


def _write_rules(rules: Rules, versions: Versions) -> dict[str, object]:
    shared, version = _written_rules(rules)
    versions.add(version)
    # The caller may change what it gets, so no table or list is shared.
    data = shared | {
        "effects": dict(shared["effects"]),
        "milestones": [dict(milestone) for milestone in shared["milestones"]],
    }
    if rules.cards:
        data["cards"] = {name: dict(entry) for name, entry in shared["cards"].items()}
    if rules.without:
        data["without"] = list(rules.without)
    if rules.referee:
        data["referee"] = [*shared["referee"]]
        # Equal rules can differ in these, so they are not shared.
        if own := [each for each in rules.referee if each.is_own]:
            data["referee_lines"] = [each.line for each in own]
        if any(each._omit for each in own):
            data["referee_omits"] = [[*each._omit] for each in own]
        if any(each._cards for each in own):
            data["referee_cards"] = [dict(each._cards) for each in own]
        if any(each._omit or each._cards for each in own):
            versions.add(5)
    return data


def _write_view(view: View, versions: Versions) -> dict[str, object]:
    data: dict[str, Any] = _object_writer(View)(view, versions)
    seen = set()
    for choice in data.get("choices", ()):
        if choice["action"] in seen:
            choice.pop("line", None)  # An action may have hundreds of options.
        seen.add(choice["action"])
    if view.rules.referee and view.omitted:
        versions.add(5)
        data["omitted"] = [*view.omitted]
    return data


@functools.lru_cache(maxsize=8)
def _written_rules(rules: Rules) -> tuple[dict[str, Any], int]:
    """Write rules once, as every state and view of a table has the same."""
    versions = {1}
    return _object_writer(Rules)(rules, versions), max(versions)


_WRITERS: dict[object, Writer] = {
    int: _write_int,
    tuple[int, ...]: _write_ints,
    tuple[str, ...]: lambda texts, versions: [*texts],
    Card: _write_card,
    tuple[Card, ...]: _write_cards,
    Effect: _write_effect,
    tuple[Effect, ...]: _write_alternatives,
    NamedCards: _write_named_cards,
    Rules: _write_rules,
    View: _write_view,
    ChoiceOption: _write_option,
    Rule: lambda rule, versions: str(rule),
    **dict.fromkeys(KINDS, _write_kind),
}


@functools.cache
def _writer(kind: Any) -> Writer:  # noqa: ANN401
    if kind in _WRITERS:
        return _WRITERS[kind]
    if types := table_types(kind):
        write_value = _writer(types[1])
        return lambda pairs, versions: {
            str(key): write_value(value, versions) for key, value in pairs
        }
    if get_origin(kind) is tuple:
        write_item = _writer(get_args(kind)[0])
        return lambda items, versions: [write_item(item, versions) for item in items]
    if get_origin(kind) in (Union, UnionType):
        if NoneType not in get_args(kind):
            return _write_kind
        write_inner = _writer(get_args(kind)[0])  # The other is None.
        return lambda value, versions: (
            None if value is None else write_inner(value, versions)
        )
    is_object = isinstance(kind, type) and attrs.has(kind)
    return _object_writer(kind) if is_object else _write_as_it_is


@functools.cache
def _object_writer(cls: type) -> Writer:
    tag, since = TAGS.get(cls), getattr(cls, "_since", 1)
    fields = [
        (
            f.name,
            key_in_json(f),
            _field_writer(f),
            f if is_left_out_by_default(cls, f) else None,
        )
        for f in declared_fields(cls)
    ]

    def write_object(value: object, versions: Versions) -> dict[str, object]:
        versions.add(since)
        data: dict[str, object] = {"type": tag} if tag else {}
        for name, key, write_field, optional in fields:
            item = getattr(value, name)
            # Most fields are small numbers, which need no call to check them.
            if write_field is _write_int and not optional and 0 <= item < 2**30:
                data[key] = item
            elif optional is None or item != default_of(optional, value):
                data[key] = write_field(item, versions)
        return data

    return write_object


def _field_writer(field: Field) -> Writer:
    if field.name == "seed":
        return _write_seed
    kind: Any = field.type
    write_value, declared = _writer(kind), facts(field)
    if declared.since == 1 and not declared.later_values:
        return write_value

    def write_field(value: object, versions: Versions) -> object:
        versions.add(version_of(field, value))
        return write_value(value, versions)

    return write_field
