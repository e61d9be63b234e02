"""What happened in a transition, in order: enough to animate the table.

A transition ends with :class:`GameEnded`, or else with its only :class:`TurnStarted`.
"""

from ninetynine._base.publish import publish as _publish
from ninetynine._engine.values.events import (
    CardDrawn,
    CardPlayed,
    CardStolen,
    CardTurnedUp,
    DirectionReversed,
    DrawDue,
    DrawMissed,
    Event,
    GameEnded,
    HandDealt,
    HandsSwapped,
    MilestoneReached,
    MustPlayTwice,
    PlayerBusted,
    PlayerEliminated,
    PlayerForfeited,
    PlayerStuck,
    RoundEnded,
    RoundStarted,
    StockReshuffled,
    TokensLost,
    TotalReset,
    TurnSkipped,
    TurnStarted,
)

__all__ = [
    "CardDrawn",
    "CardPlayed",
    "CardStolen",
    "CardTurnedUp",
    "DirectionReversed",
    "DrawDue",
    "DrawMissed",
    "Event",
    "GameEnded",
    "HandDealt",
    "HandsSwapped",
    "MilestoneReached",
    "MustPlayTwice",
    "PlayerBusted",
    "PlayerEliminated",
    "PlayerForfeited",
    "PlayerStuck",
    "RoundEnded",
    "RoundStarted",
    "StockReshuffled",
    "TokensLost",
    "TotalReset",
    "TurnSkipped",
    "TurnStarted",
]
_publish(globals())
