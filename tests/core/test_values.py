import copy
import enum
import pickle

import attrs
import cloudpickle
import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import ROOT, cards, random_states

STATES = random_states(nn.new_game(3, rules=nn.presets.MILESTONES, seed="secret"))
VALUES = [
    STATES[0],
    STATES[-1],
    nn.view(STATES[5], 1),
    nn.presets.JAPAN,
    nn.Milestone(5),
    nn.Card.parse("JOKER"),
    nn.Effect.parse("x2 skip"),
    nn.Play("5S", "+0 target", target=1, call=4),
    nn.Forfeit(1),
    nn.Draw(1),
    nn.Penalty(1, 2),
    nn.Card.parse("[hold]"),
    nn.presets.ONO_99,
    nn.new_game(rules=nn.presets.ONE_HUNDRED, seed=0),
    nn.load_language(ROOT / "examples/languages/es.toml"),
    nn.bots.RandomBot(3),
    nn.bots.HeuristicBot(),
    nn.bots.SearchBot(playouts=5),
    nn.simulation.simulate([nn.bots.RandomBot()] * 2, games=2),
    nn.Rank.ACE,
    nn.ErrorCode.OVER_LIMIT,
    nn.Record(STATES[0], [nn.Forfeit(1)]),
    *{type(e): e for state in STATES for e in state.events}.values(),
]


def assert_frozen(value):
    if isinstance(value, tuple):
        for item in value:
            assert_frozen(item)
    elif attrs.has(type(value)):
        assert not hasattr(value, "__dict__")
        for name in attrs.fields_dict(type(value)):
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            if not name.startswith("_"):
                assert_frozen(getattr(value, name))
    else:
        assert value is None or isinstance(value, int | str | enum.Enum)


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_values_are_frozen_and_compare_hash_copy_and_pickle(value):
    assert_frozen(value)
    for twin in (
        copy.copy(value),
        copy.deepcopy(value),
        pickle.loads(pickle.dumps(value)),
        pickle.loads(cloudpickle.dumps(value)),
    ):
        assert twin == value
        assert hash(twin) == hash(value)
    assert value != object()


@pytest.mark.parametrize(
    "error",
    [
        nn.NinetyNineError("a"),
        nn.RulesError("b"),
        nn.FormatError("c"),
        nn.IllegalMoveError("over_limit"),
        nn.IllegalMoveError("over_limit", "d", total=100),
        nn.BotError(1, "7", 12, "e"),
    ],
)
def test_errors_pickle(error):
    twin = pickle.loads(cloudpickle.dumps(error))
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
    assert isinstance(twin, nn.NinetyNineError)
    assert isinstance(twin, ValueError)


def test_moves_and_events_match():
    def name(value):
        match value:
            case nn.Play(card, None, target=seat):
                return f"{card} at {seat}"
            case nn.Forfeit(seat) | ev.TokensLost(seat, _, 0, "stuck"):
                return f"{seat} leaves"

    assert name(nn.Play("5S", target=2)) == "5S at 2"
    assert name(nn.Forfeit(1)) == name(ev.TokensLost(1, 1, 0, "stuck")) == "1 leaves"


def test_a_states_repr_hides_the_seed_and_the_stock():
    shown = repr(STATES[0])
    assert "secret" not in shown
    assert not any(repr(card) in shown for card in STATES[0].stock)


def test_cards_sort_by_rank_then_suit():
    assert tuple(sorted(cards("[b] [a] JOKER KS 10C 2C AH 2S"))) == cards(
        "AH 2S 2C 10C KS JOKER [a] [b]"
    )
