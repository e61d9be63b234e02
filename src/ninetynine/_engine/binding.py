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
from ninetynine._rules.referees import Referees, as_referee
from ninetynine._rules.rules import Rules
from ninetynine._rules.supplying import with_code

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
            is named has no code, and is not among them.
    ~ninetynine.RulesError: If several have its name, and their docstrings do not
        tell which is meant.
    """
    if isinstance(value, Rules):
        return with_code(value, functions, "ignore")
    if isinstance(value, Record):
        return attrs.evolve(value, start=bind(value.start, functions))
    if not isinstance(value, State | View):
        raise wrong_type("value", "Rules, a State, a View or a Record", value)
    return attrs.evolve(value, rules=bind(value.rules, functions))


def to_play_on(game: State | Record, referee: Referees) -> Record:
    """Give a game its code, and ask a rule that is new to it about a fresh deal."""
    record = game if isinstance(game, Record) else Record(game)
    start = _supplied(record.start, referee, has_moves=bool(record.moves))
    if start.rules == record.start.rules:
        return attrs.evolve(record, start=start)
    kinds = [*map(type, start.events)]
    is_fresh = not (start.ply or record.moves or start.is_over)
    if is_fresh and kinds[0] is RoundStarted and RulingMade not in kinds:
        dealt = draft_of(start)
        dealt.events += start.events[:-1]
        start = begin(dealt, True, "deal")
    # In format 3, a plain move means that nothing was ruled.
    moves = [m if isinstance(m, Ruled) else Ruled(m, ()) for m in record.moves]  # type: ignore[arg-type]
    return Record(start, moves, tags=record.tags)


def _supplied(state: State, referee: Referees, *, has_moves: bool = False) -> State:
    """Supply the code of the rules that a game names.

    One that names none takes whichever are given, if no move has been made in it. So
    does a game in format 3, which could not name them.
    """
    if referee is None:
        return state
    rules, given = state.rules, as_referee(referee)
    if rules.referee or ((state.ply or has_moves) and not rules.rulings):
        return attrs.evolve(state, rules=with_code(rules, given, "refuse"))
    rules = with_code(rules, given, "add")
    check_referee(rules, len(state.names))
    return attrs.evolve(state, rules=rules)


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
        state = _supplied(require("state", state, State), referee)
    return apply_for_record(state, move, seat, ply)[0]
