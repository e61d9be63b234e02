"""The format's types as pydantic's, with one named component for each definition."""

import functools
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from ninetynine._json.api import from_dict, to_dict
from ninetynine._json.layout import MAIN_TYPES, VERSION, needs_version
from ninetynine._json.schema import json_schema
from ninetynine._rules.rules import Rules


def field_types() -> dict[str, object]:
    return {cls.__name__: Annotated[cls, _AsJson(cls)] for cls in MAIN_TYPES}


class _AsJson:
    def __init__(self, cls: type[Any]) -> None:
        self._cls = cls

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self._read,
            serialization=core_schema.plain_serializer_function_ser_schema(to_dict),
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return _reference(self._cls.__name__, handler)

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
    return json_schema()["$defs"]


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
