"""One free ride."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, rule, sign


def on_the_bus(now: Moment) -> Ruling | None:
    """The first player to lose their last token gets one more, unless they gave up.
    They play again from the next deal.
    """
    out = [e.seat for e in now.events if isinstance(e, nn.events.PlayerEliminated)]
    riders = {seat: 1 for seat in out if not (now.tokens[seat] or seat in now.gave_up)}
    if riders and not any(now.counter("on_the_bus")):
        note = "The first player out gets on the bus, for one more token."
        return Ruling(gain=riders, counters={"on_the_bus": riders}, note=note)
    return None


@sign(label="on the bus")
def riding(now: Moment, viewer: int | None) -> dict[int, bool]:
    rides = enumerate(now.counter("on_the_bus"))
    return {seat: True for seat, ride in rides if ride and now.tokens[seat]}


def check(rules: nn.Rules, players: int) -> str | None:
    if "tokens" in rules.omitted:
        return "This game is played for points, and nobody loses a token."
    return None


referee = rule("on_the_bus", on_the_bus, riding, check=check, omit=["on_the_bus"])
