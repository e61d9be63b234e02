"""JSON Schemas, made from the same declarations that the reader and writer use."""

import inspect
import re
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

from ninetynine._base.arguments import MAX_SAFE_INTEGER
from ninetynine._base.fields import Field, declared_fields, facts, key_in_json
from ninetynine._engine.records import MAX_TAG_LENGTH, MAX_TAGS
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.rulings import MAX_NOTE_LENGTH, STOCK, Source
from ninetynine._engine.values.seats import MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS
from ninetynine._engine.values.shuffle import MAX_GAME_SEED_LENGTH
from ninetynine._engine.values.state import MAX_COUNT, State
from ninetynine._json.layout import (
    KINDS,
    MAIN_TYPES,
    SEAT_AS_KEY,
    STORED_TYPES,
    TAGS,
    VERSION,
    needs_version,
    require_stored_type,
    required_keys,
    table_types,
)
from ninetynine._phrases import BASE
from ninetynine._rules.alternatives import MAX_ALTERNATIVES, UNPLAYABLE
from ninetynine._rules.card_grammar import MAX_CARD_NAME_LENGTH
from ninetynine._rules.cards import STANDARD_CARDS, Card
from ninetynine._rules.effects import WORDS, Effect
from ninetynine._rules.entries import KEYS
from ninetynine._rules.named_cards import MAX_COPIES, MAX_NAMES, NamedCards
from ninetynine._rules.ranks import SUITED_RANKS, Rank
from ninetynine._rules.referees import BUILT_IN_RULES, MAX_TEXT_LENGTH, OWN
from ninetynine._rules.rules import Rules

Schema: TypeAlias = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_PLAIN_TYPES = {bool: "boolean", str: "string", NoneType: "null"}
_NUMBER = "(0|[1-9][0-9]{0,3})"
_EFFECT = rf"([+=]{_NUMBER}|-[1-9][0-9]{{0,3}}|x2|x2/2)" + "".join(
    f"( {word} {_NUMBER})?" if facts(field).range else f"( {word})?"
    for word, field in WORDS.items()
)
# Patterns have no portable class of letters, so this only rules out other ASCII.
_CARD_NAME = rf"[^\x00-\x2a,./\x3a-\x5e`\x7b-\x7f]{{1,{MAX_CARD_NAME_LENGTH}}}"


# Each is a list of this type.
_BESIDE_THE_FIELDS: dict[type, dict[str, tuple[object, str]]] = {
    Rules: {
        "referee_lines": (str, "The line of each own rule in referee, in order."),
        "referee_omits": (tuple[str, ...], "What each own rule omits, in order."),
        "referee_cards": (
            tuple[tuple[str, str], ...],
            "What each own rule says that cards do, in order.",
        ),
    },
    View: {"omitted": (str, "What means nothing to players here, such as tokens.")},
}


def json_schema(cls: type[object] | None = None) -> dict[str, object]:
    """Give the JSON Schema (2020-12) of what :func:`to_json` writes for a class.

    With no class, give one schema whose ``$defs`` hold every type once, for code
    generators. ``version`` is optional there, since a value inside another has none.

    A schema checks the shape alone; :func:`from_json` also refuses impossible games.

    >>> nn.json_schema(nn.Forfeit)["required"]
    ['type', 'seat']
    >>> nn.json_schema()["$defs"]["Forfeit"]["properties"]["seat"]["description"]
    'Who gives up.'
    """
    if cls is None:
        builder = _Builder(versions_inside=True)
        root = {
            "title": "NinetyNine",
            "description": "Any value that ninetynine writes as JSON.",
            "anyOf": [builder.of_type(each) for each in MAIN_TYPES],
        }
        return {"$schema": _DIALECT, **root, "$defs": builder.definitions}
    require_stored_type(cls)
    builder = _Builder(versions_inside=False)
    shapes = [builder.object(kind, has_version=True) for kind in KINDS.get(cls, [cls])]
    if needs_version(cls):
        shapes[0]["required"].insert(0, "version")
    root = {"title": cls.__name__, "oneOf": shapes} if cls in KINDS else shapes[0]
    return {"$schema": _DIALECT, **root, "$defs": builder.definitions}


class _Builder:
    def __init__(self, *, versions_inside: bool) -> None:
        self.definitions: Schema = {}
        self._versions_inside = versions_inside

    def of_type(self, kind: Any, numbers: Schema | None = None) -> Schema:  # noqa: ANN401
        """Give a type's schema, with ``numbers`` for any integer in it."""
        origin, arguments = get_origin(kind), get_args(kind)
        if types := table_types(kind):
            key = {int: SEAT_AS_KEY, Source: f"({SEAT_AS_KEY}|{STOCK})"}.get(types[0])
            keys = {"propertyNames": _text(key)} if key else {}
            values = self.of_type(types[1])
            return {"type": "object", "additionalProperties": values, **keys}
        if kind == tuple[Effect, ...]:
            return self._alternatives("What the card does.")
        if origin is tuple:
            return _list_of(self.of_type(arguments[0], numbers))
        if origin in (Union, UnionType):
            return {"anyOf": [self.of_type(each, numbers) for each in arguments]}
        if origin is Literal:
            return {"type": "string", "enum": list(arguments)}
        if kind is int:
            return numbers or _integer(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER)
        if kind in _PLAIN_TYPES:
            return {"type": _PLAIN_TYPES[kind]}
        if kind.__name__ not in self.definitions:
            self.definitions[kind.__name__] = self._definition(kind)
        return {"$ref": f"#/$defs/{kind.__name__}"}

    def object(self, cls: type, *, has_version: bool) -> Schema:
        properties: Schema = {}
        if has_version:
            properties["version"] = {
                "description": "The format's version, on the outermost object only.",
                "type": "integer",
                "enum": list(range(1, VERSION + 1)),
            }
        if cls in TAGS:
            about = (
                f"Which kind of {'move' if issubclass(cls, Move) else 'event'} it is."
            )
            properties["type"] = {"description": about, "const": TAGS[cls]}
        descriptions = _attributes(State) | _attributes(cls)  # A view shares State's.
        if cls is Rules:
            descriptions |= BASE["help"]
        for field in declared_fields(cls):
            about = descriptions.get(field.name, "For the library's own use.")
            properties[key_in_json(field)] = _described(about, self._field(field))
        for key, (kind, about) in _BESIDE_THE_FIELDS.get(cls, {}).items():
            properties[key] = _described(about, _list_of(self.of_type(kind)))
        return _heading(cls) | _closed_object(properties, required_keys(cls))

    def _definition(self, cls: type) -> Schema:
        if cls is Card:
            standard = {"type": "string", "enum": list(STANDARD_CARDS)}
            return _heading(cls) | {"anyOf": [standard, _text(rf"\[{_CARD_NAME}\]")]}
        if cls is Effect:
            return _heading(cls) | _text(_EFFECT)
        if cls in KINDS:
            return _heading(cls) | {"oneOf": [*map(self.of_type, KINDS[cls])]}
        has_version = self._versions_inside and cls in STORED_TYPES
        return self.object(cls, has_version=has_version)

    def _field(self, field: Field) -> Schema:
        """Give a field's schema, from what it holds where its type does not say."""
        if field.type == ChoiceOption:
            card = _closed_object({"card": self.of_type(Card)}, ["card"])
            kinds = str, int, tuple[Card, ...], NoneType
            return {"anyOf": [*map(self.of_type, kinds), card]}
        if field.type == NamedCards:
            return self._named_cards()
        match facts(field).holds:
            case "direction":
                return {"type": "integer", "enum": [1, -1]}
            case "note":
                text = {"type": "string", "minLength": 1, "maxLength": MAX_NOTE_LENGTH}
                return {"anyOf": [text, {"type": "null"}]}
            case "seed":
                return {"type": "string", "maxLength": MAX_GAME_SEED_LENGTH}
            case "rules":
                own = _text(f"{OWN}.{{1,{MAX_TEXT_LENGTH}}}")
                return _list_of(
                    {"anyOf": [{"type": "string", "enum": [*BUILT_IN_RULES]}, own]}
                )
            case "names":
                return _names()
            case "ranks":
                keys = [key for key in KEYS if key != Rank.JOKER]
                return _list_of({"type": "string", "enum": keys})
            case "entries":
                entries = {key: self._alternatives(f"For {key}.") for key in KEYS}
                return _closed_object(entries, [*map(str, SUITED_RANKS)])
            case "tags":
                text = {"type": "string", "maxLength": MAX_TAG_LENGTH}
                names = {"maxProperties": MAX_TAGS, "propertyNames": text}
                return {"type": "object", "additionalProperties": text, **names}
            case "count":
                return self.of_type(field.type, _integer(0, MAX_COUNT))
            case "seats":
                return self.of_type(field.type, _integer(0, MAX_PLAYERS - 1))
        limits = facts(field).range
        return self.of_type(field.type, limits and _integer(*limits))

    def _alternatives(self, about: str) -> Schema:
        more = f"( or {_EFFECT}){{0,{MAX_ALTERNATIVES - 1}}}"
        self.definitions["Alternatives"] = {
            "title": "Alternatives",
            "description": f"A card's effects joined by 'or', or '{UNPLAYABLE}'.",
            **_text(f"({UNPLAYABLE}|{_EFFECT}{more})"),
        }
        return _described(about, {"$ref": "#/$defs/Alternatives"})

    def _named_cards(self) -> Schema:
        entry = {
            "count": {"description": "How many copies.", **_integer(1, MAX_COPIES)},
            "effect": self._alternatives("What the card does."),
        }
        return {
            "type": "object",
            "maxProperties": MAX_NAMES,
            "propertyNames": _text(_CARD_NAME),
            "additionalProperties": _closed_object(entry, list(entry)),
        }


def _described(about: str, schema: Schema) -> Schema:
    # Generators take a reference with anything beside it for a new type.
    return {
        "description": about,
        **({"allOf": [schema]} if "$ref" in schema else schema),
    }


def _list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _integer(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _text(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^{pattern}$"}


def _closed_object(properties: Schema, required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _names() -> Schema:
    return {
        "type": "array",
        "items": {"type": "string", "minLength": 1, "maxLength": MAX_NAME_LENGTH},
        "minItems": MIN_PLAYERS,
        "maxItems": MAX_PLAYERS,
        "uniqueItems": True,
    }


def _heading(cls: type) -> Schema:
    summary = (inspect.getdoc(cls) or cls.__name__).partition("\n\n")[0]
    return {"title": cls.__name__, "description": _plain(summary)}


def _attributes(cls: type) -> dict[str, str]:
    """Give each field's description, from the class's docstring."""
    section = (inspect.getdoc(cls) or "").partition("Attributes:\n")[2]
    entries = re.findall(r"(?m)^ {4}(\w+) \(.*?\): (.*(?:\n {8}.*)*)", section)
    return {name: _plain(text) for name, text in entries}


def _plain(text: str) -> str:
    text = re.sub(r":\w+:|`", "", text.replace("``None``", "null"))
    return " ".join(text.split())
