"""Environments for PettingZoo and Gymnasium. They need the ``rl`` extra."""

from ninetynine._base.extras import needing as _needing

with _needing("rl", "ninetynine.rl"):
    from ninetynine.rl._environment import Env, env
    from ninetynine.rl._gym import gym_env

__all__ = ["Env", "env", "gym_env"]
