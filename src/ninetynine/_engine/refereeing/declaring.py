"""The decorators that make a function an action or a card rule."""

import functools
import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, Protocol, TypeAlias, TypeVar, cast, overload

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import RulesError
from ninetynine._engine.refereeing.moment import Moment
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.options import Option
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.alternatives import Alternatives
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import PART, checked_text, name_of, require_function

_Outcome: TypeAlias = Ruling | Play | Sequence[Ruling | Play] | None


class _Menu(Protocol):
    """A dict of options. ``Mapping`` would not let its keys be of just one kind."""

    def items(self) -> Iterable[tuple[Option, _Outcome]]: ...


T = TypeVar("T", bound=Callable[[Moment, int], _Outcome | _Menu])
CardRule = TypeVar(
    "CardRule", bound=Callable[[Moment, Card, tuple[Effect, ...]], Alternatives | None]
)


@overload
def action(function: T, /) -> T: ...
@overload
def action(
    *,
    must: bool = False,
    once: Literal["round", "game"] | None = None,
    public: bool = False,
    label: str | None = None,
    name: str | None = None,
) -> Callable[[T], T]: ...
def action(
    function: T | None = None,
    /,
    *,
    must: bool = False,
    once: Literal["round", "game"] | None = None,
    public: bool = False,
    label: str | None = None,
    name: str | None = None,
) -> T | Callable[[T], T]:
    """Make ``function(now, seat)`` something that a player may choose.

    It returns what would happen if that seat chose it, or ``None`` if it is not on
    offer. That is a :class:`Ruling`, a :class:`~ninetynine.Play`, a list of rulings
    that may end with a play, or a dict that has one of these for each option.

    >>> @nn.referee.action(once="round")
    ... def knock(now, seat):
    ...     if seat == now.turn:
    ...         return nn.referee.Ruling(turn=now.next_seat(seat))
    >>> nn.view(nn.new_game(3, referee=knock), 0).choices
    (Choice(seat=0, action='knock', option=None, label='knock'),)

    Args:
        must: Whether the game waits until every seat that is offered it has chosen.
        once: How often a seat may take it. By default, once between two cards.
        public: Whether everyone is told the option.
        label: The button's text. By default, its name with spaces.
        name: Its name in moves. By default, the function's.
    """
    if once not in (None, "round", "game"):
        raise RulesError(f"once must be 'round', 'game' or None, not {quote(once)}")

    def declare(function: T) -> T:
        known_as = checked_text("name", name_of(function) if name is None else name)
        text = known_as.replace("_", " ").strip() or known_as
        return _marked(
            function,
            kind="action",
            name=known_as,
            label=checked_text("label", text if label is None else label),
            must=require("must", must, bool),
            public=require("public", public, bool),
            once=once,
        )

    return declare if function is None else declare(function)


def card_rule(function: CardRule) -> CardRule:
    """Make ``function(now, card, effects)`` say what a card does on this turn.

    It is asked about each card of the player on turn. It returns the card's
    alternatives, written as in a rule file, or ``None`` to leave them as they are.

    >>> @nn.referee.card_rule
    ... def lucky_sevens(now, card, effects):
    ...     return [*effects, "-7"] if card.rank == "7" else None
    >>> nn.view(nn.position(["7S", "2H"], total=20, referee=lucky_sevens), 0).totals
    (27, 13)
    """
    return _marked(function, kind="card_rule")


_Function = TypeVar("_Function")


def _marked(function: _Function, **facts: object) -> _Function:
    """Keep the function itself where we can, as pickle finds it by its name."""
    marked = require_function("a rule's function", function)
    if not inspect.isfunction(marked) or hasattr(marked, PART):
        marked = functools.partial(marked)
    setattr(marked, PART, facts)
    return cast(_Function, marked)
