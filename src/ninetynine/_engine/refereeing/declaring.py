"""The decorators that make a function an action, a card rule or a sign."""

import functools
import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, Protocol, TypeAlias, TypeVar, cast, overload

from ninetynine._base.arguments import inside, quote, require
from ninetynine._base.errors import RulesError
from ninetynine._engine.refereeing.moment import Moment
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.rulings import MAX_NOTE_LENGTH, Ruling
from ninetynine._rules.alternatives import Alternatives
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import PART, checked_text, name_of, require_function

_Steps: TypeAlias = Ruling | Play | Sequence[Ruling | Play] | None


_Shown: TypeAlias = str | int | Card | Sequence[Card] | None


class _Menu(Protocol):
    """A dict of options. ``Mapping`` would not let its keys be of just one kind."""

    def items(self) -> Iterable[tuple[ChoiceOption, _Steps]]: ...


class _BySeat(Protocol):
    def items(self) -> Iterable[tuple[int, _Shown]]: ...


SignRule = TypeVar("SignRule", bound=Callable[[Moment, int | None], _Shown | _BySeat])
T = TypeVar("T", bound=Callable[[Moment, int], _Steps | _Menu])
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
    says: str | None = None,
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
    says: str | None = None,
) -> T | Callable[[T], T]:
    """Make ``function(now, seat)`` something that a player may choose.

    It returns what would happen if that seat chose it, or ``None`` if it is not on
    offer. That is a :class:`Ruling`, a :class:`~ninetynine.Play`, a list of rulings
    that may end with a play, or a dict that has one of these for each option.

    >>> @nn.referee.action(once="round")
    ... def knock(now, seat):
    ...     if seat == now.turn:
    ...         return nn.referee.Ruling(turn=now.next_seat(seat))
    >>> print(*nn.view(nn.new_game(3, referee=knock), 0).choices)
    choice 0 knock

    Args:
        must: Whether the game waits until every seat that is offered it has chosen.
        once: How often a seat may take it. By default, once between two cards.
        public: Whether everyone is told the option.
        label: The button's text. By default, its name with spaces.
        name: Its name in moves. By default, the function's.
        says: How :func:`~ninetynine.narrate` tells it, as in ``"{name} knocks."``. It
            may use ``{option}`` if that is public.
    """
    if once not in (None, "round", "game"):
        raise RulesError(f"once must be 'round', 'game' or None, not {quote(once)}")

    def declare(function: T) -> T:
        known_as = checked_text("name", name_of(function) if name is None else name)
        return _marked(
            function,
            kind="action",
            name=known_as,
            label=_label(known_as, label),
            says=None if says is None else _checked_says(known_as, says, public),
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


@overload
def sign(function: SignRule, /) -> SignRule: ...
@overload
def sign(*, label: str | None = None) -> Callable[[SignRule], SignRule]: ...
def sign(
    function: SignRule | None = None, /, *, label: str | None = None
) -> SignRule | Callable[[SignRule], SignRule]:
    """Make ``function(now, viewer)`` show something on the table.

    ``viewer`` is a seat, or ``None`` for a spectator. It returns text, a whole number,
    a card or a tuple of cards, for the middle of the table; ``True`` for the label
    alone; or ``None`` for nothing. A dict of those puts one at each of its seats.

    >>> @nn.referee.sign
    ... def next_card(now, viewer):
    ...     return now.stock[0] if now.stock else None
    >>> state = nn.position(["7S", "2H"], stock="KD", referee=next_card)
    >>> nn.describe(nn.view(state, 0).signs[0])
    'Next card: the king of diamonds'

    Args:
        label: Its text. By default, the function's name with spaces.
    """

    def declare(function: SignRule) -> SignRule:
        return _marked(function, kind="sign", label=_label(name_of(function), label))

    return declare if function is None else declare(function)


def _label(name: str, label: str | None) -> str:
    usual = name.replace("_", " ").strip() or name
    with inside(name):
        return checked_text("label", usual if label is None else label)


def _checked_says(name: str, says: str, is_public: bool) -> str:
    with inside(name):
        says = checked_text("says", says, MAX_NOTE_LENGTH)
        rest = says.replace("{name}", "")
        if re.search("[{}]", rest.replace("{option}", "") if is_public else rest):
            raise RulesError("says may use {name}, and with public=True, {option}")
    return says


_Function = TypeVar("_Function")


def _marked(function: _Function, **facts: object) -> _Function:
    """Keep the function itself where we can, as pickle finds it by its name."""
    marked = require_function("a rule's function", function)
    if not inspect.isfunction(marked) or hasattr(marked, PART):
        marked = functools.partial(marked)
    setattr(marked, PART, facts)
    return cast(_Function, marked)
