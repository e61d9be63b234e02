"""From a view back to a state that it could have come from."""

from collections.abc import Sequence
from itertools import count, islice

import attrs

from ninetynine._base.arguments import number_between, require
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.legal_plays import legal_plays, plays_with
from ninetynine._engine.refereeing.asking import guessing
from ninetynine._engine.refereeing.offers import offered_to
from ninetynine._engine.seeing.views import SHOWN_FIELDS, View, seen_from
from ninetynine._engine.seeing.views import view as view_of
from ninetynine._engine.soundness import check_one_each, check_state, other_cards
from ninetynine._engine.values.events import ChoiceDue, ChoiceMade
from ninetynine._engine.values.offers import Offer, Offers
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.shuffle import game_seed, shuffled
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import panel_of
from ninetynine._rules.totals import FIRST_OF_TWO

_MOST_DEALS = 20


def determinize(view: View, *, seed: int | str) -> State:
    """Give a state that has this view, with the hidden cards dealt at random.

    The player on turn always gets a hand with a legal play. Nothing is inferred from
    earlier play. The state has the view's events, with their cards still hidden, and
    ``seed`` becomes its seed.

    Under a referee, each secret option is one that the seat would be offered in the new
    deal, or else ``None``, and every secret counter is 0. The state may offer other
    moves and signs than the view, as they can depend on hidden cards.

    >>> mine = nn.view(nn.new_game(3), 1)
    >>> nn.view(nn.determinize(mine, seed=5), 1) == mine
    True

    Raises:
        RulesError: If no state has this view.
    """
    state = deal_unseen(require("view", view, View), game_seed(seed))
    if state._memory.choices and not (state.is_over or panel_of(state.rules).absent):
        return _with_secret_options(state, view.seat)
    return state


def deal_unseen(view: View, seed: str) -> State:
    """Deal the hidden cards. No code of a house rule is asked."""
    hidden = other_cards(view.rules, view.hand + view.discard, "hand and discard")
    _check_counts(view, len(hidden))
    # Dealing again until the hand fits keeps all fitting deals equally likely.
    for shuffles in count(1):
        state = _deal(view, shuffled(hidden, seed, shuffles - 1), seed, shuffles)
        hand = state.hands[view.turn]
        if view.is_over or legal_plays(state, hand):
            break
        is_fixed = view.seat == view.turn or not hand
        if view.rules.referee:
            # A card rule or an action may be why the game waits, so any hand can be.
            if (
                is_fixed
                or shuffles == _MOST_DEALS
                or ChoiceDue in map(type, view.events)
            ):
                break
            continue
        if shuffles == 1 and (is_fixed or not legal_plays(state, hidden)):
            raise RulesError(f"turn: seat {view.turn} cannot have a legal move")
    return state


def _with_secret_options(state: State, seat: int | None) -> State:
    def remembering(choices: list[ChoiceMade]) -> State:
        memory = state._memory.changed(choices=tuple(choices))
        return attrs.evolve(state, memory=memory)

    choices: list[ChoiceMade] = []
    for made in state._memory.choices:
        if not (made.public or made.seat == seat) and state.in_round[made.seat]:
            options: list[ChoiceOption] = [None]
            with guessing():
                offered = offered_to(remembering(choices), made.action, made.seat)
                options = [choice.option for choice in offered] or options
            option = shuffled(options, f"option:{state.seed}", len(choices))[0]
            made = attrs.evolve(made, option=option)
        choices.append(made)
    return remembering(choices)


def check_view(view: View) -> None:
    """Check a view that came from outside, by way of a state that gives it."""
    seat_names(view.names)
    if view.total > view.rules.limit:
        raise RulesError(f"total: {view.total} is over the limit of {view.rules.limit}")
    twin = deal_unseen(view, "0")
    check_state(twin)
    if view.rules.referee:
        offers, signs = _offers_in(view, twin), view.signs
        expected = seen_from(twin, view.seat, offers, view.events[-1], signs)
        for seat in {each.seat for each in signs} - {None}:
            number_between("the seat of a sign", seat, 0, len(view.names) - 1)
    else:
        expected = view_of(twin, view.seat)
    for name in attrs.fields_dict(View):
        if getattr(view, name) != getattr(expected, name):
            raise RulesError(f"{name} is not what this seat would see")


def _offers_in(view: View, twin: State) -> Offers:
    """Take a view's word for what the code offered, as far as that can be so."""
    if view._memory.lacks_code:
        return Offers((), absent="unknown")
    if view.is_over or view.seat is None:
        return Offers(())
    if any(choice.seat != view.seat for choice in view.choices):
        raise RulesError("choices must be this seat's own")
    alternatives = {card: view.effects_of(card) for card in view.hand}
    is_due = isinstance(view.events[-1], ChoiceDue)
    return Offers(
        () if is_due else plays_with(twin, alternatives),
        alternatives if view.alternatives else None,
        {view.seat: {choice: Offer(choice, None) for choice in view.choices}},
    )


def _check_counts(view: View, hidden: int) -> None:
    """Check all that dealing relies on, so that a forged view cannot derail it."""
    players, largest = len(view.names), playbook_for(view.rules).largest_hand
    check_one_each("hand_sizes", view.hand_sizes, players)
    check_one_each("in_round", view.in_round, players)
    number_between("turn", view.turn, 0, players - 1)
    number_between("plays_owed", view.plays_owed, 0, FIRST_OF_TWO)
    for seat, size in enumerate(view.hand_sizes):
        number_between(f"hand_sizes[{seat}]", size, 0, largest)
    own_size = 0
    if view.seat is not None:
        own_size = view.hand_sizes[number_between("seat", view.seat, 0, players - 1)]
    if len(view.hand) != own_size:
        raise RulesError("hand does not agree with seat and hand_sizes")
    if not 0 <= view.stock_size == hidden + own_size - sum(view.hand_sizes):
        raise RulesError("stock_size does not agree with hand_sizes and discard")


def _deal(view: View, hidden: Sequence[Card], seed: str, shuffles: int) -> State:
    cards, memory = iter(hidden), view._memory
    hands = tuple(
        view.hand if seat == view.seat else tuple(islice(cards, size))
        for seat, size in enumerate(view.hand_sizes)
    )
    return State(
        hands=hands,
        stock=tuple(cards),
        seed=seed,
        shuffles=shuffles,
        events=view.events,
        memory=memory.changed(lacks_code=False) if memory.lacks_code else memory,
        **{name: getattr(view, name) for name in SHOWN_FIELDS},
    )
