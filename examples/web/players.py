"""The bots, and the hints that people get."""

from collections.abc import Iterator, Mapping

import ninetynine as nn

Bot = nn.bots.CasualBot | nn.bots.HeuristicBot
LEVELS: dict[str, Bot] = {
    "easy": nn.bots.CasualBot(mistakes=0.7),
    "normal": nn.bots.CasualBot(mistakes=0.3),
    "hard": nn.bots.HeuristicBot(),
}


def bot_moves(
    state: nn.State, bots: Mapping[int, Bot]
) -> Iterator[tuple[int, nn.Move]]:
    """Yield the move that a bot chooses, then others in case a house rule fails."""
    if chosen := nn.bots.next_move(state, bots):
        yield chosen
    for seat in filter(bots.__contains__, state.waiting_for):
        others = ((seat, move) for move in nn.view(state, seat).moves)
        yield from (each for each in others if each != chosen)


def hint(view: nn.View) -> nn.analysis.Advice:
    """Give the best advice."""
    return nn.analysis.analyse(view)[0]
