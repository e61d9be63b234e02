import json
from typing import Annotated

import fastapi
import jsonschema
import pydantic
import pytest

import ninetynine as nn
from ninetynine import pydantic as fields

STATE = nn.new_game(3, rules=nn.presets.ONO_99, seed=0)


class Everything(pydantic.BaseModel):
    state: fields.State
    view: fields.View
    moves: list[fields.Move]
    event: fields.Event | None
    rules: fields.Rules
    record: fields.Record


VALUE = Everything(
    state=STATE,
    view=nn.view(STATE, 0),
    moves=[nn.Play("[7]"), nn.Draw(1)],
    event=STATE.events[0],
    rules=STATE.rules,
    record=nn.Record(STATE),
)


def test_a_model_holds_the_real_classes_and_writes_the_format():
    data = json.loads(VALUE.model_dump_json())
    assert data["view"] == nn.to_dict(nn.view(STATE, 0))
    assert Everything.model_validate_json(VALUE.model_dump_json()) == VALUE
    for mode in "validation", "serialization":
        jsonschema.validate(data, Everything.model_json_schema(mode=mode))


def test_a_version_may_be_left_out_as_the_schema_says():
    data = VALUE.model_dump()
    assert Everything.model_validate(data | {"state": data["record"]["start"]}) == VALUE


def test_a_fault_is_a_validation_error_that_names_the_place():
    with pytest.raises(
        pydantic.ValidationError, match=r"(?s)moves\.0.*expected a card"
    ):
        Everything(**dict(VALUE) | {"moves": [{"type": "play", "card": "1X"}]})


def test_openapi_has_one_named_component_for_each_type():
    app = fastapi.FastAPI()

    @app.post("/move")
    def move(move: Annotated[fields.Move, fastapi.Body()]) -> fields.View: ...

    @app.post("/all")
    def everything(body: Everything) -> Everything: ...

    document = app.openapi()
    names = {name for name in document["components"]["schemas"] if "Error" not in name}
    assert names == {*nn.json_schema()["$defs"], "Everything"}
    body = document["paths"]["/move"]["post"]["requestBody"]["content"]
    assert body["application/json"]["schema"]["$ref"] == "#/components/schemas/Move"
    assert "$defs" not in json.dumps(document)
