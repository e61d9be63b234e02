"""JSON Schemas, made from the same fields that the reader and the writer use."""

from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

from ninetynine._base.arguments import MAX_SAFE_INTEGER
from ninetynine._engine.moves import Move
from ninetynine._engine.names import MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS
from ninetynine._engine.shuffle import MAX_SEED_LENGTH
from ninetynine._json.layout import (
    CARDS,
    KINDS,
    TAGS,
    VERSION,
    require_stored_type,
    required_keys,
    stored_fields,
)
from ninetynine._rules.cards import SUITED_RANKS, Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import KEYS, MAX_ALTERNATIVES
from ninetynine._rules.milestones import MILESTONE_RANGES, Milestone
from ninetynine._rules.rules import RANGES, Rules

Schema: TypeAlias = dict[str, Any]

_EFFECT = r"(\+0|=0|[-+=][1-9][0-9]{0,3}|x2|x2/2)( reverse)?( skip| target)?"
_RANGES = {Rules: RANGES, Milestone: MILESTONE_RANGES}


def json_schema(cls: type[object]) -> dict[str, object]:
    """Give the JSON Schema (2020-12) of what :func:`to_json` writes for a class.

    A schema checks the shape alone; :func:`from_json` also refuses impossible games.

    >>> nn.json_schema(nn.Forfeit)["required"]
    ['type', 'seat']
    """
    require_stored_type(cls)
    definitions: Schema = {}
    shapes = [_object(kind, definitions) for kind in KINDS.get(cls, [cls])]
    for shape in shapes:
        shape["properties"] = {"version": {"const": VERSION}} | shape["properties"]
        if not issubclass(cls, Move):
            shape["required"].insert(0, "version")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **({"title": cls.__name__, "oneOf": shapes} if cls in KINDS else shapes[0]),
        "$defs": definitions,
    }


def _object(cls: type, definitions: Schema) -> Schema:
    properties: Schema = {"type": {"const": TAGS[cls]}} if cls in TAGS else {}
    for field in stored_fields(cls):
        special = _special_field(cls, field.name)
        properties[field.name] = special or _of_type(field.type, definitions)
    return {
        "title": cls.__name__,
        "type": "object",
        "properties": properties,
        "required": required_keys(cls),
        "additionalProperties": False,
    }


def _integer(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _special_field(cls: type, name: str) -> Schema | None:
    """Give a field's schema where its type does not say enough."""
    if name in _RANGES.get(cls, ()):
        return _integer(*_RANGES[cls][name])
    match name:
        case "direction":
            return {"type": "integer", "enum": [1, -1]}
        case "seed":
            return {"type": "string", "maxLength": MAX_SEED_LENGTH}
        case "names":
            return {
                "type": "array",
                "items": {
                    "type": "string",
                    "minLength": 1,
                    "maxLength": MAX_NAME_LENGTH,
                },
                "minItems": MIN_PLAYERS,
                "maxItems": MAX_PLAYERS,
                "uniqueItems": True,
            }
        case "effects":
            pattern = f"^{_EFFECT}( or {_EFFECT}){{0,{MAX_ALTERNATIVES - 1}}}$"
            return {
                "type": "object",
                "propertyNames": {"enum": list(KEYS)},
                "additionalProperties": {"type": "string", "pattern": pattern},
                "required": [str(rank) for rank in SUITED_RANKS],
            }
    return None


def _of_type(cls: object, definitions: Schema) -> Schema:
    origin, arguments = get_origin(cls), get_args(cls)
    if origin is tuple:
        return {"type": "array", "items": _of_type(arguments[0], definitions)}
    if origin in (Union, UnionType):
        return {"anyOf": [_of_type(each, definitions) for each in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    assert isinstance(cls, type)
    if cls is int:
        return _integer(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER)
    if cls in (bool, NoneType):
        return {"type": "boolean" if cls is bool else "null"}
    if cls.__name__ not in definitions:
        definitions[cls.__name__] = _definition(cls, definitions)
    return {"$ref": f"#/$defs/{cls.__name__}"}


def _definition(cls: type, definitions: Schema) -> Schema:
    if cls is Card:
        return {"enum": list(CARDS)}
    if cls is Effect:
        return {"type": "string", "pattern": f"^{_EFFECT}$"}
    if cls in KINDS:
        return {"oneOf": [_of_type(kind, definitions) for kind in KINDS[cls]]}
    return _object(cls, definitions)
