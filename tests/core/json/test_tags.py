import copy

import jsonschema
import pytest

import ninetynine as nn

START = nn.new_game(3, seed=1)
TAGS = {"place": "شیراز", "7": '"]}\n', "date": ""}


def test_tags_are_saved_as_format_3_and_cost_nothing_when_there_are_none():
    record = nn.Record(START, [nn.Forfeit(0)], tags=TAGS)
    data = nn.to_dict(record)
    jsonschema.validate(data, nn.json_schema(nn.Record))
    assert (data["version"], data["tags"], dict(record.tags)) == (3, TAGS, TAGS)
    assert nn.from_json(nn.to_json(record), nn.Record) == record
    assert nn.to_dict(nn.Record(START, tags={})).keys() == {"version", "start", "moves"}


def test_a_table_keeps_them():
    table = copy.copy(nn.Table(nn.Record(START, tags=TAGS)))
    table.submit(nn.Forfeit(0))
    assert dict(table.record.tags) == TAGS


def test_the_most_that_fit():
    tags = {f"{n:۹>1000}": "🂡" * 1_000 for n in range(64)}
    assert (
        dict(nn.from_json(nn.to_json(nn.Record(START, tags=tags)), nn.Record).tags)
        == tags
    )


@pytest.mark.parametrize(
    "tags",
    [
        {"a": "x" * 1_001},
        {str(n): "" for n in range(65)},
        {"a": "\ud800"},
        {"a": 1},
        [],
    ],
    ids=range(5),
)
def test_bad_tags(tags):
    with pytest.raises((nn.RulesError, TypeError), match="tag"):
        nn.Record(START, tags=tags)
    with pytest.raises(nn.FormatError, match="tag"):
        nn.from_dict(nn.to_dict(nn.Record(START)) | {"tags": tags}, nn.Record)
