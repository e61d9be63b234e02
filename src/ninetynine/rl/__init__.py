"""A PettingZoo environment. It needs the ``rl`` extra."""

from ninetynine._base.extras import needing as _needing

with _needing("rl", "ninetynine.rl"):
    from ninetynine.rl._environment import env

__all__ = ["env"]
