"""Paying for the milestones that a play meets."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.payments import is_decided, pay
from ninetynine._engine.values.events import MilestoneReached
from ninetynine._rules.milestones import Milestone, is_met


def pay_milestones(game: Draft, total_before: int) -> bool:
    """Settle them in the order met. Tell whether one of them ends the round."""
    seat, rising = game.turn, game.rules.milestones
    for milestone in rising if game.total > total_before else reversed(rising):
        if not is_met(milestone, total_before, game.total):
            continue
        if not game.tokens[seat]:  # Nobody else can have gone out yet.
            break
        crossed = milestone.total != game.total
        game.events.append(MilestoneReached(seat, milestone.total, crossed))
        if not crossed:
            _land(game, milestone)
            return milestone.ends_round
        pay(game, {seat: milestone.crossing_cost}, "crossing")
    return False


def _land(game: Draft, milestone: Milestone) -> None:
    others = [seat for seat in range(len(game.tokens)) if seat != game.turn]
    pay(game, dict.fromkeys(others, milestone.others_pay), "milestone")
    if not is_decided(game.rules, game.tokens):
        pay(game, {game.turn: milestone.player_pays}, "milestone")
