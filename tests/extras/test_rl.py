import copy
import pickle

import cloudpickle
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo import AECEnv
from pettingzoo import test as pettingzoo_test
from pettingzoo.utils import turn_based_aec_to_parallel

import ninetynine as nn
from ninetynine import rl
from tests.games import PLAIN_PRESETS, every_card_does
from tests.opponents import Diary, quitter
from tests.public_api import signature

each_table = pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in PLAIN_PRESETS for n in (2, 5)]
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
    assert signature(rl.env).startswith(
        "(players: int = 4, *, rules: Rules = Rules(), render_mode: str | None = None, "
        "max_moves: int = 10000"
    )
    env = started()
    assert isinstance(env, rl.Env)
    assert isinstance(env, AECEnv)
    assert signature(env.view) == "(agent: str) -> View"
    assert signature(env.move_of) == "(action: SupportsIndex | None) -> Play"
    with pytest.raises(nn.RulesError, match="no action"):
        env.action_of(nn.Forfeit(0))


def test_later_rules_add_to_the_end_of_an_observation():
    def size(**options):
        return len(started(rules=nn.Rules(**options)).last()[0]["observation"])

    assert size() == size(bust=True, drawing="manual") == 116
    env = started(rules=every_card_does("+0 twice deflect draw 0"))
    env.step(env.last()[0]["action_mask"].argmax())
    assert env.last()[0]["observation"][116:] == pytest.approx(
        [1, 3 / 21, 3 / 21, 2 / 21]
    )


def test_draws_are_made_for_the_agents():
    env = started(rules=nn.Rules(drawing="manual"))
    env.step(env.last()[0]["action_mask"].argmax())
    assert (env.view("player_0").hand_sizes, env.view("player_0").ply) == ((3, 3, 3), 2)


def test_the_state_is_every_seats_observation():
    env = started()
    parts = [env.observe(agent)["observation"] for agent in env.possible_agents]
    assert (env.state() == np.concatenate(parts)).all()
    assert env.state_space.contains(env.state())


@pytest.mark.parametrize("is_reset", [False, True])
def test_unseeded_copies_deal_their_own_games(is_reset):
    env = rl.env(12)
    if is_reset:
        env.reset()
    copies = [env, copy.deepcopy(env), pickle.loads(cloudpickle.dumps(env))]
    for each in copies:
        each.reset()
    assert len({each.state().tobytes() for each in copies}) == 3


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_finishing_together_shows_a_winner_at_the_first_finished_agent():
    pettingzoo_test.api_test(rl.env(finish="together"), num_cycles=1000)
    env = started(4, finish="together")
    while not env.last()[2]:
        env.step(env.last()[0]["action_mask"].argmax())
    assert sorted(env.rewards.values()) == [-1, -1, -1, 1]


def test_supersuits_vector_wrappers():
    supersuit = pytest.importorskip("supersuit")
    envs = supersuit.vectorize_aec_env_v0(rl.env(3), 4)
    envs.reset(seed=0)
    assert len({each.state().tobytes() for each in envs.envs}) == 4
    parallel = turn_based_aec_to_parallel(rl.env(3, finish="together"))
    vector = supersuit.concat_vec_envs_v1(
        supersuit.pettingzoo_env_to_vec_env_v1(parallel), 2
    )
    seen, _ = vector.reset(seed=0)
    endings = 0
    for _ in range(400):
        seen, rewards, *_ = vector.step(seen["action_mask"].argmax(axis=1))
        endings += (rewards == 1).sum()
    assert endings >= 2


@pytest.mark.parametrize("name", ["classic", "ono_99", "swap_steal"])
def test_gymnasiums_own_checks(name):
    env = rl.gym_env([nn.bots.HeuristicBot()] * 3, rules=nn.presets.get(name))
    check_env(env, skip_render_check=True)


def test_episodes_against_bots():
    diary = Diary()
    env = rl.gym_env([diary, nn.bots.RandomBot()], rules=nn.Rules(drawing="manual"))
    rewards, seats = [], set()
    for seed in range(20):
        diary.views.clear()
        seats.add(env.reset(seed=seed)[1]["seat"])
        is_done = False
        while not is_done:
            _, reward, is_done, is_cut, _ = env.step(env.action_masks().argmax())
            assert (is_cut, bool(reward)) == (False, is_done)
        rewards.append(reward)
        assert [view.ply for view in diary.views] == list(range(len(diary.views)))
    assert (set(rewards), seats) == ({1, -1}, {0, 1, 2})


def test_an_illegal_action_ends_an_episode():
    env = rl.gym_env([nn.bots.RandomBot()], seat=1)
    assert env.reset(seed=0)[1]["seat"] == 1
    assert env.step(env.action_masks().argmin())[1:4] == (-1, True, False)
    with pytest.raises(nn.RulesError, match="the learner had no move"):
        rl.gym_env([quitter], seat=1).reset()


def test_gym_make_renders_and_samples_from_the_mask_in_info():
    spec = gymnasium.envs.registration.EnvSpec("NinetyNine-v0", rl.gym_env)
    env = gymnasium.make(spec, opponents=[nn.bots.RandomBot()], render_mode="ansi")
    (_, info), is_done = env.reset(seed=0), False
    while not is_done:
        assert (info["action_mask"] == env.unwrapped.action_masks()).all()
        *_, is_done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert "illegal" not in info
    assert "wins the game!" in env.render()
    with pytest.raises(nn.RulesError, match="render_mode"):
        rl.gym_env([nn.bots.RandomBot()], render_mode="human")
