import copy
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as pettingzoo_test

import ninetynine as nn
from ninetynine import rl
from tests.games import every_card_does
from tests.public_api import signature

each_table = pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in nn.presets.names() for n in (2, 5)]
)


def started(players=3, seed=0, **options):
    env = rl.env(players, **options)
    env.reset(seed=seed)
    return env


def play(env, steps=2**63):
    chance, history = np.random.default_rng(0), []
    for agent in env.agent_iter(steps):
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        history.append((agent, seen, reward, terminated, truncated))
        done = terminated or truncated
        env.step(None if done else chance.choice(np.flatnonzero(seen["action_mask"])))
    return history


@each_table
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_tests(name, players):
    def make():
        return rl.env(players, rules=nn.presets.get(name))

    pettingzoo_test.api_test(make(), num_cycles=1000)
    pettingzoo_test.seed_test(make)


@each_table
def test_whole_games_repeat_and_every_agent_finishes_once(name, players):
    env, twin = (started(players, rules=nn.presets.get(name)) for _ in "ab")
    history = play(env)
    assert data_equivalence(history, play(twin))
    winners = env.view("player_0").winners
    assert sorted((agent, reward) for agent, _, reward, done, _ in history if done) == [
        (f"player_{seat}", 1 if seat in winners else -1) for seat in range(players)
    ]
    assert not any(reward for _, _, reward, done, _ in history if not done)
    for each in env, twin:
        each.reset()
    assert env.view("player_0") == twin.view("player_0")
    assert not data_equivalence(play(env, 5), history[:5])


@pytest.mark.parametrize("steps", [7, 40])
def test_copies_made_in_mid_game_go_on_alike(steps):
    env = started(5, rules=nn.Rules(tokens=1))
    play(env, steps)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    rest = play(env)
    assert rest
    assert all(data_equivalence(play(each), rest) for each in copies)


def test_the_layouts_are_as_documented():
    env = started(seed=7)
    # Each suit has 14 actions: two for the ace, then the two up to the king.
    plays = [str(env.move_of(n)) for n in (0, 1, 2, 13, 14, 55)]
    assert plays == ["AS +1", "AS +11", "2S +2", "KS =99", "AH +1", "KC =99"]
    first = env.view("player_0").legal_moves[0]
    env.step(env.action_of(first))
    view, seen = env.view("player_2"), env.observe("player_2")
    deck = [nn.Card(rank, suit) for suit in nn.Suit for rank in list(nn.Rank)[:13]]
    assert view.turn == 1
    assert seen["observation"] == pytest.approx(
        [int(card in view.hand) for card in deck]
        + [int(card == first.card) for card in deck]
        + [view.total / 99, 1, 42 / 52]
        + [1, 1, 1, 1, 1, 1, 0, 0, 1]
    )
    assert (seen["action_mask"].dtype, seen["action_mask"].any()) == (np.int8, False)


def test_the_mask_is_the_legal_moves_with_targets_counted_from_the_player():
    env = started(rules=every_card_does("+0 target"))
    for _ in range(5):
        view = env.view(env.agent_selection)
        actions = np.flatnonzero(env.last()[0]["action_mask"])
        assert set(map(env.move_of, actions)) == set(view.legal_moves)
        assert env.move_of(0).target == (view.seat + 1) % 3
        env.step(actions[0])


def test_a_game_that_never_ends_is_truncated():
    history = play(started(rules=every_card_does("+0"), max_moves=10))
    assert [step[2:] for step in history[10:]] == [(0, False, True)] * 3


def test_a_game_that_ends_in_the_deal():
    history = play(started(2, rules=every_card_does("+100", tokens=1)))
    assert [step[2:4] for step in history] == [(-1, True), (1, True)]


def test_a_bad_action_is_refused_and_harms_nothing():
    env = started()
    before = env.last()
    for action in np.flatnonzero(before[0]["action_mask"] == 0)[0], -1, 56:
        with pytest.raises(nn.NinetyNineError):
            env.step(action)
    assert data_equivalence(env.last(), before)


def test_rendering(capsys):
    text = started(render_mode="ansi").render()
    assert "It is player_0's turn.\nTotal: 0" in text
    started(render_mode="human")
    assert capsys.readouterr().out.strip() == text


def test_the_signatures_are_as_released():
    assert rl.__all__ == ["env"]
    assert signature(rl.env) == (
        "(players: int = 4, *, rules: Rules = Rules(), render_mode: str | None = None, "
        "max_moves: int = 10000) -> AECEnv[str, Any, Any]"
    )
    env = started()
    assert signature(env.view) == "(agent: str) -> View"
    assert signature(env.action_of) == "(play: Play) -> int"
    assert signature(env.move_of) == "(action: SupportsIndex | None) -> Play"
