import asyncio
import json
from typing import Annotated, Any

import fastapi
import jsonschema
import pydantic
import pytest
from pydantic import TypeAdapter, create_model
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
    # A model that holds rules takes their short form, and never gives it.
    ours = {"Everything-Input", "Everything-Output", "RuleFile"}
    assert names == {*nn.json_schema()["$defs"], *ours}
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
    assert response_of(app, "/less").keys() == nn.to_dict(STATE).keys() - {
        *SECRETS,
        "shuffles",
    }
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
        assert "total" in data["record"]["start"].keys() - {*SECRETS, "shuffles"}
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


@pytest.mark.parametrize(
    "held_back", [{"hands"}, {"seed", "stock", "hands"}, {"hands": {0, 1, 2}}]
)
def test_holding_the_hands_back_holds_back_all_that_tells_of_them(held_back):
    start = nn.new_game(3, referee="pass_a_card", seed="hush")
    record = nn.Record(start, nn.view(start, 0).choices[:1])
    values = [(fields.State, state, held_back) for state in nn.replay(record)]
    for kind, value, exclude in *values, (fields.Record, record, {"start": held_back}):
        adapter = TypeAdapter(kind)
        for text in (
            adapter.dump_json(value, exclude=exclude).decode(),
            json.dumps(adapter.dump_python(value, exclude=exclude)),
        ):
            assert '"total"' in text
            assert "hush" not in text
            assert not [card for card in start.rules.deck if f'"{card}"' in text]


@pytest.mark.parametrize(
    "data",
    [
        {"tokens": 5},
        {"base": "zeus", "referee": ["knock"]},
        {"referee": "knock"},
        {"effects": {"K": 10}},
        nn.to_dict(nn.Rules()),
    ],
)
def test_the_schema_of_a_rules_field_takes_what_the_field_takes(data):
    adapter = TypeAdapter(fields.Rules)
    assert isinstance(adapter.validate_python(data), nn.Rules)
    jsonschema.validate(data, adapter.json_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data | {"tokens": []}, adapter.json_schema())


@pytest.mark.parametrize(
    "move",
    [
        nn.Play("KS"),
        nn.referee.Ruling(total=5),
        nn.referee.Ruled(nn.Draw(0), []),
        nn.referee.Choice(0, "a"),
    ],
    ids=str,
)
def test_a_field_of_one_kind_of_move_has_a_schema(move):
    model = create_model("Sent", move=(type(move), ...))
    jsonschema.validate(model(move=move).model_dump(), model.model_json_schema())


def test_one_hand_can_be_included_and_nothing_tells_of_the_others():
    state = nn.new_game(3, seed="hush")
    adapter, hand = TypeAdapter(fields.State), [*map(str, state.hands[0])]
    assert adapter.dump_python(state, include={"hands": {0}}) == {"hands": [hand]}
    asked = {"hands": {0}, "events": True, "stock": True, "seed": True}
    text = adapter.dump_json(state, include=asked).decode()
    assert [str(c) for c in state.rules.deck if f'"{c}"' in text] == sorted(
        hand, key=[*map(str, state.rules.deck)].index
    )
    assert "hush" not in text


def test_a_records_moves_can_be_included_as_all_saw_them():
    table = nn.Table(nn.position(["7S 8H", "5H 6H"], referee="pass_a_card", seed=0))
    for text in "choice 0 pass_a_card 8H", "choice 1 pass_a_card 6H", "7S":
        table.submit(nn.Move.parse(text))
    data = TypeAdapter(fields.Record).dump_python(table.record, include={"moves"})
    passing = {"type": "choice", "action": "pass_a_card", "label": "pass a card"}
    assert data == {
        "moves": [
            passing | {"seat": 0},
            passing | {"seat": 1},
            {"type": "play", "card": "7S"},
        ]
    }


@pytest.mark.filterwarnings("error")
def test_serialize_as_any_on_a_field_writes_its_own_type_alone():
    as_any = pydantic.SerializeAsAny
    model = create_model("Saved", state=(as_any[fields.State], ...))(state=STATE)
    assert json.loads(model.model_dump_json()) == {"state": nn.to_dict(STATE)}
    with pytest.raises(PydanticSerializationError):
        TypeAdapter(as_any[fields.View]).dump_python(STATE)


@pytest.mark.parametrize("dump", ["dump_python", "dump_json"])
def test_excluding_one_hand_gives_the_others_and_nothing_of_that_one(dump):
    start = nn.new_game(3, referee="pass_a_card", seed="hush")
    record = nn.Record(start, nn.view(start, 1).choices[:1])
    one = {"hands": {1}}
    for kind, value, exclude in (
        (fields.State, [*nn.replay(record)][-1], one),
        (fields.Record, record, {"start": one}),
    ):
        data = getattr(TypeAdapter(kind), dump)(value, exclude=exclude)
        text = data.decode() if dump == "dump_json" else json.dumps(data)
        named = {card for card in start.rules.deck if f'"{card}"' in text}
        assert named == {*start.hands[0], *start.hands[2]}
        assert "hush" not in text
