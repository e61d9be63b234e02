"""What a player can do."""

from typing import final

import attrs

from ninetynine._base.arguments import whole_number, wrong_type
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import as_card


class Move:
    """The base of :class:`Play` and :class:`Forfeit`."""

    __slots__ = ()


def _as_effect(effect: Effect | str | None) -> Effect | None:
    if isinstance(effect, str):
        return Effect.parse(effect)
    if effect is not None and not isinstance(effect, Effect):
        raise wrong_type("effect", "an Effect or text such as '+11'", effect)
    return effect


def _as_target(target: int | None) -> int | None:
    return None if target is None else whole_number("target", target)


def _as_call(call: int | None) -> int | None:
    return None if call is None else whole_number("call", call)


def _as_seat(seat: int) -> int:
    return whole_number("seat", seat)


@final
@attrs.frozen
class Play(Move):
    """Play a card. The card and the effect may be given as text.

    >>> print(nn.Play("AS", "+11", call=51))
    AS +11 = 51

    Attributes:
        card (Card): A card in the hand of the player on turn.
        effect (Effect | None): May be left out when only one is legal.
        target (int | None): The seat that a ``target`` effect names.
        call (int | None): The new total as the player announces it; checked if
            given.
    """

    card: Card = attrs.field(converter=as_card)
    effect: Effect | None = attrs.field(default=None, converter=_as_effect)
    target: int | None = attrs.field(default=None, converter=_as_target, kw_only=True)
    call: int | None = attrs.field(default=None, converter=_as_call, kw_only=True)

    def __str__(self) -> str:
        parts = {"": self.effect, "@": self.target, "= ": self.call}
        given = (f"{mark}{part}" for mark, part in parts.items() if part is not None)
        return " ".join([str(self.card), *given])


@final
@attrs.frozen
class Forfeit(Move):
    """Give up all tokens and leave the game, on turn or not.

    Attributes:
        seat (int): Who gives up.
    """

    seat: int = attrs.field(converter=_as_seat)


def require_move(name: str, move: object) -> Play | Forfeit:
    if not isinstance(move, Play | Forfeit):
        raise wrong_type(name, "a Play or a Forfeit", move)
    return move
