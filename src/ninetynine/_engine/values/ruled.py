"""A move as a record holds it, with all that a replay needs in place of the code."""

from collections.abc import Iterable
from typing import ClassVar, final

import attrs

from ninetynine._base.arguments import ordered, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._base.fields import stored
from ninetynine._engine.values.moves import (
    Choice,
    Draw,
    Forfeit,
    Join,
    Move,
    Penalty,
    Play,
)
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.referees import Once, checked_text

_FORMAT_4 = stored(since=4)


@attrs.frozen
class Taken:
    """The action that a choice took.

    Attributes:
        rule (str): The name of its rule.
        public (bool): Whether everyone is told the option.
        once (str | None): How often a seat may take it.
        rulings (tuple[Ruling, ...]): What it did.
    """

    rule: str
    public: bool = attrs.field(default=False, metadata=_FORMAT_4)
    once: Once = attrs.field(default=None, metadata=_FORMAT_4)
    rulings: tuple[Ruling, ...] = attrs.field(default=(), metadata=_FORMAT_4)


@attrs.frozen
class Details:
    """What a replay needs of the house rules' code, beside its rulings.

    Attributes:
        by (tuple[str, ...]): The name of the rule that made each ruling.
        taken (Taken | None): For a choice, its action.
        play (Play | None): The card as it was played, if a choice played it or a card
            rule changed it.
        stuck (int | None): How many times a player was stuck; null where the printed
            effects tell.
        asked (tuple[int, ...]): The seats that must choose afterwards.
    """

    by: tuple[str, ...] = attrs.field(default=(), metadata=_FORMAT_4)
    taken: Taken | None = attrs.field(default=None, metadata=_FORMAT_4)
    play: Play | None = attrs.field(default=None, metadata=_FORMAT_4)
    stuck: int | None = attrs.field(default=None, metadata=_FORMAT_4)
    asked: tuple[int, ...] = attrs.field(default=(), metadata=_FORMAT_4)

    def __attrs_post_init__(self) -> None:
        for name in {*self.by, *([self.taken.rule] if self.taken else [])}:
            checked_text("a rule's name", name)


NO_DETAILS = Details()


def _as_pauses(rulings: Iterable[Iterable[Ruling]]) -> tuple[tuple[Ruling, ...], ...]:
    pauses = [
        tuple(
            require("a ruling", each, Ruling) for each in ordered("rulings", made, 999)
        )
        for made in ordered("pauses", rulings, 9_999)
    ]
    while pauses and not pauses[-1]:
        pauses.pop()
    return tuple(pauses)


@final
@attrs.frozen
class Ruled(Move):
    """A move as it is stored under a referee. :func:`refer` makes one.

    Attributes:
        move (~ninetynine.Move): The move that was made.
        rulings (tuple[tuple[Ruling, ...], ...]): One tuple for each time that the move
            stopped to ask the referees, with all the rulings that they then made. Say
            that they rule nothing after a card, and once after the next player is
            stuck. That is ``((), (ruling,))``.
    """

    _since: ClassVar[int] = 3
    move: Play | Forfeit | Draw | Penalty | Ruling | Choice | Join
    rulings: tuple[tuple[Ruling, ...], ...] = attrs.field(
        converter=_as_pauses, metadata=stored(later_values={(): 4})
    )
    _details: Details = attrs.field(
        default=NO_DETAILS, kw_only=True, repr=False, metadata=stored(since=4)
    )

    def __attrs_post_init__(self) -> None:
        if isinstance(self.move, Ruled) or not isinstance(self.move, MOVE_TYPES):
            raise wrong_type("move", "a move that has not been ruled on", self.move)
        if isinstance(move := self.move, Choice) and (move.line or move.play):
            # Those are for a view, and would be repeated all through a record.
            object.__setattr__(self, "move", attrs.evolve(move, line=None, play=None))
        if len(self._details.by) not in (0, sum(map(len, self.rulings))):
            raise RulesError("by: there must be one name for each ruling")

    def __str__(self) -> str:
        return f"{self.move}, with rulings"


def is_alike(stored: Ruled, made: Ruled) -> bool:
    """Tell whether they differ at most in their notes, which a rule may reword."""
    if stored == made:
        return True
    stored, made = _without_notes(stored), _without_notes(made)
    # Format 3 holds a move's rulings alone, so then only those are compared.
    return stored in (made, Ruled(made.move, made.rulings))


def _without_notes(move: Ruled) -> Ruled:
    def bare(rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
        return tuple(attrs.evolve(each, note=None) for each in rulings)

    details = move._details
    if taken := details.taken:
        taken = attrs.evolve(taken, rulings=bare(taken.rulings))
        details = attrs.evolve(details, taken=taken)
    return Ruled(move.move, map(bare, move.rulings), details=details)


MOVE_TYPES = (Play, Forfeit, Draw, Penalty, Ruling, Ruled, Choice, Join)
