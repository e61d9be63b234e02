"""What a player, or the host, can do."""

import re
from typing import ClassVar, final

import attrs

from ninetynine._base.arguments import quote, require, whole_number, wrong_type
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.fields import check_options, stored
from ninetynine._engine.values.options import (
    ChoiceOption,
    as_option,
    option_text,
    read_option,
)
from ninetynine._rules.cards import Card, as_card
from ninetynine._rules.effects import MAX_AMOUNT, Effect
from ninetynine._rules.referees import MAX_LINE_LENGTH, checked_text

MAX_MOVE_LENGTH = 200
_MAX_CHOICE_LENGTH = 2_000

_FORMAT_5 = stored(since=5)
_CHOICE = r'choice (-?[0-9]+) (?:(\w+)|("(?:[^"\\]|\\.)*"))(?: (.+))?'
_JOIN = r'join ("(?:[^"\\]|\\.)*")(?: (-?[0-9]{1,16}))?'
_PLAY = r"(\S+)(?: (.+?))??(?: @(-?[0-9]+))?(?: = (-?[0-9]+))?"
_OTHER_MOVE = r"(forfeit|draw|penalty) (-?[0-9]+)(?: ([0-9]+))?"


class Move:
    """The base of all moves. Later releases may add kinds."""

    __slots__ = ("__weakref__",)  # Here, so that a kind and its twin are alike.
    _since: ClassVar[int] = 1  # The format version that brought the kind.

    @staticmethod
    def parse(text: str) -> "Move":
        """Read what ``str(move)`` gave: a short form for a button's data or a URL.

        For what people type, use :func:`parse_move`.

        >>> nn.Move.parse("5S +0 target @2") == nn.Play("5S", "+0 target", target=2)
        True
        >>> nn.Move.parse("penalty 2 3")
        Penalty(seat=2, tokens=3)

        Raises:
            FormatError: If the text is no move.
        """
        require("text", text, str)
        try:
            return _read(text)
        except (FormatError, RulesError) as error:
            raise FormatError(f"bad move {quote(text)}: {error}") from None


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


def as_seat(seat: int) -> int:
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
        target (int | None): The seat that ``target``, ``swap`` or ``steal`` names.
        call (int | None): The new total as the player announces it; judged if
            given.
    """

    card: Card = attrs.field(converter=as_card)
    effect: Effect | None = attrs.field(default=None, converter=_as_effect)
    target: int | None = attrs.field(default=None, converter=_as_target, kw_only=True)
    call: int | None = attrs.field(default=None, converter=_as_call, kw_only=True)

    def __str__(self) -> str:
        text = str(self.card)
        if self.effect is not None:
            text += f" {self.effect}"
        if self.target is not None:
            text += f" @{self.target}"
        if self.call is not None:
            text += f" = {self.call}"
        return text


@final
@attrs.frozen
class Forfeit(Move):
    """Give up all tokens and leave the game, on turn or not.

    Attributes:
        seat (int): Who gives up.
    """

    seat: int = attrs.field(converter=as_seat)

    def __str__(self) -> str:
        return f"forfeit {self.seat}"


@final
@attrs.frozen
class Draw(Move):
    """Draw after your play, under ``drawing = "manual"``. It needs no turn.

    Attributes:
        seat (int): Who draws.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(converter=as_seat)

    def __str__(self) -> str:
        return f"draw {self.seat}"


@final
@attrs.frozen
class Penalty(Move):
    """Fine a player, on turn or not. Only the host can, under ``penalties = true``.

    Attributes:
        seat (int): Who pays.
        tokens (int): How many tokens, from 1 to 9,999.
    """

    _since: ClassVar[int] = 2
    seat: int = attrs.field(converter=as_seat)
    tokens: int = attrs.field(default=1, metadata=stored(range=(1, MAX_AMOUNT)))

    def __attrs_post_init__(self) -> None:
        check_options(self)

    def __str__(self) -> str:
        return f"penalty {self.seat} {self.tokens}"


def _as_name(name: str) -> str:
    return str.__str__(require("name", name, str))


def _as_tokens(tokens: int | None) -> int | None:
    return None if tokens is None else whole_number("tokens", tokens)


@final
@attrs.frozen
class Join(Move):
    """Seat a latecomer, who is dealt in at the next deal. Only the host can.

    They take the next seat number, so nobody's changes.

    >>> state = nn.apply(nn.new_game(["Ava", "Ben"], tokens=[3, 2]), nn.Join("Cyrus"))
    >>> state.names, state.tokens, state.in_round
    (('Ava', 'Ben', 'Cyrus'), (3, 2, 2), (True, True, False))

    Attributes:
        name (str): Their name.
        tokens (int | None): Their tokens. By default, as many as the poorest player
            who is still in.
    """

    _since: ClassVar[int] = 5
    name: str = attrs.field(converter=_as_name)
    tokens: int | None = attrs.field(
        default=None, converter=_as_tokens, metadata=_FORMAT_5
    )

    def __str__(self) -> str:
        text = f"join {option_text(self.name)}"
        return text if self.tokens is None else f"{text} {self.tokens}"


def _as_action(action: str) -> str:
    return checked_text("action", action)


def _as_label(label: str | None) -> str | None:
    return None if label is None else checked_text("label", label)


def _as_line(line: str | None) -> str | None:
    return None if line is None else checked_text("line", line, MAX_LINE_LENGTH)


def _as_play(play: Play | None) -> Play | None:
    return None if play is None else require("play", play, Play)


@final
@attrs.frozen
class Choice(Move):
    """Take an action that a house rule offers. A view lists those that are open.

    >>> print(nn.Choice(1, "name_a_suit", "♠"))
    choice 1 name_a_suit "♠"

    Attributes:
        seat (int): Who chooses.
        action (str): The action's name, or ``"stuck"`` to pay for having no play.
        option (str | int | ~ninetynine.Card | tuple[~ninetynine.Card, ...] | None):
            What is picked, if the action has options.
        label (str | None): The button's text, on a choice that a view offers. Equality
            and ``str`` ignore it, and the two below.
        line (str | None): The rule in words, on a choice that a view offers.
        play (~ninetynine.Play | None): On such a choice, the play that it makes with a
            card that is already in the seat's hand.
    """

    _since: ClassVar[int] = 4
    seat: int = attrs.field(converter=as_seat)
    action: str = attrs.field(converter=_as_action)
    option: ChoiceOption = attrs.field(
        default=None, converter=as_option, metadata=stored(since=4)
    )
    label: str | None = attrs.field(
        default=None,
        converter=_as_label,
        kw_only=True,
        eq=False,
        metadata=stored(since=4),
    )
    line: str | None = attrs.field(
        default=None, converter=_as_line, kw_only=True, eq=False, metadata=_FORMAT_5
    )
    play: Play | None = attrs.field(
        default=None, converter=_as_play, kw_only=True, eq=False, metadata=_FORMAT_5
    )

    def __str__(self) -> str:
        is_word = re.fullmatch(r"\w+", self.action)
        text = (
            f"choice {self.seat} {self.action if is_word else option_text(self.action)}"
        )
        return text if self.option is None else f"{text} {option_text(self.option)}"


def not_a_move(name: str, value: object) -> TypeError:
    return wrong_type(
        name, "a Play, Forfeit, Draw or Penalty, a Choice, a Join or a ruling", value
    )


def _read(text: str) -> Move:
    if len(text) <= _MAX_CHOICE_LENGTH and (
        match := re.fullmatch(_CHOICE, text.strip())
    ):
        action = match[2] or str(read_option(match[3]))
        return Choice(int(match[1]), action, match[4] and read_option(match[4]))
    if len(text) > MAX_MOVE_LENGTH:
        raise FormatError(f"a move has at most {MAX_MOVE_LENGTH} characters")
    if match := re.fullmatch(_JOIN, text.strip()):
        return Join(str(read_option(match[1])), int(match[2]) if match[2] else None)
    text = " ".join(text.split())
    if text == "ruling" or text.endswith(", with rulings"):
        raise FormatError("rulings have no text form, and travel as JSON")
    if match := re.fullmatch(_OTHER_MOVE, text):
        word, seat, tokens = match.groups()
        if word == "penalty":
            return Penalty(int(seat), int(tokens or 1))
        if tokens is None:
            return Draw(int(seat)) if word == "draw" else Forfeit(int(seat))
    elif match := re.fullmatch(_PLAY, text):
        target, call = (int(n) if n else None for n in match.group(3, 4))
        return Play(match[1], match[2], target=target, call=call)
    raise FormatError("write 'AS +11', 'forfeit 1', 'draw 0' or 'penalty 2 3'")
