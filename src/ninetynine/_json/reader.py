"""From plain data to values: strictly, and naming the place of a fault."""

import functools
import marshal
import re
from collections.abc import Callable, Collection
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, int_if_whole, quote
from ninetynine._base.errors import FormatError, NinetyNineError
from ninetynine._base.fields import declared_fields, key_in_json
from ninetynine._base.problems import at, message_of, problem
from ninetynine._base.spelling import suggest, unknown
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.options import ChoiceOption, as_option
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.rulings import STOCK
from ninetynine._json.layout import KINDS, SEAT_AS_KEY, TAGS, required_keys, table_types
from ninetynine._rules.alternatives import UNPLAYABLE
from ninetynine._rules.cards import STANDARD_CARDS, Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import KEYS
from ninetynine._rules.named_cards import NamedCards
from ninetynine._rules.ranks import SUITED_RANKS
from ninetynine._rules.referees import KEPT_WITHOUT_CODE, Rule
from ninetynine._rules.rules import Rules, read_with_kept

T = TypeVar("T")
Reader: TypeAlias = Callable[[Any], Any]

_LARGEST_RULES_KEPT = 4_096  # In bytes. Every preset fits.


class _MisreadError(Exception):
    """A fault on its way out, gathering its path."""

    def __init__(self, message: str) -> None:
        self.message = message
        self.path = ""


def read(data: object, cls: type[T]) -> T:
    try:
        value: T = _reader(cls)(data)  # type: ignore[arg-type]
    except _MisreadError as error:
        raise FormatError(at(error.path.lstrip("."), error.message)) from None
    return value


def _expected(what: str, data: object) -> _MisreadError:
    return _MisreadError(problem("expected", expected=what, value=quote(data)))


def _inside(step: str, read_value: Callable[[Any], T], data: object) -> T:
    try:
        return read_value(data)
    except _MisreadError as error:
        error.path = step + error.path
        raise


def _as_object(data: object) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise _expected(problem("object"), data)
    return data


def _read_int(data: object) -> int:
    if type(data) is int and -MAX_SAFE_INTEGER <= data <= MAX_SAFE_INTEGER:
        return data
    data = int_if_whole(data)
    if type(data) is not int:
        raise _expected(problem("whole_number"), data)
    if abs(data) > MAX_SAFE_INTEGER:
        raise _expected(problem("safe_number"), data)
    return data


def _read_text(data: object) -> str:
    if not isinstance(data, str):
        raise _expected(problem("text"), data)
    return str.__str__(data)


def _read_bool(data: object) -> bool:
    if not isinstance(data, bool):
        raise _expected(problem("switch"), data)
    return data


def _read_card(data: object) -> Card:
    if isinstance(data, str) and data in STANDARD_CARDS:
        return STANDARD_CARDS[data]
    try:
        card = Card.parse(data) if isinstance(data, str) else None
    except FormatError:
        card = None
    if card is None or str(card) != data:
        raise _expected("a card such as '10H'", data)
    return card


def _read_cards(data: object) -> tuple[Card, ...]:
    if isinstance(data, list):
        try:
            return tuple(map(STANDARD_CARDS.__getitem__, data))
        except (KeyError, TypeError):
            pass  # A named card, or a fault to be found one card at a time.
    return _read_list(_read_card, data)


def _read_effect(data: object) -> Effect:
    if not isinstance(data, str):
        raise _expected(problem("effect_like"), data)
    try:
        effect = Effect.parse(data)
    except FormatError as error:
        raise _MisreadError(message_of(error)) from None
    if str(effect) != data:
        raise _expected(problem("exact_notation", effect=quote(str(effect))), data)
    return effect


def _read_alternatives(data: object) -> tuple[Effect, ...]:
    if not isinstance(data, str):
        raise _expected(problem("effect_like"), data)
    return () if data == UNPLAYABLE else tuple(map(_read_effect, data.split(" or ")))


def _read_entries(data: object) -> dict[str, object]:
    # No rank may be left to a default: a save holds its full rules.
    entries = _with_keys(data, [*map(str, SUITED_RANKS)], known=KEYS)
    return {k: _inside(f".{k}", _read_alternatives, v) for k, v in entries.items()}


def _read_named_cards(data: object) -> dict[object, object]:
    return {
        name: _inside(f"[{quote(name)}]", _read_named_card, entry)
        for name, entry in _as_object(data).items()
    }


def _read_named_card(data: object) -> dict[str, object]:
    entry = _with_keys(data, ["count", "effect"], known=["count", "effect"])
    return {
        "count": _inside(".count", _read_int, entry["count"]),
        "effect": _inside(".effect", _read_alternatives, entry["effect"]),
    }


def _read_rules(data: Any) -> Rules:  # noqa: ANN401
    """Read each table's rules once, as they are most of the work in a state."""
    if isinstance(data, dict) and not data.keys().isdisjoint(KEPT_WITHOUT_CODE):
        try:
            return read_with_kept(data, _read_rules)
        except (NinetyNineError, TypeError) as error:
            raise _MisreadError(message_of(error)) from None
    try:
        # Unlike the data itself, these bytes can be hashed and tell True from 1.
        key = marshal.dumps(data, 2)
    except ValueError:
        key = b""
    if 0 < len(key) <= _LARGEST_RULES_KEPT:
        return _kept_rules(key)
    rules: Rules = _object_reader(Rules)(data)
    return rules


@functools.lru_cache(maxsize=32)
def _kept_rules(key: bytes) -> Rules:
    rules: Rules = _object_reader(Rules)(marshal.loads(key))
    # The equal rules that are already in use, which later look-ups know by identity.
    # With a referee they would bring another table's code.
    return rules if rules.referee else playbook_for(rules).rules


def _with_keys(
    data: object, required: Collection[str], known: Collection[str]
) -> dict[str, Any]:
    data = _as_object(data)
    for key in data:
        if key not in known:
            if not isinstance(key, str):
                raise _MisreadError(problem("unknown_key", word=quote(key)))
            raise _MisreadError(unknown("key", key, known))
    for key in required:
        if key not in data:
            raise _MisreadError(problem("missing_key", word=quote(key), key=key))
    return data


def _read_list(read_item: Callable[[Any], T], data: object) -> tuple[T, ...]:
    if not isinstance(data, list):
        raise _expected(problem("list"), data)
    items: list[T] = []
    try:
        for item in data:
            items.append(read_item(item))
    except _MisreadError as error:
        error.path = f"[{len(items)}]{error.path}"
        raise
    return tuple(items)


def _read_view(data: object) -> View:
    """Give each choice its action's line, which is written only on the first."""
    fields = dict(_as_object(data))
    # The rules tell what is omitted. The list is for clients in other languages.
    _inside(".omitted", _reader(tuple[str, ...]), fields.pop("omitted", []))
    view: View = _object_reader(View)(fields)
    if lines := {each.action: each.line for each in view.choices if each.line}:
        choices = (attrs.evolve(c, line=lines.get(c.action)) for c in view.choices)
        return attrs.evolve(view, choices=tuple(choices))
    return view


def _read_table(key_type: object, read_value: Reader, data: object) -> tuple[Any, ...]:
    read_key = _read_text if key_type is str else _read_seat
    pairs = [
        (
            key if key == STOCK and key_type is not int else read_key(key),
            _inside(f"[{quote(key)}]", read_value, value),
        )
        for key, value in _as_object(data).items()
    ]
    return tuple(sorted(pairs, key=lambda pair: (isinstance(pair[0], str), pair[0])))


def _read_option(data: object) -> ChoiceOption:
    if isinstance(data, dict):
        return _inside(
            ".card", _read_card, _with_keys(data, ["card"], ["card"])["card"]
        )
    try:
        return as_option(
            _read_cards(data) if isinstance(data, list) else int_if_whole(data)
        )
    except (NinetyNineError, TypeError) as error:
        raise _MisreadError(message_of(error)) from None


def _read_seat(key: object) -> int:
    if not (isinstance(key, str) and re.fullmatch(SEAT_AS_KEY, key)):
        raise _expected("a seat's number as the key", key)
    return int(key)


def _read_choice(choices: tuple[str, ...], data: object) -> object:
    if data not in choices:
        raise _expected(problem("one_of", words=", ".join(choices)), data)
    return data


def _read_kind(kinds: dict[str, type], data: object) -> object:
    data = _as_object(data)
    if "type" not in data:
        raise _MisreadError("the key 'type' is missing")
    tag = data["type"]
    if not isinstance(tag, str) or tag not in kinds:
        raise _MisreadError(f"unknown type {quote(tag)}; {suggest(quote(tag), kinds)}")
    return _object_reader(kinds[tag])(data)


_READERS: dict[object, Reader] = {
    int: _read_int,
    str: _read_text,
    bool: _read_bool,
    Card: _read_card,
    tuple[Card, ...]: _read_cards,
    Effect: _read_effect,
    tuple[Effect, ...]: _read_alternatives,
    NamedCards: _read_named_cards,
    Rules: _read_rules,
    View: _read_view,
    Rule: _read_text,
    ChoiceOption: _read_option,
}


@functools.cache
def _reader(kind: Any) -> Reader:  # noqa: ANN401
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _READERS:
        return _READERS[kind]
    if kind in KINDS:
        return functools.partial(_read_kind, {TAGS[cls]: cls for cls in KINDS[kind]})
    if types := table_types(kind):
        return functools.partial(_read_table, types[0], _reader(types[1]))
    if origin is tuple:
        return functools.partial(_read_list, _reader(arguments[0]))
    if origin is Literal:
        return functools.partial(_read_choice, arguments)
    if origin in (Union, UnionType) and NoneType not in arguments:
        return functools.partial(_read_kind, {TAGS[cls]: cls for cls in arguments})
    if origin in (Union, UnionType):
        read_inner = _reader(arguments[0])  # The other is None.
        return lambda data: None if data is None else read_inner(data)
    return _object_reader(kind)


@functools.cache
def _object_reader(cls: type) -> Reader:
    types: dict[str, Any] = {
        key_in_json(field): field.type for field in declared_fields(cls)
    }
    readers = {name: _reader(kind) for name, kind in types.items()}
    if cls is Rules:
        readers["effects"] = _read_entries
    required, tag = required_keys(cls), TAGS.get(cls)
    needed, known = set(required), dict.fromkeys([*required, *readers])

    def read_object(data: object) -> object:
        if tag and isinstance(data, dict) and data.get("type", tag) != tag:
            raise _expected(f"the type {tag!r}", data["type"])
        if not (type(data) is dict and needed <= data.keys() <= known.keys()):
            data = _with_keys(data, required, known)
        values = {}
        try:
            for name, read_field in readers.items():
                if name in data:
                    values[name] = read_field(data[name])
        except _MisreadError as error:
            error.path = f".{name}{error.path}"
            raise
        try:
            return cls(**values)
        except (NinetyNineError, TypeError) as error:
            raise _MisreadError(message_of(error)) from None

    return read_object
