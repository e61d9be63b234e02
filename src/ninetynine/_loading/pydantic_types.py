"""The format's types as pydantic's, with one named component for each definition."""

import functools
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, SerializationInfo
from pydantic_core import CoreSchema, SchemaSerializer, core_schema

from ninetynine._base.arguments import require
from ninetynine._engine.records import Record
from ninetynine._engine.seeing.views import view
from ninetynine._engine.values.moves import Choice, Move
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._json.api import to_dict
from ninetynine._json.layout import MAIN_TYPES, VERSION, needs_version
from ninetynine._json.schema import json_schema
from ninetynine._loading.values import from_dict
from ninetynine._rules.rules import PLAIN_OPTIONS, Rules, has_rulings

# What is given to the handler has pydantic's include and exclude applied to it.
Handler: TypeAlias = Callable[[object], object]
_writer = functools.partial(
    core_schema.wrap_serializer_function_ser_schema, schema=core_schema.any_schema()
)
_SHORT_FORM = "RuleFile"


def field_types() -> dict[str, object]:
    for cls in MAIN_TYPES:
        _teach_pydantic_to_write(cls)
    return {cls.__name__: Annotated[cls, _AsJson(cls)] for cls in MAIN_TYPES}


def _teach_pydantic_to_write(cls: type[Any]) -> None:
    """For a default, an example or ``serialize_as_any``, it asks the value's class."""

    def write(value: Any, handler: Handler, info: SerializationInfo) -> object:  # noqa: ANN401
        # It also asks when no member of a union fits, and secrets must not slip out.
        if cls in (State, Record) and not info.serialize_as_any:
            raise TypeError(f"a {cls.__name__} is written only in a field of its type")
        return _written(value, handler)

    cls.__pydantic_serializer__ = SchemaSerializer(
        core_schema.any_schema(serialization=_writer(write, info_arg=True))
    )
    if cls in (Rules, Move):  # These may be a field's default.
        cls.__get_pydantic_core_schema__ = classmethod(
            lambda kind, *given: _AsJson(kind).__get_pydantic_core_schema__(*given)
        )
        cls.__get_pydantic_json_schema__ = classmethod(
            lambda kind, *given: _AsJson(kind).__get_pydantic_json_schema__(*given)
        )


def _written(value: Any, handler: Handler) -> object:  # noqa: ANN401
    """Write a value. If any hand is held back, so is all that tells of it."""
    data: Any = to_dict(value)
    written: Any = handler(data)
    if isinstance(value, State) and written.get("hands") != data["hands"]:
        return handler(_for_a_spectator(value, data))
    if isinstance(value, Record):
        start = written.get("start", {})
        if start.get("hands") != data["start"]["hands"]:
            data["start"] = _for_a_spectator(value.start, data["start"])
            if has_rulings(value.start.rules):
                data["moves"] = [*map(_as_all_saw_it, value.moves)]
            return handler(data)
    return written


def _for_a_spectator(state: State, data: dict[str, object]) -> dict[str, object]:
    # The handler then takes out the hands that are held back.
    seen = to_dict(view(state, None)) | {"hands": data["hands"]}
    return {key: seen[key] for key in data if key in seen}


def _as_all_saw_it(move: Move) -> dict[str, object]:
    """Leave out rulings and secret options, which name hidden cards."""
    taken = move._details.taken if isinstance(move, Ruled) else None
    move = move.move if isinstance(move, Ruled) else move
    if isinstance(move, Ruling):
        move = Ruling(note=move.note)
    elif isinstance(move, Choice) and not (taken and taken.public):
        move = Choice(move.seat, move.action, label=move.label)
    return {key: each for key, each in to_dict(move).items() if key != "version"}


class _AsJson:
    def __init__(self, cls: type[Any]) -> None:
        self._cls = cls

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        # SerializeAsAny replaces the inner schema's writer, and leaves this one.
        return core_schema.definitions_schema(
            core_schema.no_info_plain_validator_function(self._read), []
        ) | {"serialization": _writer(self._write)}

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        reference = _reference(self._cls.__name__, handler)
        if self._cls is Rules and handler.mode == "validation":
            return {"anyOf": [reference, _reference(_SHORT_FORM, handler)]}
        return reference

    def _write(self, value: Any, handler: Handler) -> object:  # noqa: ANN401
        # Assigning to a field checks nothing, and a state must not pass for a view.
        require("the field's value", value, self._cls)
        return _written(value, handler)

    def _read(self, data: object) -> object:
        if isinstance(data, self._cls):
            return data
        # The schema lets a value leave out its version. Rules then have a short form.
        if (
            isinstance(data, dict)
            and needs_version(self._cls)
            and self._cls is not Rules
        ):
            data = {"version": VERSION} | data
        return from_dict(data, self._cls)


@functools.cache
def _definitions() -> Any:  # noqa: ANN401
    definitions: Any = json_schema()["$defs"]
    return definitions | {_SHORT_FORM: _short_form(definitions["Rules"]["properties"])}


def _short_form(options: dict[str, Any]) -> dict[str, object]:
    """Describe a rule file as JSON. Its keys have many spellings, so it stays open."""
    text = {"type": "string"}
    loose = {
        "effects": "object",
        "cards": "object",
        "milestones": "array",
        "without": "array",
    }
    return {
        "title": _SHORT_FORM,
        "description": "Rules as in a rule file: a preset, and what differs.",
        "type": "object",
        "properties": {
            "base": {
                "description": "The preset; by default, classic.",
                "type": "string",
            },
            **{key: options[key] for key in PLAIN_OPTIONS},
            "referee": {
                "description": options["referee"]["description"],
                "anyOf": [text, {"type": "array", "items": text}],
            },
            **{
                key: {"description": options[key]["description"], "type": kind}
                for key, kind in loose.items()
            },
        },
    }


def _reference(name: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """Have pydantic add one of our definitions to its own, and give its reference."""

    def define(_: CoreSchema, inner: GetJsonSchemaHandler) -> object:
        return _relinked(_definitions()[name], inner)

    named = core_schema.any_schema(
        ref=f"ninetynine.{name}", metadata={"pydantic_js_functions": [define]}
    )
    reference: dict[str, Any] = handler(core_schema.list_schema(named))["items"]
    return reference


def _relinked(schema: object, handler: GetJsonSchemaHandler) -> object:
    if isinstance(schema, list):
        return [_relinked(item, handler) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _relinked(value, handler) for key, value in schema.items()}
    if "$ref" in schema:
        copy |= _reference(schema["$ref"].rpartition("/")[2], handler)
    return copy
