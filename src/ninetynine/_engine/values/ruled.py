"""A move as a record holds it, with all that a replay needs in place of the code."""

from collections.abc import Iterable
from typing import ClassVar, final

import attrs

from ninetynine._base.arguments import ordered, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._base.fields import stored
from ninetynine._engine.values.moves import Draw, Forfeit, Move, Penalty, Play
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.referees import checked_text


@attrs.frozen(kw_only=True)
class Details:
    """What a replay needs of the house rules' code, beside its rulings.

    Attributes:
        by (tuple[str, ...]): The name of the rule that made each ruling.
    """

    by: tuple[str, ...] = attrs.field(default=(), metadata=stored(since=4))

    def __attrs_post_init__(self) -> None:
        for name in self.by:
            checked_text("by", name)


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
    """A move, with the rulings that followed it. :func:`refer` makes one.

    Attributes:
        move (~ninetynine.Move): The move that was made.
        rulings (tuple[tuple[Ruling, ...], ...]): The rulings made at each pause, from
            the move's first pause on. A ``"ruling"`` pause counts with the one before.
    """

    _since: ClassVar[int] = 3
    move: Play | Forfeit | Draw | Penalty | Ruling
    rulings: tuple[tuple[Ruling, ...], ...] = attrs.field(
        converter=_as_pauses, metadata=stored(later_values={(): 4})
    )
    _details: Details = attrs.field(
        default=NO_DETAILS, kw_only=True, repr=False, metadata=stored(since=4)
    )

    def __attrs_post_init__(self) -> None:
        if isinstance(self.move, Ruled) or not isinstance(self.move, MOVE_TYPES):
            raise wrong_type("move", "a move that has not been ruled on", self.move)
        if len(self._details.by) not in (0, sum(map(len, self.rulings))):
            raise RulesError("by: there must be one name for each ruling")

    def __str__(self) -> str:
        return f"{self.move}, with rulings"


MOVE_TYPES = (Play, Forfeit, Draw, Penalty, Ruling, Ruled)
