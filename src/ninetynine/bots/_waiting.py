"""Whether to leave people a moment, judged so that the wait gives no card away."""

from collections.abc import Iterable, Iterator

import attrs

from ninetynine._base.arguments import number_between, require
from ninetynine._engine.determinize import determinize
from ninetynine._engine.refereeing.asking import guessing
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import panel_of

_RANDOM_DEALS = 20  # For a rule that goes by several cards, or by another's hand.


def might_step_in(state: State, seats: Iterable[int]) -> bool:
    """Tell whether one of these seats could have a choice off turn, for all one sees.

    With several people at a table, wait whenever this is true. To wait only when one of
    them really can would tell the others what they hold. It tries each seat with every
    unseen card, so it misses no built-in rule. It may miss a rule of your own that
    needs a rare hand or a secret.

    >>> state = nn.position(["7S 2S 3S", "5H 6H 8H", "4D 2D 3D"], referee="jump_in")
    >>> nn.bots.might_step_in(nn.apply(state, nn.Play("7S")), [2])
    True
    """
    last = len(require("state", state, State).names) - 1
    others = {number_between("a seat", seat, 0, last) for seat in seats}
    others = {seat for seat in others - {*state.waiting_for} if state.in_round[seat]}
    actions = [each for each in panel_of(state.rules).actions if not each.must]
    if state.is_over or not (others and actions) or offers_of(state).asked:
        return False
    with guessing():
        deals = _deals(view(state, None), others)
        return any(not others.isdisjoint(offers_of(each).choices) for each in deals)
    return True  # On a guessed deal, even a correct rule can fail.


def _deals(seen: View, seats: set[int]) -> Iterator[State]:
    for seed in range(_RANDOM_DEALS):
        yield (deal := determinize(seen, seed=seed))
    # A hand of one card many times over has no other card to stand in its way.
    for card in dict.fromkeys(sum(deal.hands, deal.stock)):
        hands = [
            (card,) * len(h) if s in seats else h for s, h in enumerate(deal.hands)
        ]
        yield attrs.evolve(deal, hands=tuple(hands))
