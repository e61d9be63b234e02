"""What a card does. A field here is a word of the notation, in its written order."""

import functools
import re
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, final, get_args

import attrs

from ninetynine._base.arguments import number_between, quote, require
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.fields import (
    checked_option,
    declared_fields,
    facts,
    option,
    version_of,
)
from ninetynine._base.interning import Interned
from ninetynine._base.problems import message_of, problem
from ninetynine._base.spelling import fold, suggest, unknown

Operation: TypeAlias = Literal["add", "set", "double", "double_or_halve"]

MAX_AMOUNT = 9_999
MAX_HAND_SIZE = 20
LARGEST_HAND = MAX_HAND_SIZE + 1  # A thief may hold one more than a draw allows.
DOUBLINGS: dict[Operation, str] = {"double": "x2", "double_or_halve": "x2/2"}
NAMING_WORDS = ("target", "swap", "steal")

_NOTATION = re.compile(
    r"(?:(?P<double>x ?2(?P<halve> ?/ ?2)?)|(?P<sign>[-+=]?) ?(?P<digits>[0-9]++))"
    r"(?P<words> ?(?:[a-z]++(?: ?-?[0-9]++)? ?)*+)"
)
# These are not read, but an error can say how to write them.
_SIGNS_IN_WORDS = {"plus|add": "+", "minus|subtract": "-", "set to|set|make|to": "="}
_IN_OTHER_WORDS = {
    "pass": "+0",
    "hold": "+0",
    "nothing": "+0",
    "پاس": "+0",
    "double": "x2",
    "*2": "x2",
}


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Effect:
    """One way to play a card: an operation on the total, then any further words.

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
        swap (bool): Whether the player names someone to exchange hands with.
        steal (bool): Whether the player names someone to take a card from.
        twice (bool): Whether the next player must play two cards.
        deflect (bool): Whether it gets a player out of playing two cards, so that the
            next player must play two.
        draw (int): How many cards the player draws.
        from_total (int | None): It can be played only from this total up.
        below_total (int | None): It can be played only below this total.
    """

    operation: Operation
    amount: int
    reverse: bool = option(False)
    skip: bool = option(False)
    target: bool = option(False)
    swap: bool = option(False, since=2)
    steal: bool = option(False, since=2)
    twice: bool = option(False, since=2)
    deflect: bool = option(False, since=2)
    draw: int = option(1, range=(0, MAX_HAND_SIZE), since=2)
    from_total: int | None = option(None, range=(0, MAX_AMOUNT), since=2)
    below_total: int | None = option(None, range=(0, MAX_AMOUNT), since=2)
    _text: str = attrs.field(init=False)
    _names_a_player: bool = attrs.field(init=False)
    _version: int = attrs.field(init=False)

    def __new__(
        cls,
        operation: Operation,
        amount: int = 0,
        *,
        reverse: bool = False,
        skip: bool = False,
        target: bool = False,
        swap: bool = False,
        steal: bool = False,
        twice: bool = False,
        deflect: bool = False,
        draw: int = 1,
        from_total: int | None = None,
        below_total: int | None = None,
    ) -> "Effect":
        return _make(locals())

    @classmethod
    def parse(cls, text: str) -> "Effect":
        """Read one effect, such as ``"-10"``, ``"=99"`` or ``"+3 skip"``.

        Raises:
            FormatError: If the text is not one valid effect.
        """
        if effect := _EFFECTS.find(require("text", text, str)):
            return effect
        try:
            return _read(fold(text))
        except (FormatError, RulesError) as error:
            raise bad_effect(text, message_of(error)) from None

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Effect.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return _read, (self._text,)  # There is one object for each effect.


_EFFECTS: Interned[Effect] = Interned()
# By its word, each field after the operation. One with a range takes a number.
WORDS = {
    field.name.removesuffix("_total"): field
    for field in declared_fields(Effect)
    if field.kw_only
}


def words_of(effect: Effect) -> list[tuple[str, int | None]]:
    """Give the words after the operation, each with its number if it has one."""
    return _words({field.name: getattr(effect, field.name) for field in WORDS.values()})


@functools.lru_cache(maxsize=2_048)
def reworded(effect: Effect, **changes: int | None) -> Effect:
    values = {f.name: getattr(effect, f.name) for f in declared_fields(Effect)}
    return _make(values | changes)


def operation_text(operation: Operation, amount: int) -> str:
    if operation in DOUBLINGS:
        return DOUBLINGS[operation]
    return f"{amount:+}" if operation == "add" else f"={amount}"


def _words(values: Mapping[str, Any]) -> list[tuple[str, int | None]]:
    return [
        (word, values[field.name] if facts(field).range else None)
        for word, field in WORDS.items()
        if values[field.name] != field.default
    ]


def _make(given: Mapping[str, Any]) -> Effect:
    amount = _checked_amount(given["operation"], given["amount"])
    values: dict[str, Any] = {"operation": str(given["operation"]), "amount": amount}
    values |= {f.name: checked_option(f, given[f.name]) for f in WORDS.values()}
    words = dict(_words(values))
    _check_combination(words)
    values["_names_a_player"] = any(word in words for word in NAMING_WORDS)
    values["_version"] = max(
        version_of(field, values[field.name])
        for field in declared_fields(Effect)
        if values[field.name] != field.default
    )
    parts = (word if n is None else f"{word} {n}" for word, n in words.items())
    text = " ".join([operation_text(values["operation"], amount), *parts])
    return _EFFECTS.make(Effect, text, values)


def _checked_amount(operation: str, amount: int) -> int:
    known = get_args(Operation)
    if require("operation", operation, str) not in known:
        raise RulesError(
            f"unknown operation {quote(operation)}; {suggest(operation, known)}"
        )
    low = -MAX_AMOUNT if operation == "add" else 0
    high = 0 if operation in DOUBLINGS else MAX_AMOUNT
    return number_between(problem("the_amount"), amount, low, high)


def _check_combination(words: Mapping[str, int | None]) -> None:
    for rivals in ("skip", "target"), NAMING_WORDS:
        first, *others = [word for word in rivals if word in words] or [""]
        if others:
            raise RulesError(problem("rival_words", first=first, second=others[0]))
    low, high = words.get("from"), words.get("below")
    if low is not None and high is not None and low >= high:
        raise RulesError(
            problem("from_above_below", effect=f"'from {low} below {high}'")
        )


def _read(text: str) -> Effect:
    match = _NOTATION.fullmatch(text)
    if match is None or " and " in text:
        raise FormatError(_how_to_write(text))
    words = _read_words(match["words"])
    if match["double"]:
        return Effect("double_or_halve" if match["halve"] else "double", 0, **words)
    if match["sign"] == "=":
        return Effect("set", read_number(match["digits"]), **words)
    return Effect("add", read_number(match["sign"] + match["digits"]), **words)


def bad_effect(text: str, fault: str) -> FormatError:
    return FormatError(problem("bad_effect", text=quote(text), problem=fault))


def _how_to_write(text: str) -> str:
    """Give the effect that was most likely meant, or else the usual forms."""
    text = text[:100]
    for said, sign in _SIGNS_IN_WORDS.items():
        text = re.sub(rf"\b(?:{said}) ?(?=[0-9])", sign, text)
    parts = re.split(r" ?(?:[,،;|&]|\band\b|یا) ?| (?=[-+=])", text)
    guesses = [
        [text],
        [_IN_OTHER_WORDS.get(text, f"+0 {text}")],
        [re.sub(r"^([a-z ]+?) ?([-+=][0-9]+)$", r"\2 \1", text)],
        [" ".join(parts)],
        parts,
    ]
    for guess in guesses:
        matches = [_NOTATION.fullmatch(part) for part in guess]
        words = (w for m in matches if m for w in re.findall("[a-z]+", m["words"]))
        if text and all(matches) and all(word in WORDS for word in words):
            return problem("write", example=quote(" or ".join(guess)))
    return problem("effect_forms", one="'+0 reverse'", choice="'+10 or -10'")


def _read_words(text: str) -> dict[str, Any]:
    values: dict[str, int] = {}
    for word, number in (m.groups() for m in re.finditer(r"([a-z]+) ?(-?\d+)?", text)):
        if word not in WORDS:
            raise FormatError(unknown("action", word, WORDS))
        field = WORDS[word]
        limits = facts(field).range
        if field.name in values:
            raise FormatError(problem("twice", word=word))
        if bool(limits) != bool(number):
            raise FormatError(
                problem("needs_number" if limits else "needs_no_number", word=word)
            )
        values[field.name] = (
            number_between(word, read_number(number), *limits) if limits else True
        )
    return values


def read_number(text: str) -> int:
    # int() refuses thousands of digits, and the first few are already too many.
    size = int(text.lstrip("+-0")[:25] or "0")
    return -size if text.startswith("-") else size
