"""Which version a value is written as, and that loading and saving agree."""

import enum
import json
import tracemalloc
from typing import Literal

import attrs
import jsonschema
import pytest

import ninetynine as nn
from ninetynine import events as ev
from ninetynine._base.fields import option
from ninetynine._json.writer import write
from tests.games import DATA, RANKS, cards, every_card_does

STATE = nn.new_game(3, seed=1)
FIRST_KEYS = json.loads((DATA / "format_1/state.mid_game.json").read_bytes())[
    "rules"
].keys()


@pytest.mark.parametrize(
    ("value", "version"),
    [
        (nn.Rules(effects={"K": "+1..+8"}), 1),
        (nn.Rules(effects={"K": "+1..+9"}), 2),
        (nn.Rules(effects={"K": "unplayable"}), 2),
        (nn.Rules(effects={"K": "+0 draw 0"}), 2),
        (nn.Rules(on_stuck="reset"), 2),
        (nn.Rules(milestones=[nn.Milestone(5, downward=True)]), 2),
        (nn.presets.JOKERS.evolve(decks=0, jokers=9), 2),
        (nn.Record(nn.new_game(rules=nn.Rules(bust=True), seed=0)), 2),
        (nn.Record(STATE, [nn.Draw(0)]), 2),
        (nn.Play("7S", "+7"), 1),
        (nn.Play("[7]"), 2),
        (nn.Play("7S", "+7 twice"), 2),
        (ev.RoundStarted(1, 0, 40), 1),
        (ev.RoundStarted(1, 0, 40, 5), 2),
        (ev.TokensLost(0, 1, 1, "penalty"), 2),
        (ev.PlayerStuck(0, cards("AS [7]")), 2),
        (ev.MustPlayTwice(0), 2),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_lowest_version_that_can_hold_a_value(value, version):
    assert nn.to_dict(value)["version"] == version


@attrs.frozen
class LaterRules:
    game_end: Literal["last_standing", "points"] = option(
        "last_standing", later_values={"points": 7}
    )
    teams: int = option(0, range=(0, 9), since=8, later_values={2: 5, 9: 9})
    rules: nn.Rules | None = None


@pytest.mark.parametrize(
    ("options", "version"),
    [({}, 1), ({"game_end": "points"}, 7), ({"teams": 2}, 8), ({"teams": 9}, 9)],
)
def test_a_later_option_or_value_brings_its_own_version(options, version):
    assert write(LaterRules(**options))["version"] == version


def test_a_later_word_brings_its_version_wherever_it_stands():
    effect = nn.Effect.parse("+4321 swap")
    object.__setattr__(effect, "_version", 7)  # As if a later release had added it.
    for value in (
        nn.Play("KS", effect),
        nn.Rules(effects={"K": effect}),
        nn.Rules(cards={"tiger": {"count": 1, "effect": effect}}),
    ):
        assert nn.to_dict(value)["version"] == 7


def test_a_later_key_is_left_out_while_it_has_its_default():
    data = nn.to_dict(nn.new_game(rules=nn.Rules(bust=True), seed=0))
    assert data["rules"].keys() - FIRST_KEYS == {"bust"}
    assert data.keys() == nn.to_dict(STATE).keys()


def test_changing_what_to_dict_gave_changes_nothing_else():
    rules = nn.presets.LOBO_77.evolve(without=["2"])
    before, data = nn.to_json(rules), nn.to_dict(rules)
    for part in (
        data["effects"],
        data["cards"]["0"],
        data["milestones"][0],
        data["without"],
    ):
        part.clear()
    assert nn.to_json(rules) == before


def test_rules_that_were_read_before_are_read_as_strictly():
    data = nn.to_dict(STATE)
    assert nn.from_dict(data, nn.State) == STATE
    data["rules"]["decks"] = True
    with pytest.raises(nn.FormatError, match="decks: expected a whole number"):
        nn.from_dict(data, nn.State)


def test_whole_floats_load_as_the_schema_says():
    data = json.loads(nn.to_json(STATE), parse_int=float)
    jsonschema.validate(data, nn.json_schema(nn.State))
    assert nn.to_json(nn.from_dict(data, nn.State)) == nn.to_json(STATE)


@pytest.mark.parametrize("name", nn.presets.names())
def test_the_parts_of_a_view_load_on_their_own(name):
    view = nn.view(nn.new_game(rules=nn.presets.get(name), seed=0), 0)
    data = nn.to_dict(view)
    assert tuple(nn.from_dict(each, ev.Event) for each in data["events"]) == view.events
    assert nn.from_dict(data["rules"], nn.Rules) == view.rules
    jsonschema.validate(data["events"][0], nn.json_schema(ev.Event))


def test_names_and_seeds_of_a_str_subclass():
    class Name(str, enum.Enum):  # noqa: UP042 (its str() is not its value)
        AVA = "Ava"
        BEN = "Ben"

    state = nn.new_game(list(Name), seed=Name.AVA)
    assert nn.from_dict(nn.to_dict(state), nn.State) == state
    assert [*map(type, state.names), type(state.seed)] == [str] * 3


@pytest.mark.parametrize(
    ("key", "sign"), [("ply", 1), ("round", 1), ("shuffles", 1), ("total", -1)]
)
def test_a_count_that_loads_leaves_room_to_play_on(key, sign):
    with pytest.raises(nn.FormatError, match=key):
        nn.from_dict(nn.to_dict(STATE) | {key: sign * (2**53 - 1)}, nn.State)
    state = nn.from_dict(nn.to_dict(STATE) | {key: sign * 2**52}, nn.State)
    end = nn.bots.play_out(state, [nn.bots.RandomBot()] * 3, max_moves=200)
    assert json.loads(nn.to_json(end))["ply"] > state.ply


def test_what_is_too_large_to_save_does_not_load():
    data = nn.to_dict(STATE)
    data["events"][:0] = [{"type": "turn_skipped", "seat": 0}] * 40_000
    with pytest.raises(nn.FormatError, match="1 MB"):
        nn.from_dict(data, nn.State)
    stuck = {"type": "player_stuck", "seat": 0, "cards": ["AS"] * 300_000}
    with pytest.raises(nn.FormatError, match="cards"):
        nn.from_dict(stuck, ev.Event)


def test_the_largest_states_and_views_of_the_later_rules_fit():
    words = "reverse steal twice deflect draw 20 from 1000 below 9999"
    names = [chr(0x20000 + n) * 24 for n in range(64)]

    def table(effects):
        named = {name: {"count": 7, "effect": effects} for name in names}
        options = {
            "hand_size": 20,
            "tokens": 1000,
            "on_stuck": "play_on",
            "turn_up": True,
        }
        rules = nn.Rules(decks=0, limit=9999, start_total=1000, cards=named, **options)
        return nn.new_game(
            [chr(0x1F600 + n) * 64 for n in range(12)], rules=rules, seed=0
        )

    idle = table([f"+{9999 - n} {words}" for n in range(8)])
    busy = table([f"-{9999 - n} {words}" for n in range(8)])
    wide = nn.Rules(
        hand_size=20, effects=dict.fromkeys(RANKS[:7], "-9999..-9872 twice")
    )
    assert (idle.round, len(nn.legal_moves(busy)) > 1_000) == (10, True)
    for state in idle, busy, nn.new_game(2, rules=wide, seed=0):
        assert nn.from_json(nn.to_json(state), nn.State) == state
        assert nn.from_json(nn.to_json(nn.view(state, 0)), nn.View) == nn.view(state, 0)


def test_one_schema_has_every_type_once_and_describes_every_field():
    schema = nn.json_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    assert schema["$defs"].keys() >= {*ev.__all__, "State", "View", "Move", "Record"}
    for name, definition in schema["$defs"].items():
        assert definition["description"].endswith("."), name
        for key, field in definition.get("properties", {}).items():
            assert field["description"].endswith("."), (name, key)
    validator = jsonschema.Draft202012Validator(schema)
    for path in DATA.glob("format_*/[evm]*"):
        validator.validate(json.loads(path.read_bytes()))
    assert not validator.is_valid({"type": "draw"})


@pytest.mark.slow
def test_the_memory_kept_for_rules_is_bounded_however_far_their_totals_go():
    def play(limit):
        rules = every_card_does("-8..-1 or +9999", limit=limit)
        state = nn.new_game(2, rules=rules, seed=0)
        for _ in range(400):
            state = nn.apply(state, nn.legal_moves(state)[0])
        assert state.total == -3_200

    tracemalloc.start()
    for limit in range(1, 13):
        play(limit)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # Unbounded, each of the 4,800 totals would keep about 8 kB.
    assert kept < 8_000_000


def test_a_game_of_a_series_with_the_longest_seed_is_saved():
    [record] = nn.simulation.records(
        [nn.bots.RandomBot()] * 2, games=1, seed="9" * 1000
    )
    data = nn.to_dict(record)
    jsonschema.validate(data, nn.json_schema(nn.Record))
    assert (data["version"], nn.from_dict(data, nn.Record)) == (3, record)
