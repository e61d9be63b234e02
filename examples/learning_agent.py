"""Learn to beat random play, by REINFORCE on a linear policy. Needs the rl extra.

The agent is told no rule. It sees only observations, action masks and rewards.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ninetynine.rl

Array = NDArray[np.float64]
LEARNING_RATE = 0.05
TOTAL = 104  # After the hand and the discard pile, of 52 cards each.


def play(
    env: Any,  # noqa: ANN401 (PettingZoo has no types)
    weights: Array,
    learner: str,
    chance: np.random.Generator,
) -> tuple[float, Array]:
    """Play a game against a random player. Give the reward and the gradient."""
    env.reset()
    gradient, outcome = np.zeros_like(weights), 0.0
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if agent == learner:
            outcome += reward
        if terminated or truncated:
            env.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        pick = int(chance.integers(len(legal)))
        if agent == learner:
            features = np.array([1.0, seen["observation"][TOTAL]])
            odds = np.exp(weights[legal] @ features)
            odds /= odds.sum()
            pick = int(chance.choice(len(legal), p=odds))
            gradient[legal] -= np.outer(odds, features)
            gradient[legal[pick]] += features
        env.step(legal[pick])
    return outcome, gradient


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3_000, help="to learn from")
    games = parser.parse_args().games

    env, chance = ninetynine.rl.env(players=2), np.random.default_rng(0)
    env.reset(seed=0)
    actions = len(env.observation_space("player_0").sample()["action_mask"])
    weights = np.zeros((actions, 2))

    def win_rate() -> float:
        rewards = [play(env, weights, f"player_{n % 2}", chance)[0] for n in range(500)]
        return rewards.count(1.0) / len(rewards)

    print(f"Before learning: wins {win_rate():.0%} of 500 games")
    usual = 0.0
    for game in range(games):
        reward, gradient = play(env, weights, f"player_{game % 2}", chance)
        weights += LEARNING_RATE * (reward - usual) * gradient
        usual += 0.02 * (reward - usual)
    print(f"After {games:,} games: wins {win_rate():.0%} of 500 games")


if __name__ == "__main__":
    main()
