"""A bot that weighs each move by what its effect does."""

import functools
from typing import final

import attrs

from ninetynine._engine.moves import Play
from ninetynine._engine.playbook import playbook_for
from ninetynine._engine.views import View
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules, total_after
from ninetynine.bots._bot import choices

# A move's score is in units of one card that can always be played.
_RAISING_TO_THE_LIMIT = 0.1
_ONE_TOKEN = 3.0
# A card that must lower the total lets the others off too, so it is spent first.
_EASING_THE_LIMIT = 0.2
# How much it is worth to be playable 0, 1, 2, ... below the limit.
_WORTH_BY_ROOM = (1.0, 0.06, 0.01, 0.01, 0.01, 0.005, 0.005, 0.002, 0.002, 0.002)


@final
@attrs.frozen
class HeuristicBot:
    """Keeps the cards that can be played near the limit, and drives the total up.

    It also lands on milestones, avoids crossing them, and names the player with
    the fewest tokens. It reads effects, not ranks, so it suits any house rules.
    """

    def __call__(self, view: View) -> Play:
        plays = choices(view)
        worth = _worth_of_cards(view.rules)
        scores = [
            _score(view, play, total) - worth[play.card]
            for play, total in zip(plays, view.totals, strict=True)
        ]
        return plays[scores.index(max(scores))]


def _score(view: View, play: Play, total: int) -> float:
    rules = view.rules
    score = _RAISING_TO_THE_LIMIT * total / rules.limit
    for milestone in rules.milestones:
        if view.total < milestone.total < total:
            score -= _ONE_TOKEN * milestone.crossing_cost
        elif view.total < milestone.total == total:
            score += _ONE_TOKEN * milestone.others_pay
    if play.target is not None:
        score += 1e-6 / view.tokens[play.target]
    return score


@functools.lru_cache(maxsize=64)
def _worth_of_cards(rules: Rules) -> dict[Card, float]:
    return {card: _worth(rules, card) for card in playbook_for(rules).effects}


def _worth(rules: Rules, card: Card) -> float:
    plays = playbook_for(rules).plays
    worth = sum(
        value
        for room, value in enumerate(_WORTH_BY_ROOM[: rules.limit + 1])
        if plays[rules.limit - room][card]
    )
    totals = [total_after(rules, each, rules.limit) for each in rules.effects_of(card)]
    if min(totals) < rules.limit and rules.limit not in totals:
        worth -= _EASING_THE_LIMIT
    return worth
