"""The bots, and the hints that people get."""

import ninetynine as nn

LEVELS: dict[str, nn.bots.Bot] = {
    "easy": nn.bots.CasualBot(mistakes=0.7),
    "normal": nn.bots.CasualBot(mistakes=0.3),
    "hard": nn.bots.HeuristicBot(),
}


def hint(view: nn.View) -> nn.analysis.Advice:
    """Give the hard bot's move, unless another is clearly safer. This takes a while."""
    advice, move = nn.analysis.analyse(view), LEVELS["hard"](view)
    best, usual = advice[0], next(each for each in advice if each.move == move)
    return best if usual.risk - best.risk > best.margin else usual
