"""From a view back to a state that it could have come from."""

from itertools import count, islice

import attrs

from ninetynine._base.arguments import number_between, require
from ninetynine._base.errors import RulesError
from ninetynine._engine.names import seat_names
from ninetynine._engine.playbook import playbook_for
from ninetynine._engine.shuffle import seed_text, shuffled
from ninetynine._engine.soundness import check_one_each, check_state, other_cards
from ninetynine._engine.state import State
from ninetynine._engine.views import View
from ninetynine._engine.views import view as view_of
from ninetynine._rules.cards import Card

_PUBLIC_FIELDS = attrs.fields_dict(State).keys() & attrs.fields_dict(View).keys()


def determinize(view: View, *, seed: int | str) -> State:
    """Give a state that has this view, with the hidden cards dealt at random.

    The player on turn is dealt a hand that can play, as in every state. Nothing is
    inferred from earlier play. The events stay redacted, and ``seed`` becomes the
    new state's seed.

    >>> mine = nn.view(nn.new_game(3), 1)
    >>> nn.view(nn.determinize(mine, seed=5), 1) == mine
    True
    """
    require("view", view, View)
    seed = seed_text(seed)
    hidden = other_cards(view.rules, view.hand + view.discard, "hand and discard")
    plays_of = playbook_for(view.rules).plays[view.total]
    must_fit = not view.is_over and view.seat != view.turn
    if must_fit and not (view.hand_sizes[view.turn] and any(map(plays_of.get, hidden))):
        raise RulesError(f"turn: seat {view.turn} cannot have a legal move")
    # Dealing again until the hand fits keeps all fitting deals equally likely.
    for shuffles in count(1):
        hands, stock = _deal(view, shuffled(hidden, seed, shuffles - 1))
        if not must_fit or any(map(plays_of.get, hands[view.turn])):
            break
    public = {name: getattr(view, name) for name in _PUBLIC_FIELDS}
    return State(hands=hands, stock=stock, seed=seed, shuffles=shuffles, **public)


def check_view(view: View) -> None:
    """Check a view that came from outside, by way of a state that gives it."""
    rules, players = view.rules, len(seat_names(view.names))
    check_one_each("hand_sizes", view.hand_sizes, players)
    number_between("turn", view.turn, 0, players - 1)
    for seat, size in enumerate(view.hand_sizes):
        number_between(f"hand_sizes[{seat}]", size, 0, rules.hand_size)
    own_size = 0
    if view.seat is not None:
        own_size = view.hand_sizes[number_between("seat", view.seat, 0, players - 1)]
    if len(view.hand) != own_size:
        raise RulesError("hand does not agree with seat and hand_sizes")
    hidden = other_cards(rules, view.hand + view.discard, "hand and discard")
    if not 0 <= view.stock_size == len(hidden) + own_size - sum(view.hand_sizes):
        raise RulesError("stock_size does not agree with hand_sizes and discard")
    if view.total > rules.limit:
        raise RulesError(f"total: {view.total} is over the limit of {rules.limit}")
    twin = determinize(view, seed=0)
    check_state(twin)
    expected = view_of(twin, view.seat)
    for name in attrs.fields_dict(View):
        if getattr(view, name) != getattr(expected, name):
            raise RulesError(f"{name} is not what this seat would see")


def _deal(
    view: View, hidden: tuple[Card, ...]
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    cards = iter(hidden)
    hands = tuple(
        view.hand if seat == view.seat else tuple(islice(cards, size))
        for seat, size in enumerate(view.hand_sizes)
    )
    return hands, tuple(cards)
