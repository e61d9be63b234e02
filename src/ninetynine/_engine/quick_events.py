"""Quicker constructors for the frequent events. Sharing is safe, as none changes."""

from functools import cache, lru_cache

from ninetynine._engine import events
from ninetynine._engine.building import quick
from ninetynine._engine.names import MAX_PLAYERS

TURN_STARTED = tuple(map(events.TurnStarted, range(MAX_PLAYERS)))
direction_reversed = cache(events.DirectionReversed)

# Rounds and tokens have wide ranges, so these need bounds.
round_started = lru_cache(maxsize=1_024)(events.RoundStarted)
round_ended = lru_cache(maxsize=1_024)(events.RoundEnded)
tokens_lost = lru_cache(maxsize=1_024)(events.TokensLost)

# These hold cards, which a cache would keep alive.
card_played = quick(events.CardPlayed)
card_drawn = quick(events.CardDrawn)
hand_dealt = quick(events.HandDealt)
player_stuck = quick(events.PlayerStuck)
