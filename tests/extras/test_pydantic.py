import asyncio
import json
from typing import Annotated, Any

import fastapi
import jsonschema
import pydantic
import pytest
from pydantic_core import PydanticSerializationError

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


SECRETS = {"seed", "stock", "hands"}


def response_of(app, path):
    sent = []

    async def send(message):
        sent.append(message)

    request = {"type": "http", "method": "GET", "path": path, "query_string": b""}
    asyncio.run(app(request | {"headers": []}, None, send))
    return json.loads(sent[1]["body"])


def test_a_route_can_exclude_and_include_fields():
    app, route = fastapi.FastAPI(), {"response_model": fields.State}
    app.get("/less", **route, response_model_exclude=SECRETS)(lambda: STATE)
    app.get("/only", **route, response_model_include={"total"})(lambda: STATE)
    assert response_of(app, "/less").keys() == nn.to_dict(STATE).keys() - SECRETS
    assert response_of(app, "/only") == {"total": 0}


@pytest.mark.parametrize("as_any", [False, True])
def test_exclude_and_include_reach_inside_a_models_fields(as_any):
    options = {
        "include": {"record": True, "moves": {"__all__": {"type"}}},
        "exclude": {"record": {"start": SECRETS}},
        "serialize_as_any": as_any,
    }
    for data in (
        VALUE.model_dump(**options),
        json.loads(VALUE.model_dump_json(**options)),
    ):
        assert data["moves"] == [{"type": "play"}, {"type": "draw"}]
        assert "total" in data["record"]["start"].keys() - SECRETS
        assert not data["record"]["start"].keys() & SECRETS


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize(
    "kind", [fields.View, fields.View | None, fields.View | int, Any]
)
def test_a_state_in_a_views_field_is_never_written(kind):
    model = pydantic.create_model("Reply", view=(kind, ...))(view=nn.view(STATE, 0))
    model.view = STATE
    for dump in model.model_dump, model.model_dump_json:
        with pytest.raises(PydanticSerializationError):
            dump()


@pytest.mark.filterwarnings("error")
def test_defaults_examples_and_serialize_as_any():
    class Request(pydantic.BaseModel):
        rules: fields.Rules = nn.presets.JAPAN
        move: fields.Move = pydantic.Field(examples=[nn.Play("KS")])

    for mode in "validation", "serialization":
        properties = Request.model_json_schema(mode=mode)["properties"]
        assert properties["rules"]["default"] == nn.to_dict(nn.presets.JAPAN)
        assert properties["move"]["examples"] == [nn.to_dict(nn.Play("KS"))]
    assert VALUE.model_dump_json(serialize_as_any=True) == VALUE.model_dump_json()
