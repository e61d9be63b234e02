"""What a card does, and the notation for it."""

import re
from typing import Literal, TypeAlias, final, get_args

import attrs

from ninetynine._base.arguments import number_between, quote, require
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.spelling import fold, suggest

Operation: TypeAlias = Literal["add", "set", "double", "double_or_halve"]

MAX_AMOUNT = 9_999
ACTIONS = ("reverse", "skip", "target")
DOUBLINGS: dict[Operation, str] = {"double": "x2", "double_or_halve": "x2/2"}

_NOTATION = re.compile(
    r"(?:(?P<double>x ?2(?P<halve> ?/ ?2)?)|(?P<sign>[-+=]?) ?(?P<digits>[0-9]+))"
    r"(?P<actions>[a-z ]*)"
)


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Effect:
    """One way to play a card: an operation on the total, then any actions.

    >>> effect = nn.Effect.parse("+0 REVERSE")
    >>> str(effect), effect.amount, effect.reverse
    ('+0 reverse', 0, True)

    Attributes:
        operation (str): ``"add"`` (``+n`` or ``-n``), ``"set"`` (``=n``),
            ``"double"`` (``x2``) or ``"double_or_halve"`` (``x2/2``).
        amount (int): The ``n``: negative to subtract, and 0 when doubling.
        reverse (bool): Whether the direction of play flips.
        skip (bool): Whether the next player loses their turn.
        target (bool): Whether the player names who plays next.
    """

    operation: Operation
    amount: int
    reverse: bool = attrs.field(kw_only=True)
    skip: bool = attrs.field(kw_only=True)
    target: bool = attrs.field(kw_only=True)

    def __new__(
        cls,
        operation: Operation,
        amount: int = 0,
        *,
        reverse: bool = False,
        skip: bool = False,
        target: bool = False,
    ) -> "Effect":
        values = {
            "operation": operation,
            "amount": _checked_amount(operation, amount),
            "reverse": require("reverse", reverse, bool),
            "skip": require("skip", skip, bool),
            "target": require("target", target, bool),
        }
        if skip and target:
            raise RulesError("an effect cannot both skip and target")
        effect = object.__new__(cls)
        for name, value in values.items():
            object.__setattr__(effect, name, value)
        # Each effect exists once, so comparing and hashing run no Python code.
        return _EFFECTS.setdefault(str(effect), effect)

    @classmethod
    def parse(cls, text: str) -> "Effect":
        """Read one effect, such as ``"-10"``, ``"=99"`` or ``"+3 skip"``.

        Raises:
            FormatError: If the text is not one valid effect.
        """
        if require("text", text, str) in _EFFECTS:
            return _EFFECTS[text]
        try:
            return _read(fold(text))
        except (FormatError, RulesError) as error:
            raise FormatError(f"bad effect {quote(text)}: {error}") from None

    def __str__(self) -> str:
        if self.operation == "add":
            operation = f"{self.amount:+}"
        elif self.operation == "set":
            operation = f"={self.amount}"
        else:
            operation = DOUBLINGS[self.operation]
        return " ".join([operation, *actions_of(self)])

    def __repr__(self) -> str:
        return f"Effect.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return Effect.parse, (str(self),)


# MAX_AMOUNT bounds this table.
_EFFECTS: dict[str, Effect] = {}


def actions_of(effect: Effect) -> list[str]:
    return [action for action in ACTIONS if getattr(effect, action)]


def _checked_amount(operation: str, amount: int) -> int:
    known = get_args(Operation)
    if require("operation", operation, str) not in known:
        raise RulesError(
            f"unknown operation {quote(operation)}; {suggest(operation, known)}"
        )
    low = -MAX_AMOUNT if operation == "add" else 0
    high = 0 if operation in DOUBLINGS else MAX_AMOUNT
    return number_between("the amount", amount, low, high)


def _read(text: str) -> Effect:
    match = _NOTATION.fullmatch(text)
    if match is None:
        raise FormatError(
            "write +n, -n, =n, x2 or x2/2 and then any of reverse, skip and target, "
            "as in '+0 reverse'"
        )
    words = match["actions"].split()
    for index, word in enumerate(words):
        if word not in ACTIONS:
            raise FormatError(f"unknown action {quote(word)}; {suggest(word, ACTIONS)}")
        if word in words[:index]:
            raise FormatError(f"{word} is given twice")
    actions = dict.fromkeys(words, True)
    if match["double"]:
        return Effect("double_or_halve" if match["halve"] else "double", 0, **actions)
    # int() refuses thousands of digits, and the first few are already too many.
    amount = int(match["digits"].lstrip("0")[:25] or "0")
    if match["sign"] == "=":
        return Effect("set", amount, **actions)
    return Effect("add", -amount if match["sign"] == "-" else amount, **actions)
