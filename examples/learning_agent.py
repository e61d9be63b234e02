"""Learn to play by REINFORCE on a linear policy. Needs the batch and rl extras.

The agent is told no rule. It trains on observations, action masks and wins alone,
against itself, and then sits down with the built-in bots.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import ninetynine as nn
from ninetynine import rl
from ninetynine.batch import Games

Array = NDArray[np.floating]
PLAYERS, SLOTS = 4, 512
LEARNING_RATE = 0.02
TOTAL = 104  # After the hand and the discard pile, of 52 cards each.


def features(observations: Array) -> Array:
    total = observations[:, TOTAL]
    return np.stack([np.ones_like(total), total, total > 0.9], axis=1)


def odds(weights: Array, observations: Array, masks: NDArray[np.int8]) -> Array:
    scores = np.exp(features(observations) @ weights) * masks
    chances: Array = scores / scores.sum(axis=1, keepdims=True)
    return chances


def train(count: int) -> Array:
    games, chance = Games(SLOTS, players=PLAYERS), np.random.default_rng(0)
    slots = np.arange(SLOTS)
    weights = np.zeros((3, games.action_mask.shape[1]))
    # For each slot and seat: how to make its choices in this game more likely.
    gradients = np.zeros((SLOTS, PLAYERS, *weights.shape))
    while count > 0:
        chances = odds(weights, games.observation, games.action_mask)
        # The highest of these falls on each action as often as its chance says.
        actions = (chances / chance.exponential(size=chances.shape)).argmax(axis=1)
        chances[slots, actions] -= 1
        seen = features(games.observation)
        gradients[slots, games.turn] -= seen[:, :, None] * chances[:, None, :]
        ended, winners = games.step(actions)
        advantages = winners[ended] - 1 / PLAYERS
        weights += LEARNING_RATE * np.tensordot(advantages, gradients[ended], axes=2)
        gradients[ended] = 0
        count -= int(ended.sum())
    return weights


def win_rate(weights: Array, rival: nn.bots.Bot, games: int) -> str:
    env, wins = rl.gym_env([rival] * (PLAYERS - 1)), 0
    for seed in range(games):
        observation, _ = env.reset(seed=seed)
        is_done = is_cut = False
        while not (is_done or is_cut):
            mask = env.action_masks().astype(np.int8)
            action = odds(weights, observation[None], mask[None]).argmax()
            observation, reward, is_done, is_cut, _ = env.step(action)
        wins += reward > 0
    rate = wins / games
    reach = 1.96 * (rate * (1 - rate) / games) ** 0.5
    return f"{rate:.1%} ({rate - reach:.1%} to {rate + reach:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="to learn from")
    parser.add_argument("--trials", type=int, default=1_000, help="against each bot")
    args = parser.parse_args()

    weights = train(args.games)
    print(f"Wins in {args.trials:,} games, with 95% intervals; an equal wins 25%.")
    for rival in nn.bots.RandomBot(), nn.bots.HeuristicBot():
        rate = win_rate(weights, rival, args.trials)
        print(f"Against three {type(rival).__name__}s: {rate}")


if __name__ == "__main__":
    main()
