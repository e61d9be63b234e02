"""How often one bot beats three others, with seats rotated."""

from concurrent.futures import ProcessPoolExecutor

import attrs

import ninetynine as nn
from ninetynine.bots import CasualBot, HeuristicBot, RandomBot
from ninetynine.bots._instant import usual_move
from tests.games import PLAIN_PRESETS
from tests.opponents import thrifty


@attrs.frozen
class Advised:
    """Takes the first fast advice."""

    playouts: int

    @property
    def __name__(self):
        return f"Advice from {self.playouts:,} playouts"

    def __call__(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return nn.analysis.analyse(view, playouts=self.playouts, fast=True)[0].move


MATCHES = [
    (HeuristicBot(), RandomBot(), "classic", 20_000),
    (HeuristicBot(), thrifty, "classic", 20_000),
    (thrifty, RandomBot(), "classic", 20_000),
    *((HeuristicBot(), RandomBot(), name, 200_000) for name in PLAIN_PRESETS[9:]),
]
LEVELS = [CasualBot(mistakes=0.7), CasualBot(mistakes=0.3), HeuristicBot()]
# Long rounds get fewer playouts, or the table would take days.
ADVICE = [
    (Advised(playouts), HeuristicBot(), preset, games)
    for preset, playouts, games in (
        ("classic", 4_000, 3_600),
        ("milestones", 4_000, 4_000),
        ("lobo_77", 4_000, 4_000),
        ("swap_steal", 2_000, 4_000),
        ("taiwan", 300, 3_600),
    )
]


def rows(matches):
    yield "Match", "Games", "Wins (95% interval)"
    yield ("---",) * 3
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
            match = f"{report.bots[0]} against {report.bots[1]}, `{preset}`"
            yield match, f"{games:,}", f"{rate} ({low:.1%} to {high:.1%})"


def under_referees():
    """Each level, and the hard one's usual play alone, against three random bots."""
    yield "Game", "Easy", "Normal", "Hard", "Hard, not looking ahead"
    yield ("---",) * 5
    with ProcessPoolExecutor() as pool:
        for name in "jubilee", "obstacle_race", "zeus", "five_alive", "boom_o":
            options = {"games": 1_000, "rules": nn.presets.get(name), "executor": pool}
            reports = (
                nn.simulation.simulate([bot, *[RandomBot()] * 3], **options)
                for bot in (*LEVELS, usual_move)
            )
            yield f"`{name}`", *(f"{r.wins[0] / r.games:.1%}" for r in reports)


def levels():
    yield "Level", "Random", "Easy", "Normal", "Hard"
    yield ("---",) * 5
    for name, bot in zip(("Easy", "Normal", "Hard"), LEVELS, strict=True):
        reports = (
            nn.simulation.simulate([bot, rival, rival, rival], games=100_000, fast=True)
            for rival in (RandomBot(), *LEVELS)
        )
        yield name, *(f"{report.wins[0] / report.games:.1%}" for report in reports)
