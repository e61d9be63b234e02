"""The bots, and the hints that people get."""

import ninetynine as nn

Bot = nn.bots.CasualBot | nn.bots.HeuristicBot
LEVELS: dict[str, Bot] = {
    "easy": nn.bots.CasualBot(mistakes=0.7),
    "normal": nn.bots.CasualBot(mistakes=0.3),
    "hard": nn.bots.HeuristicBot(),
}


def hint(view: nn.View) -> nn.analysis.Advice:
    """Give the best advice."""
    return nn.analysis.analyse(view)[0]
