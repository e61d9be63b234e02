"""What happened in a transition, in order: enough to animate the table.

A transition ends with :class:`GameEnded`, or else with its only :class:`TurnStarted`.
"""

from ninetynine._game.events import (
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
from ninetynine._rules.publish import publish as _publish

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
