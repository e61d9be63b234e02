"""Giving a game its referee's code, after it was loaded or set up with none."""

from typing import TypeVar

import attrs

from ninetynine._base.arguments import require, wrong_type
from ninetynine._engine.play.draft import draft_of
from ninetynine._engine.play.judging import UNCHECKED, Unchecked
from ninetynine._engine.records import Record
from ninetynine._engine.seeing.views import View
from ninetynine._engine.setup import begin, check_referee
from ninetynine._engine.transition import apply_for_record
from ninetynine._engine.values.events import RoundStarted, RulingMade
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Referees
from ninetynine._rules.rules import Rules, supplied, with_referee

Bindable = TypeVar("Bindable", Rules, State, View, Record)


def bind(value: Bindable, functions: Referees) -> Bindable:
    """Give loaded rules, or a state, a view or a record, the code of its own rules.

    Pass all your functions: the stored names are looked up among them, and no rule is
    added or removed. The loaders do this when they are given ``referee=``.

    >>> def tax(now):
    ...     return now.played and nn.referee.Ruling(pay={now.played.seat: 1})
    >>> text = nn.to_json(nn.position(["7S 8H 8D", "9H 2H 3H"], referee=tax))
    >>> state = nn.referee.bind(nn.from_json(text, nn.State), [tax])
    >>> nn.apply(state, nn.Play("7S")).tokens
    (2, 3)

    Raises:
        ~ninetynine.IllegalMoveError: With the code ``referee_missing``, if a rule that
            is named is not among them.
    """
    if isinstance(value, Rules):
        return supplied(value, functions)
    if isinstance(value, Record):
        return attrs.evolve(value, start=bind(value.start, functions))
    if not isinstance(value, State | View):
        raise wrong_type("value", "Rules, a State, a View or a Record", value)
    return attrs.evolve(value, rules=supplied(value.rules, functions))


def state_with_referee(state: State, referee: Referees) -> State:
    """Set the referee in a state's rules, and ask a new one about a fresh deal."""
    if referee is None:
        return state
    named, rules = state.rules.referee, with_referee(state.rules, referee)
    state = attrs.evolve(state, rules=rules)
    if rules.referee == named:
        return state
    check_referee(rules, len(state.names))
    kinds = [*map(type, state.events)]
    if (
        state.ply
        or state.is_over
        or kinds[0] is not RoundStarted
        or RulingMade in kinds
    ):
        return state
    game = draft_of(state)
    game.events += state.events[:-1]
    return begin(game, True, "deal")


def record_with_referee(record: Record, referee: Referees) -> Record:
    """Supply the code of the rules that a record names.

    A game in format 3 names none, so it takes whichever is given. A plain move in it
    means that nothing was ruled.
    """
    start, rules = record.start, record.start.rules
    if referee is None:
        return record
    if rules.referee or not rules.rulings:
        rules = supplied(rules, referee, is_exact=True)
        return attrs.evolve(record, start=attrs.evolve(start, rules=rules))
    if not record.moves:
        return attrs.evolve(record, start=state_with_referee(start, referee))
    rules = rules.evolve(referee=referee)
    check_referee(rules, len(start.names))
    moves = [m if isinstance(m, Ruled) else Ruled(m, ()) for m in record.moves]  # type: ignore[arg-type]
    return Record(attrs.evolve(start, rules=rules), moves, tags=record.tags)


def lacks_an_unnamed_referee(record: Record) -> bool:
    """Tell whether a referee has ruled in a game whose rules name none."""
    start = record.start
    at_the_deal = not start.ply and RulingMade in map(type, start.events)
    return not start.rules.referee and (at_the_deal or Ruled in map(type, record.moves))


def refer(
    state: State,
    move: Move,
    referee: Referees = None,
    *,
    seat: int | Unchecked | None = UNCHECKED,
    ply: int | None = None,
) -> Move:
    """Judge a move as ``apply`` does, and give the move to store.

    Under a referee that is a :class:`Ruled`, which replays with no code. Otherwise it
    is the same move. A ``Table`` does this by itself, and takes ``referee`` alike.

    >>> def tax(now):
    ...     return now.played and nn.referee.Ruling(pay={now.played.seat: 1})
    >>> state = nn.position(["7S 8H 8D", "9H 2H 3H"], referee=tax)
    >>> nn.referee.refer(state, nn.Play("7S"), seat=0).rulings
    ((Ruling(pay=((0, 1),)),),)

    Raises:
        ~ninetynine.IllegalMoveError: If the rules refuse the move, or a ruling.
    """
    if referee is not None:
        rules = with_referee(require("state", state, State).rules, referee)
        state = attrs.evolve(state, rules=rules)
    return apply_for_record(state, move, seat, ply)[0]
