"""One free ride."""

import ninetynine as nn
from ninetynine._house.helpers import needs_tokens
from ninetynine.referee import Moment, Ruling, rule


def on_the_bus(now: Moment) -> Ruling | None:
    """The first player to lose their last token gets one more, unless they gave up."""
    if seats := dict.fromkeys(riders(now), 1):
        return Ruling(gain=seats, counters={"on_the_bus": seats})
    return None


def riders(now: Moment) -> list[int]:
    """Give those who have just gone out first. Several can do so together."""
    out = [e.seat for e in now.events if isinstance(e, nn.events.PlayerEliminated)]
    if not out or any(now.counter("on_the_bus")):
        return []
    return [
        seat for seat in out if now.move != nn.Forfeit(seat) and not now.tokens[seat]
    ]


RULE = rule("on_the_bus", on_the_bus, check=needs_tokens)
