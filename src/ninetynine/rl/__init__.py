"""Environments for PettingZoo and Gymnasium. They need the ``rl`` extra."""

from ninetynine._base.extras import needing as _needing

with _needing("rl", "ninetynine.rl"):
    from ninetynine.rl._environment import Env, env
    from ninetynine.rl._gym import GymEnv, gym_env

__all__ = ["Env", "GymEnv", "env", "gym_env"]
