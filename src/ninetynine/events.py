"""What happened in a transition, in order: enough to animate the table.

A transition ends with :class:`GameEnded`, or else with its only :class:`TurnStarted`.
"""

from ninetynine._base.publish import publish as _publish
from ninetynine._engine.events import (
    CardDrawn,
    CardPlayed,
    DirectionReversed,
    Event,
    GameEnded,
    HandDealt,
    MilestoneReached,
    PlayerEliminated,
    PlayerForfeited,
    PlayerStuck,
    RoundEnded,
    RoundStarted,
    StockReshuffled,
    TokensLost,
    TurnSkipped,
    TurnStarted,
)

__all__ = [
    "CardDrawn",
    "CardPlayed",
    "DirectionReversed",
    "Event",
    "GameEnded",
    "HandDealt",
    "MilestoneReached",
    "PlayerEliminated",
    "PlayerForfeited",
    "PlayerStuck",
    "RoundEnded",
    "RoundStarted",
    "StockReshuffled",
    "TokensLost",
    "TurnSkipped",
    "TurnStarted",
]
_publish(globals())
