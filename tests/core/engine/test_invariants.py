import attrs
import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

import ninetynine as nn
from tests.core.engine.invariants import check_game, check_refereed_game, check_state
from tests.core.engine.onlooker import Onlooker
from tests.family_rules import TWELVE
from tests.games import (
    ANY_RULES,
    PLAIN_PRESETS,
    SEEDS,
    house_rules,
    most_players,
    new_games,
)
from tests.referees import RANDOM_RULES, whimsical


@given(new_games(st.just(nn.Rules())), SEEDS, st.sampled_from([0, 0.02]))
def test_classic_games(start, seed, forfeits):
    assert check_game(start, seed, forfeits=forfeits).winner is not None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"),
    [
        (name, players)
        for name in PLAIN_PRESETS
        for players in (2, 3, 5, most_players(nn.presets.get(name)))
    ],
)
def test_every_preset_plays_to_a_winner(name, players):
    start = nn.new_game(players, rules=nn.presets.get(name), seed=name)
    assert check_game(start, players).winners


@given(new_games(house_rules()), SEEDS, st.sampled_from([0, 0.05]))
def test_random_house_rules(start, seed, forfeits):
    last = check_game(start, seed, forfeits=forfeits, most=80)
    assert last.is_over or last.ply == 80


@given(new_games(ANY_RULES.map(lambda rules: rules.evolve(rulings=True))), SEEDS)
def test_random_rulings_under_random_rules(start, seed):
    last = check_game(start, seed, forfeits=0.02, most=40)
    assert last.is_over or last.ply == 40


@given(new_games(), SEEDS)
def test_random_referees_under_random_rules(start, seed):
    rules = start.rules.evolve(referee=[whimsical] * 2)
    try:
        start = nn.new_game(start.names, rules=rules, seed=seed)
    except nn.IllegalMoveError:
        reject()
    assert check_game(start, seed, forfeits=0.02, most=25).rules.referee


@given(
    ANY_RULES, st.lists(st.sampled_from(RANDOM_RULES), min_size=1, unique=True), SEEDS
)
def test_random_actions_and_card_rules_under_random_rules(rules, referee, seed):
    players = min(2 + seed % 4, most_players(rules))
    start = nn.new_game(players, rules=rules, referee=referee, seed=seed)
    last = check_refereed_game(start, seed, most=30)
    assert last.is_over or last.ply == 30


@given(new_games(), SEEDS)
def test_latecomers_under_random_rules(start, seed):
    last = check_refereed_game(start, seed, most=40)
    assert last.is_over or last.ply == 40


@pytest.mark.parametrize("name", TWELVE)
def test_each_family_rule(name):
    start = nn.new_game(3, referee=TWELVE[name], seed=name)
    assert check_refereed_game(start, 0, most=40).ply
    bots = [nn.bots.RandomBot(), nn.bots.CasualBot(), nn.bots.HeuristicBot()]
    assert nn.bots.play_out(start, bots).winners


@pytest.mark.parametrize(
    "damage", [{"total": 100}, {"stock": ()}, {"turn": 1}, {"tokens": (3, 2, 3, 3)}]
)
def test_the_checker_notices_damage(damage):
    state = attrs.evolve(nn.new_game(seed=0), **damage)
    with pytest.raises(AssertionError):
        check_state(state, Onlooker(state.rules, 4))
