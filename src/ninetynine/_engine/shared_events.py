"""Constructors that reuse the most frequent events, which is safe as none changes."""

from functools import cache, lru_cache

from ninetynine._engine import events

turn_started = cache(events.TurnStarted)
card_drawn = cache(events.CardDrawn)
direction_reversed = cache(events.DirectionReversed)

# Rounds and tokens have wide ranges, so these need bounds.
round_started = lru_cache(maxsize=1_024)(events.RoundStarted)
round_ended = lru_cache(maxsize=1_024)(events.RoundEnded)
tokens_lost = lru_cache(maxsize=1_024)(events.TokensLost)
