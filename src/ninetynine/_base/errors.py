"""What the library raises."""

import enum

from ninetynine._base.problems import key_of, message_of
from ninetynine._phrases import BASE


class NinetyNineError(ValueError):
    """The base of every error that the library defines."""


class RulesError(NinetyNineError):
    """Rules or a set-up that cannot be played."""

    @property
    def key(self) -> str | None:
        """The place at fault, such as ``"effects.10"``, or ``None``."""
        return key_of(message_of(self))


class FormatError(NinetyNineError):
    """Text or data that cannot be read. The message names the place."""

    @property
    def key(self) -> str | None:
        """The place at fault, such as ``"effects.10"``, or ``None``."""
        return key_of(message_of(self))


class ErrorCode(enum.StrEnum):
    """Why a move is illegal. Each is a string: its name in lower case.

    The causes are checked in this order:

    #. ``GAME_OVER``
    #. ``STALE_MOVE``: since the ``ply`` given, the game has moved on in a way that
       matters to this move.
    #. ``NOT_IN_GAME``: from or for a spectator, or a seat with no tokens.
    #. ``NOT_YOUR_TURN``
    #. ``WRONG_SEAT``: a forfeit, a draw or a choice for someone else, or a penalty, a
       ruling or a ``Join`` from anyone but the host.
    #. ``NOTHING_TO_DRAW``: no draw is due, or the seat is on turn.
    #. ``NO_PENALTIES``: the rules do not allow them.
    #. ``NO_RULINGS``: the rules do not allow them.
    #. ``REFEREE_MISSING``: the code of a house rule is absent. The message names it.
    #. ``NOT_OFFERED``: the choice is not open, whatever the reason.
    #. ``CHOICE_DUE``: no card is played until someone has chosen.
    #. ``CARD_NOT_HELD``
    #. ``EFFECT_REQUIRED``: none was given, and several are legal.
    #. ``EFFECT_NOT_ALLOWED``: the card cannot be played that way now.
    #. ``OVER_LIMIT``
    #. ``BELOW_ZERO``
    #. ``TARGET_REQUIRED``
    #. ``BAD_TARGET``: not a player whom this effect can name.
    #. ``WRONG_CALL``
    #. ``BAD_RULING``: it cannot be carried out. The message names its field.
    #. ``CANNOT_JOIN``: the table cannot take that latecomer. The message says why.
    """

    GAME_OVER = "game_over"
    STALE_MOVE = "stale_move"
    NOT_IN_GAME = "not_in_game"
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_SEAT = "wrong_seat"
    NOTHING_TO_DRAW = "nothing_to_draw"
    NO_PENALTIES = "no_penalties"
    NO_RULINGS = "no_rulings"
    REFEREE_MISSING = "referee_missing"
    NOT_OFFERED = "not_offered"
    CHOICE_DUE = "choice_due"
    CARD_NOT_HELD = "card_not_held"
    EFFECT_REQUIRED = "effect_required"
    EFFECT_NOT_ALLOWED = "effect_not_allowed"
    OVER_LIMIT = "over_limit"
    BELOW_ZERO = "below_zero"
    TARGET_REQUIRED = "target_required"
    BAD_TARGET = "bad_target"
    WRONG_CALL = "wrong_call"
    BAD_RULING = "bad_ruling"
    CANNOT_JOIN = "cannot_join"


class IllegalMoveError(NinetyNineError):
    """A move that the rules refuse. ``str(error)`` is a sentence for the player.

    Attributes:
        code (ErrorCode): The cause, for programs.
        total (int | None): What the play would have made, for ``over_limit`` and
            ``below_zero``. The sentence does not say it.
        rule (str | None): The house rule that forbids the play or the latecomer, or
            that is at fault for ``referee_missing`` and ``bad_ruling``.
    """

    _reason = ""  # Why, beyond what the code says. It can be translated.
    _other_rules: tuple[str, ...] = ()  # Those whose code is missing too.

    def __init__(
        self,
        code: ErrorCode | str,
        message: str | None = None,
        *,
        total: int | None = None,
        rule: str | None = None,
    ) -> None:
        self.code: ErrorCode = ErrorCode(code)
        self.total = total
        self.rule = rule
        super().__init__(message or BASE["error"][self.code])

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__


def refusal_for(
    code: ErrorCode, reason: str, *, total: int | None = None, rule: str | None = None
) -> IllegalMoveError:
    opening = BASE["error"].get(opening_of(code, reason) or "", "")
    named = BASE["event"]["rule_applied"].format(rule=rule)
    why = reason[:1].upper() + reason[1:] or named
    error = IllegalMoveError(code, f"{opening} {why}".lstrip(), total=total, rule=rule)
    error._reason = reason
    return error


def opening_of(code: ErrorCode, reason: str) -> str | None:
    """Give the key of the phrase that comes before a refusal's reason."""
    if getattr(reason, "phrase", None) == "never_played":
        return None
    return "forbidden" if code is ErrorCode.EFFECT_NOT_ALLOWED else code


class BotError(NinetyNineError):
    """A bot raised an exception or chose an illegal move.

    Its message does not have the seed, which would give away every card.

    Attributes:
        seat (int): Where the bot sat.
        seed (str): The game's seed.
        ply (int): How many moves had been made before the bot's.
        reason (str): What went wrong.
    """

    def __init__(self, seat: int, seed: str, ply: int, reason: str) -> None:
        self.seat = seat
        self.seed = seed
        self.ply = ply
        self.reason = reason
        super().__init__(f"the bot in seat {seat} failed at ply {ply}: {reason}")

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.seat, self.seed, self.ply, self.reason), self.__dict__
