"""What a player can pick in a choice: text, a whole number, a card or some cards."""

import json
import re
from typing import TypeAlias

from ninetynine._base.arguments import (
    MAX_SAFE_INTEGER,
    is_whole_number,
    number_between,
    wrong_type,
)
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.referees import checked_text

ChoiceOption: TypeAlias = str | int | Card | tuple[Card, ...] | None

MAX_OPTIONS = 256
# An author's own is far shorter, but the engine may add a play to a hand of cards.
MAX_OPTION_LENGTH = 700


def as_option(option: object, name: str = "an option") -> ChoiceOption:
    if option is None or isinstance(option, Card):
        return option
    if isinstance(option, str):
        return checked_text(name, option, MAX_OPTION_LENGTH)
    if is_whole_number(option):
        return number_between(name, option, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER)
    if isinstance(option, tuple | list) and all(isinstance(c, Card) for c in option):
        if len(option) > LARGEST_HAND:
            raise RulesError(f"{name} has at most {LARGEST_HAND} cards")
        return tuple(option)
    expected = "text, a whole number, a Card or a tuple of cards"
    raise wrong_type(name, expected, option)


def as_plain_text(option: ChoiceOption) -> str:
    return " ".join(map(str, option)) if isinstance(option, tuple) else str(option)


def option_text(option: ChoiceOption) -> str:
    """Write an option so that its type can be told: "text", 5, KS or (KS,5H)."""
    if isinstance(option, str):
        return json.dumps(option, ensure_ascii=False)
    return (
        f"({','.join(map(str, option))})" if isinstance(option, tuple) else str(option)
    )


def read_option(text: str) -> ChoiceOption:
    if text.startswith('"'):
        try:
            return as_option(json.loads(text))
        except json.JSONDecodeError:
            raise FormatError("text goes between two straight quotes") from None
    if text.startswith("(") and text.endswith(")"):
        return tuple(map(Card.parse, filter(None, text[1:-1].split(","))))
    return int(text) if re.fullmatch("-?[0-9]+", text) else Card.parse(text)
