"""What was stored with a release opens in every later one.

The files in data/format_N are never changed or written again. A new format version
gets a new folder, and a migration that keeps these tests passing.
"""

import json

import attrs
import pytest

import ninetynine as nn
from tests.family_rules import TWELVE
from tests.games import DATA, RANKS, documented_shuffle
from tests.shown_rules import SHOWN

FILES = {f"{path.parent.name}/{path.name}": path for path in DATA.glob("format_*/*")}
TYPES = {
    cls.__name__.lower(): cls
    for cls in (nn.State, nn.View, nn.Move, nn.events.Event, nn.Rules, nn.Record)
}
RECORDS = sorted(name for name in FILES if "/record." in name)


SHOWN_RULES = [each for rules in SHOWN.values() for each in rules.referee]


def load(name):
    return nn.from_json(FILES[name].read_bytes(), TYPES[FILES[name].name.split(".")[0]])


@pytest.mark.parametrize("name", sorted(FILES))
def test_a_stored_value_is_written_back_byte_for_byte(name):
    stored, written = (
        FILES[name].read_bytes().removesuffix(b"\n"),
        nn.to_json(load(name)),
    )
    old, new = json.loads(stored), json.loads(written)
    assert f"format_{old['version']}/" in name
    if old["version"] < new["version"]:
        # Only standings by points or teams are new, and the old ones are kept.
        memory = new.pop("memory")
        assert memory.pop("by_tokens") == old["standings"]
        new |= {"version": old["version"], "standings": old["standings"]}
        assert new | {"memory": memory} == {"memory": {}} | old
    else:
        assert written.encode() == stored


def test_every_type_and_preset_has_its_file():
    assert {name.split(".")[1] for name in RECORDS} >= set(nn.presets.names())
    stored = {type(load(name)).__name__ for name in FILES}
    others = {
        "Play",
        "Forfeit",
        "Draw",
        "Penalty",
        "Ruling",
        "Ruled",
        "View",
        "Rules",
        "Choice",
        "Join",
    }
    assert stored >= {*nn.events.__all__, *others} - {"Event"}


@pytest.mark.parametrize("name", RECORDS)
def test_a_seed_and_moves_give_the_same_game_for_good(name):
    start, *_, end = nn.replay(load(name))
    rules = nn.referee.bind(start.rules, [*TWELVE.values(), *SHOWN_RULES])
    dealt = nn.new_game(start.names, rules=rules, seed=start.seed)
    if start.rules.referee and not name.startswith("format_5"):
        # A built-in rule may now say more at the deal, or set the teams.
        dealt = attrs.evolve(dealt, events=start.events, counters=start.counters)
    assert start == dealt
    assert end == load(name.replace("record.", "state.").replace(".json", "_end.json"))
    assert end.is_over
    preset = name.split(".")[1]
    assert preset in (
        "every_rule",
        "rulings",
        "own_rules",
        "shown_rules",
        "latecomer",
    ) or start.rules == nn.presets.get(preset)


def test_named_cards_follow_the_jokers_and_a_theft_is_a_shuffle():
    cards = {"b": {"count": 1, "effect": "+0 steal"}, "7": {"count": 2}}
    rules = nn.presets.JOKERS.evolve(cards=cards, without=RANKS[1:])
    deck = ["AS", "AH", "AD", "AC", "JOKER", "JOKER", "[7]", "[7]", "[b]"]
    state = nn.new_game(2, rules=rules, seed=1)
    dealt = [str(card) for pile in (*state.hands, state.stock) for card in pile]
    assert dealt == documented_shuffle(deck, 1, 0)
    state = nn.position(["[b] AS AH", "AD [7] JOKER"], rules=rules, seed=1)
    state = nn.apply(state, nn.Play("[b]", target=1))
    assert (
        str(state.hands[0][-1]) == documented_shuffle(["AD", "[7]", "JOKER"], 1, 1)[0]
    )
    assert state.shuffles == 2


def test_a_deal_follows_the_documented_shuffle():
    state = nn.new_game(3, rules=nn.presets.JOKERS.evolve(decks=2), seed="۹۹")
    deck = [rank + suit for suit in "SHDC" for rank in RANKS] * 2 + ["JOKER"] * 2
    dealt = [str(card) for pile in (*state.hands, state.stock) for card in pile]
    assert dealt == documented_shuffle(deck, "۹۹", 0)


def test_a_position_and_a_reshuffle_follow_the_documented_shuffle():
    hands = ["9S 8H 8D", "9H 2H 3H"]
    deck = [rank + suit for suit in "SHDC" for rank in RANKS]
    rest = [card for card in deck if card not in " ".join(hands).split()]
    stock = nn.position(hands, seed=5).stock
    assert list(map(str, stock)) == documented_shuffle(rest, 5, 0)
    state = nn.apply(nn.position(hands, discard=rest, seed=5), nn.Play("9S"))
    drawn_first = [state.hands[0][-1], *state.stock]
    assert list(map(str, drawn_first)) == documented_shuffle(rest, 5, 1)
