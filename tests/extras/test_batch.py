"""The kernel is held to ``apply``."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import rl
from ninetynine.bots import CasualBot, HeuristicBot, RandomBot
from ninetynine.simulation import simulate
from tests.games import (
    GALLERY,
    PLAIN_PRESETS,
    SEEDS,
    every_card_does,
    house_rules,
    most_players,
)

pytest.importorskip("numba")

SLOTS = 3
# The kernel keeps the rules of format 2, and its 15 presets, for good.
PRESETS = st.sampled_from([*map(nn.presets.get, PLAIN_PRESETS[:15])])
KERNEL_RULES = PRESETS | house_rules(version=2)


class Twin:
    """One slot's games, played by ``rl.env``."""

    def __init__(self, slot, players, rules, seed):
        self.env = rl.env(players, rules=rules, max_moves=40, finish="together")
        self.seed, self.number = seed, slot - SLOTS

    def next_game(self):
        for _ in range(1_000):
            self.number += SLOTS
            self.env.reset(seed=f"{self.seed}/{self.number}")
            if not self.view().is_over:
                return True
        return False

    def view(self):
        return self.env.view(self.env.agent_selection)


def assert_alike(games, twins):
    for slot, twin in enumerate(twins):
        view, seen = twin.view(), twin.env.last()[0]
        table = (games.number[slot], games.turn[slot], games.total[slot])
        assert table == (twin.number, view.turn, view.total)
        assert tuple(games.tokens[slot]) == view.tokens
        assert games.observation[slot].tolist() == seen["observation"].tolist()
        assert games.action_mask[slot].tolist() == seen["action_mask"].tolist()


def play_side_by_side(rules, players, seed, steps):
    twins = [Twin(slot, players, rules, seed) for slot in range(SLOTS)]
    options = {"players": players, "rules": rules, "seed": seed, "max_moves": 40}
    if not all(twin.next_game() for twin in twins):
        with pytest.raises(nn.RulesError, match="1,000 games in a row"):
            nn.batch.Games(SLOTS, **options)
        return
    games, chance = nn.batch.Games(SLOTS, **options), np.random.default_rng(seed)
    for _ in range(steps):
        assert_alike(games, twins)
        actions = [chance.choice(np.flatnonzero(mask)) for mask in games.action_mask]
        actions[0] = any_accepted(games, twins[0], actions, chance)
        expected = []
        for twin, action in zip(twins, actions, strict=True):
            twin.env.step(action)
            view = twin.view()
            expected.append((view.is_over or view.ply >= 40, view.winners))
            if expected[-1][0] and not twin.next_game():
                return
        ended, winners = games.step(actions)
        assert [
            *zip(ended, (tuple(np.flatnonzero(w)) for w in winners), strict=True)
        ] == expected


def any_accepted(games, twin, actions, chance):
    """Try an action for a card in hand, which both engines must judge alike."""
    view = twin.view()
    for action in chance.integers(games.action_mask.shape[1], size=20):
        if twin.env.move_of(action).card in view.hand:
            break
    error = nn.check(nn.determinize(view, seed=0), twin.env.move_of(action))
    if error is None:
        return action
    with pytest.raises(nn.IllegalMoveError, match="slot 0") as caught:
        games.step([action, *actions[1:]])
    assert (caught.value.code, caught.value.total) == (error.code, error.total)
    return actions[0]


@given(KERNEL_RULES, st.integers(2, 12), SEEDS)
def test_both_engines_play_the_same_games_under_any_rules(rules, players, seed):
    play_side_by_side(rules, min(players, most_players(rules)), seed, steps=60)


@pytest.mark.parametrize("file", GALLERY, ids=lambda file: file.stem)
@pytest.mark.slow
def test_both_engines_play_the_gallery_alike(file):
    play_side_by_side(nn.load_rules(file), 4, seed=0, steps=50)


@pytest.mark.parametrize(
    "rules",
    [
        *(
            every_card_does(f"+1 {word}", tokens=2, milestones=[milestone])
            for word in ("swap", "steal")
            for milestone in (
                nn.Milestone(3, others_pay=1, crossing_cost=1),
                nn.Milestone(3, player_pays=2),
            )
        ),
        nn.Rules(turn_up=True, start_total=93, tokens=1),
    ],
)
def test_both_engines_agree_where_random_rules_seldom_go(rules):
    rules = rules.evolve(limit=99 if rules.turn_up else 5)
    play_side_by_side(rules, 4, seed=0, steps=100)


@settings(max_examples=60)
@given(KERNEL_RULES, st.integers(2, 6), SEEDS)
def test_a_fast_simulation_gives_the_same_report(rules, players, seed):
    bots = [HeuristicBot(), CasualBot(seed=seed), RandomBot("۹")] * 2
    bots = bots[: min(players, most_players(rules))]
    options = {"games": 7, "rules": rules, "seed": seed, "max_moves": 151}
    assert simulate(bots, **options, fast=True) == simulate(bots, **options)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_fast_simulation_on_an_executor(pool):
    bots, options = [HeuristicBot(), RandomBot()], {"games": 4_001, "fast": True}
    with pool(2) as executor:
        assert simulate(bots, **options, executor=executor) == simulate(bots, **options)


def test_both_engines_take_the_longest_seed():
    bots, options = [HeuristicBot(), RandomBot()], {"games": 11, "seed": "۹" * 1_000}
    assert simulate(bots, **options, fast=True) == simulate(bots, **options)
    for fast in True, False:
        with pytest.raises(nn.RulesError, match="1,000 characters"):
            simulate(bots, games=1, seed="۹" * 1_000 + "/1", fast=fast)


@pytest.mark.slow
def test_the_command_line():
    command = [sys.executable, "-m", "ninetynine", "simulate", "--games=30"]
    assert subprocess.check_output([*command, "--fast"]) == subprocess.check_output(
        command
    )


def test_arrays_are_new_after_each_step_and_copies_go_on_alike():
    games = nn.batch.Games(4)
    names = ["observation", "action_mask", "number", "turn", "total", "tokens"]
    held = {name: getattr(games, name) for name in names}
    before = copy.deepcopy(held)
    copies = [copy.copy(games), copy.deepcopy(games), pickle.loads(pickle.dumps(games))]
    for each in games, *copies:
        for _ in range(200):
            each.step(each.action_mask.argmax(axis=1))
        assert (each.observation == games.observation).all()
    assert all((held[name] == before[name]).all() for name in names)


def test_a_copy_shares_no_array():
    games = nn.batch.Games(2)
    twin = copy.copy(games)
    for name in "observation", "action_mask", "number", "turn", "total", "tokens":
        assert not np.shares_memory(getattr(games, name), getattr(twin, name))


def test_bad_actions_change_no_game():
    games, twin = nn.batch.Games(2), nn.batch.Games(2)
    good = games.action_mask.argmax(axis=1)
    for bad, error, message in [
        ([good[0], games.action_mask[1].argmin()], nn.IllegalMoveError, "slot 1"),
        ([good[0], 56], nn.IllegalMoveError, "slot 1: an action is from 0 to 55"),
        ([-1, good[1]], nn.IllegalMoveError, "slot 0"),
        (good[:1], nn.RulesError, "each of the 2 slots"),
        (good / 1, TypeError, "whole numbers"),
    ]:
        with pytest.raises(error, match=message):
            games.step(bad)
    games.step(good), twin.step(good)
    assert (games.observation == twin.observation).all()


def test_rules_that_leave_nothing_to_play():
    with pytest.raises(nn.RulesError, match="1,000 games in a row"):
        nn.batch.Games(1, rules=every_card_does("+100", tokens=1))


@pytest.mark.parametrize(
    "call",
    [
        lambda rules: nn.batch.Games(1, rules=rules),
        lambda rules: simulate([RandomBot()] * 2, games=1, rules=rules, fast=True),
        lambda rules: rl.env(rules=rules),
        lambda rules: rl.gym_env([RandomBot()], rules=rules),
    ],
)
def test_rulings_are_refused_by_name(call):
    with pytest.raises(nn.RulesError, match="rulings: "):
        call(nn.Rules(rulings=True))


def test_what_the_kernel_does_not_know_is_refused_by_name():
    from ninetynine.batch._arrays import _copy_options
    from ninetynine.batch._records import RULES

    @attrs.frozen
    class LaterRules:
        on_stuck: str = "redeal"
        teams: int = 0

    record = np.zeros(1, RULES)[0]
    _copy_options(LaterRules(), record)
    for name, value in ("teams", 2), ("on_stuck", "rescue"):
        with pytest.raises(nn.RulesError, match=f"{name}: .*{value}"):
            _copy_options(LaterRules(**{name: value}), record)
