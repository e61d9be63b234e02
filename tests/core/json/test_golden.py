"""What was stored with a release opens in every later one.

The files in data/format_1 are never changed or written again. A new format version
gets a new folder, and a migration that keeps these tests passing.
"""

import hashlib
import json

import pytest

import ninetynine as nn
from tests.games import DATA, RANKS

FOLDER = DATA / "format_1"
TYPES = {
    cls.__name__.lower(): cls
    for cls in (nn.State, nn.View, nn.Move, nn.events.Event, nn.Rules, nn.Record)
}
PRESETS = [path.name.split(".")[1] for path in sorted(FOLDER.glob("record.*"))]


def load(name):
    return nn.from_json((FOLDER / name).read_bytes(), TYPES[name.split(".")[0]])


def documented_shuffle(cards, seed, number):
    stream = hashlib.shake_256(f"ninetynine:{number}:{seed}".encode()).digest(8 * 999)
    keys = [int.from_bytes(stream[8 * i : 8 * i + 8], "big") for i in range(len(cards))]
    return [cards[i] for _, i in sorted(zip(keys, range(len(cards)), strict=True))]


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.iterdir()))
def test_a_stored_value_opens_whole(name):
    assert nn.to_dict(load(name)) == json.loads((FOLDER / name).read_bytes())


def test_every_type_and_preset_has_its_file():
    assert set(PRESETS) == set(nn.presets.names())
    stored = {type(load(path.name)).__name__ for path in FOLDER.iterdir()}
    assert stored >= {*nn.events.__all__, "Play", "Forfeit", "View", "Rules"} - {
        "Event"
    }


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seed_and_moves_give_the_same_game_for_good(preset):
    record = load(f"record.{preset}.json")
    start, *_, end = nn.replay(record)
    assert start == nn.new_game(
        start.names, rules=nn.presets.get(preset), seed=start.seed
    )
    assert end == load(f"state.{preset}_end.json")
    assert end.is_over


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
