"""How often one bot beats three others, with seats rotated."""

from concurrent.futures import ProcessPoolExecutor

import ninetynine as nn
from ninetynine.bots import HeuristicBot, RandomBot, SearchBot
from tests.opponents import thrifty

MATCHES = [
    (HeuristicBot(), RandomBot(), "classic", 20_000),
    (HeuristicBot(), thrifty, "classic", 20_000),
    (thrifty, RandomBot(), "classic", 20_000),
    *((HeuristicBot(), RandomBot(), name, 200_000) for name in nn.presets.names()[9:]),
]
SLOW_MATCHES = [
    (SearchBot(), HeuristicBot(), "classic", 400),
    (SearchBot(), HeuristicBot(), "milestones", 600),
    (SearchBot(), HeuristicBot(), "taiwan", 200),
]


def rows(matches=MATCHES):
    yield "Bot", "Against three", "Rules", "Games", "Wins", "95% interval"
    yield ("---",) * 6
    with ProcessPoolExecutor() as pool:
        for bot, rival, preset, games in matches:
            report = nn.simulation.simulate(
                [bot, rival, rival, rival],
                games=games,
                rules=nn.presets.get(preset),
                executor=pool,
                fast={type(bot), type(rival)} <= {HeuristicBot, RandomBot},
            )
            low, high = report.intervals[0]
            rate = f"{report.wins[0] / games:.1%}"
            interval = f"{low:.1%} to {high:.1%}"
            yield *report.bots[:2], preset, f"{games:,}", rate, interval
