import copy
import functools
import json
import operator

import attrs
import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import events as ev
from ninetynine._base.fields import facts
from ninetynine._engine.values.events import EVENT_TYPES
from tests.games import OTHERS, SEEDS, every_card_does, new_games, random_steps

STATE = nn.apply(
    nn.position(["7S 8H 8D", *OTHERS, ""], total=20, stock="QC", seed=2**80),
    nn.Play("7S"),
)
VIEW = nn.view(STATE, 1)
RECORD = nn.Record(STATE, [nn.Play("9H"), nn.Forfeit(0), nn.Forfeit(1)])
*_, FINISHED = nn.replay(RECORD)
SAMPLES = [
    (STATE, nn.State),
    (FINISHED, nn.State),
    (VIEW, nn.View),
    (nn.view(STATE, None), nn.View),
    (RECORD, nn.Record),
    (nn.presets.MILESTONES, nn.Rules),
    (nn.Play("5S", "+0 target", target=1, call=3), nn.Move),
    (STATE.events[0], ev.Event),
]
GONE = ...


@functools.cache
def validator(cls):
    schema = nn.json_schema(cls)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def assert_round_trip(value, cls):
    text = nn.to_json(value)
    assert json.loads(text) == nn.to_dict(value)
    validator(cls).validate(json.loads(text))
    assert nn.from_json(text, cls) == value


def changed(value, path, new):
    data = nn.to_dict(value)
    holder = functools.reduce(operator.getitem, path[:-1], data)
    if new is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = copy.deepcopy(new)
    return data


def paths(data, prefix=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 4)):
            yield (*prefix, key)
            yield from paths(data[key], (*prefix, key))


@settings(max_examples=30)
@given(new_games(), SEEDS)
def test_everything_comes_back_equal_and_fits_its_schema(start, seed):
    steps = list(random_steps(start, seed, forfeits=0.03, most=120))
    record = nn.Record(start, [move for _, move, _ in steps])
    assert_round_trip(record, nn.Record)
    assert_round_trip(start.rules, nn.Rules)
    for before, move, after in steps[::-25]:
        assert nn.apply(nn.from_json(nn.to_json(before), nn.State), move) == after
        assert_round_trip(after, nn.State)
        assert_round_trip(nn.view(after, after.turn), nn.View)
        assert_round_trip(move, nn.Move)
        for event in after.events[-8:]:
            assert_round_trip(event, ev.Event)


@given(new_games(), SEEDS)
def test_every_reachable_state_loads(start, seed):
    for _, _, state in random_steps(start, seed, forfeits=0.03, most=40):
        assert nn.from_dict(nn.to_dict(state), nn.State) == state


def test_the_format_is_readable_and_safe_for_javascript():
    data = nn.to_dict(STATE)
    assert data["seed"] == str(2**80)
    assert data["hands"][1] == ["9H", "2H", "3H"]
    assert data["rules"]["effects"]["A"] == "+1 or +11"
    assert data["events"][-1] == {"type": "turn_started", "seat": 1}
    assert nn.to_json(RECORD).count("version") == 1
    with pytest.raises(nn.FormatError, match="JavaScript"):
        nn.to_json(nn.Play("7S", call=2**53))


def test_a_legal_move_can_be_sent_back_as_it_came():
    sent = nn.to_dict(VIEW)["legal_moves"]
    assert tuple(nn.from_dict(move, nn.Move) for move in sent) == VIEW.legal_moves
    assert all(map(validator(nn.Move).is_valid, sent))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bytes_and_byte_order_marks(encoding):
    state = nn.new_game(["آوا", 'B"[[\\', "[" * 64], seed=0)
    text = nn.to_json(state)
    assert nn.from_json(text.encode(encoding), nn.State) == state
    assert nn.from_json("\ufeff" + text, nn.State) == state


@pytest.mark.parametrize(
    ("value", "path", "new", "message"),
    [
        (STATE, ["version"], 6, "version: 6 is newer"),
        (STATE, ["version"], True, "version: expected"),
        (STATE, ["version"], GONE, "'version' is missing"),
        (STATE, ["loser"], GONE, "'loser' is missing"),
        (STATE, ["totl"], 1, "unknown key 'totl'; did you mean 'total'"),
        (STATE, ["rules"], "classic", "rules: expected an object"),
        (STATE, ["rules", "version"], 1, "rules: unknown key 'version'"),
        (STATE, ["rules", "tokens"], GONE, "rules: the key 'tokens' is missing"),
        (STATE, ["rules", "tokens"], 0, "rules: tokens must be from 1"),
        (STATE, ["rules", "effects", "K"], GONE, "rules.effects: the key 'K'"),
        (STATE, ["rules", "effects", "K"], "99", "rules.effects.K: expected"),
        (STATE, ["total"], "27", "total: expected a whole number"),
        (STATE, ["total"], 27.5, "total: expected a whole number"),
        (STATE, ["total"], 100, "total: 100 is over the limit"),
        (STATE, ["ply"], True, "ply: expected a whole number"),
        (STATE, ["ply"], 2**53, "ply: expected a number below"),
        (STATE, ["ply"], -1, "ply must be"),
        (STATE, ["seed"], 7, "seed: expected text"),
        (STATE, ["seed"], "\ud800", "seed"),
        (STATE, ["names", 1], "\x1b[2J", r"names\[1\] has a control"),
        (STATE, ["hands", 1, 2], "1H", r"hands\[1\]\[2\]: expected a card"),
        (STATE, ["hands", 1, 2], "8H", "8H is used more often"),
        (STATE, ["discard"], [], "7S is missing"),
        (STATE, ["turn"], 3, "turn: seat 3 is out"),
        (STATE, ["tokens", 0], 2, "standings do not agree"),
        (STATE, ["winners"], [0], "winners"),
        (STATE, ["events", 0, "seat"], 4, r"events\[0\].seat must be"),
        (STATE, ["events", 0, "type"], "boom", r"events\[0\]: unknown type"),
        (STATE, ["events"], [], "events must end with"),
        (FINISHED, ["turn"], 0, "turn"),
        (VIEW, ["stock_size"], 1, "stock_size"),
        (VIEW, ["totals", 0], 1, "totals is not what"),
        (VIEW, ["events", 1, "card"], "QC", "events is not what"),
        (RECORD, ["start", "total"], 100, "start: total"),
        (RECORD, ["moves", 0, "card"], "KS", r"moves\[0\].*not in your hand"),
        (RECORD, ["moves", 1, "seat"], None, r"moves\[1\].seat: expected"),
        (nn.Play("7S"), ["type"], "forfeit", "expected the type 'play'"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_fault_is_refused_and_named(value, path, new, message):
    with pytest.raises(nn.FormatError, match=message):
        nn.from_json(json.dumps(changed(value, path, new)), type(value))


def test_a_stuck_player_cannot_be_on_turn():
    state = nn.position(["7S 8H 8D", *OTHERS], seed=0)
    with pytest.raises(nn.FormatError, match="no legal move"):
        nn.from_dict(changed(state, ["total"], 99), nn.State)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ('{\n"a": 1,\n"b"}', "line 3"),
        ("[]", "expected an object"),
        (b'{"a":\n"\xff"}', "line 2 is not UTF-8"),
        ('{"a": %s}' % ("9" * 5000), "too many digits"),
        ('{"version": NaN}', "version: expected"),
        ('{"events": [{}, {"a": 1, "a": 1}]}', r"events\[1\]: the key 'a' is repeated"),
        ("[" * 100_000, "32 levels"),
        ('{"a":[],"b":' * 32 + "1" + "}" * 32, "32 levels"),
        ("[[]," * 5000, "32 levels"),
        ("[" * 32 + "]" * 32, "expected an object"),
        (" " * 1_000_001, "1 MB"),
        ("ش" * 500_001, "1 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_text(text, message):
    with pytest.raises(nn.FormatError, match=message):
        nn.from_json(text, nn.State)


def test_a_record_may_be_larger_than_one_value():
    text = nn.to_json(RECORD)
    assert nn.from_json(text + " " * 2_000_000, nn.Record) == RECORD
    with pytest.raises(nn.FormatError, match="64 MB"):
        nn.from_json(text.ljust(64_000_001), nn.Record)


def test_more_brackets_than_any_record_has_are_not_parsed():
    with pytest.raises(nn.FormatError, match="too many nested"):
        nn.from_json("[" + "[]," * 2_500_000, nn.Record)


def test_the_largest_state_fits():
    rules = every_card_does(
        [f"+{9999 - n} reverse target" for n in range(8)],
        limit=100,
        decks=8,
        hand_size=20,
        tokens=1000,
        on_stuck="play_on",
        milestones=[nn.Milestone(total) for total in range(1, 101)],
    )
    names = [chr(0x1F600 + seat) * 64 for seat in range(12)]
    state = nn.new_game(names, rules=rules, seed="\0" * 1000)
    assert state.round == 10
    assert nn.from_json(nn.to_json(state), nn.State) == state


@pytest.mark.parametrize(("value", "cls"), SAMPLES, ids=lambda v: type(v).__name__)
def test_any_damage_is_refused_or_leaves_something_playable(value, cls):
    damage = [GONE, None, True, -1, 0, 2, 99, 1.5, "", "KS", [], [[]], {}, {"type": []}]
    refused = 0
    for path in paths(nn.to_dict(value)):
        for new in damage:
            data = changed(value, path, new)
            try:
                loaded = nn.from_dict(data, cls)
            except nn.FormatError:
                refused += 1
                continue
            assert "version" not in data or validator(cls).is_valid(data)
            if cls is nn.View:
                loaded = nn.determinize(loaded, seed=0)
            if isinstance(loaded, nn.State):
                assert all(nn.describe(event, loaded.names) for event in loaded.events)
                assert loaded.is_over or list(
                    random_steps(loaded, most=loaded.ply + 20)
                )
    assert refused > 10


@pytest.mark.parametrize(("value", "cls"), SAMPLES, ids=lambda v: type(v).__name__)
def test_a_schema_refuses_what_is_misshapen(value, cls):
    assert not validator(cls).is_valid(changed(value, ["extra"], 1))
    for key in nn.to_dict(value):
        assert not validator(cls).is_valid(changed(value, [key], 1.5))


@given(st.binary() | st.text() | st.text('[]{}",:\\1 '), st.sampled_from(SAMPLES))
def test_noise_gives_a_value_or_our_error(text, sample):
    try:
        value = nn.from_json(text, sample[1])
    except nn.NinetyNineError:
        return
    assert isinstance(value, sample[1])


@pytest.mark.parametrize(
    "call",
    [
        lambda: nn.to_json({}),
        lambda: nn.to_dict(nn.Move()),
        lambda: nn.from_json(None, nn.State),
        lambda: nn.from_json("{}", dict),
        lambda: nn.json_schema("State"),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def test_every_field_of_an_event_that_could_be_out_of_bounds_says_what_it_holds():
    undeclared = {
        field.name
        for kind in EVENT_TYPES
        for field in attrs.fields(kind)
        if not facts(field).holds
        and field.type not in (bool, nn.Card, nn.Card | None, nn.Effect)
    }
    assert undeclared == {"total", "limit", "value", "reason", "option"}
