"""Something that lies on the table for people to see."""

from typing import final

import attrs

from ninetynine._base.fields import SEATS
from ninetynine._engine.values.options import ChoiceOption, as_option
from ninetynine._engine.values.rulings import MAX_NOTE_LENGTH
from ninetynine._rules.cards import Card
from ninetynine._rules.referees import checked_text


def _as_label(label: str) -> str:
    return checked_text("label", label)


def _as_value(value: ChoiceOption | list[Card]) -> ChoiceOption:
    if isinstance(value, str):
        return checked_text("a sign's text", value, MAX_NOTE_LENGTH)
    return as_option(value, "a sign's value")


@final
@attrs.frozen
class Sign:
    """Something that a house rule shows to one viewer.

    Attributes:
        label (str): What it is.
        seat (int | None): The seat at which it lies; ``None`` for the middle.
        value (str | int | ~ninetynine.Card | tuple[~ninetynine.Card, ...] | None): What
            it shows; ``None`` for the label alone.
    """

    label: str = attrs.field(converter=_as_label)
    seat: int | None = attrs.field(metadata=SEATS)
    value: ChoiceOption = attrs.field(converter=_as_value)
