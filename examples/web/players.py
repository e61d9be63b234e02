"""The bots, and the hints that people get."""

from collections.abc import Mapping

import ninetynine as nn

Bot = nn.bots.CasualBot | nn.bots.HeuristicBot
LEVELS: dict[str, Bot] = {
    "easy": nn.bots.CasualBot(mistakes=0.7),
    "normal": nn.bots.CasualBot(mistakes=0.3),
    "hard": nn.bots.HeuristicBot(),
}


def bots_move(state: nn.State, bots: Mapping[int, Bot]) -> tuple[int, nn.Move] | None:
    """Give the next move of these seats: a draw, a choice off turn, or a turn."""
    views = {seat: nn.view(state, seat) for seat in bots}
    for seat, view in views.items():
        if nn.Draw(seat) in view.moves:
            return seat, nn.Draw(seat)
    for seat, view in views.items():
        is_off_turn = view.choices and seat not in view.waiting_for
        if is_off_turn and (choice := bots[seat].interrupt(view)):
            return seat, choice
    waited_for = [seat for seat in state.waiting_for if seat in bots]
    return next(((seat, bots[seat](views[seat])) for seat in waited_for), None)


def hint(view: nn.View) -> nn.analysis.Advice:
    """Give the best advice. This takes about a fifth of a second."""
    return nn.analysis.analyse(view)[0]
