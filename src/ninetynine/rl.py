"""A PettingZoo environment. It needs the ``rl`` extra."""

from ninetynine._play.extras import needing as _needing

with _needing("rl", "ninetynine.rl"):
    from ninetynine._front.rl.environment import env

__all__ = ["env"]
