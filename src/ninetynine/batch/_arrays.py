"""Rules as the kernel's record of them. What the kernel does not know is refused."""

import functools
from collections.abc import Collection
from typing import Any

import numpy as np

from ninetynine._base.errors import RulesError
from ninetynine._base.fields import declared_fields
from ninetynine._engine.play.rounds import number_on
from ninetynine._engine.values.lookups import playbook_for
from ninetynine._rules.rules import Rules
from ninetynine.batch._encoding import Encoding
from ninetynine.batch._records import CHOICES, RULES, Array
from ninetynine.bots._instant import card_values

# These reach the kernel as the deck and the tables by card.
_IN_TABLES = ("decks", "jokers", "cards", "without", "effects", "milestones")
# No action makes a call or a penalty, so these never come into play.
_UNREACHABLE = ("wrong_call_cost", "penalties")
_NO_CONDITION = {"from_total": -(2**62), "below_total": 2**62}


def as_array(rules: Rules, players: int, max_moves: int, seed: str) -> Array:
    """Give an array of one record, which is how a record is passed to numba."""
    # As bytes, since NumPy copies a record one field at a time.
    array = _unseeded(rules, players).view(np.uint8).copy().view(RULES)
    record, text = array[0], np.frombuffer(seed.encode(), np.uint8)
    record["seed"][: len(text)], record["seed_size"] = text, len(text)
    record["max_moves"] = max_moves
    return array


@functools.lru_cache(maxsize=4)
def _unseeded(rules: Rules, players: int) -> Array:
    array = np.zeros(1, RULES)
    record, encoding = array[0], Encoding(rules, players)
    _copy_options(rules, record, skipping=(*_IN_TABLES, *_UNREACHABLE))
    record["players"] = players
    record["shows_duty"] = encoding.shows_duty
    record["shows_hand_sizes"] = encoding.shows_hand_sizes
    record["milestone_count"] = len(rules.milestones)
    for milestone, row in zip(rules.milestones, record["milestones"], strict=False):
        _copy_options(milestone, row)
    _copy_cards(rules, record)
    _copy_effects(encoding, record)
    return array


def _copy_options(value: object, record: Array, skipping: Collection[str] = ()) -> None:
    for field in declared_fields(type(value)):
        name, given = field.name, getattr(value, field.name)
        if name in skipping:
            continue
        is_known = name in record.dtype.names
        if is_known and not isinstance(given, str):
            record[name] = _NO_CONDITION[name] if given is None else given
        elif is_known and given in CHOICES.get(name, ()):
            record[name] = CHOICES[name].index(given)
        elif is_known or given != field.default:
            raise RulesError(f"{name}: the batch engine cannot play {given!r}")


def _copy_cards(rules: Rules, record: Array) -> None:
    playbook, values = playbook_for(rules), card_values(rules)
    effects = playbook.effects.values()
    columns: dict[str, Any] = {
        "deck": [playbook.numbers[card] for card in playbook.deck],
        "copies": [*playbook.copies.values()],
        "number_on": [number_on(rules, each) for each in effects],
        "first_effect": np.cumsum([0, *map(len, effects)]),
        "worth": [*values.worth.values()],
        "reach": [*values.reach.values()],
    }
    for name, column in columns.items():
        record[name][: len(column)] = column
    record["kinds"], record["deck_size"] = len(playbook.copies), len(playbook.deck)
    record["mean_worth"] = values.mean_worth


def _copy_effects(encoding: Encoding, record: Array) -> None:
    index = -1
    for action, (card, effect, offset) in enumerate(encoding.actions):
        if offset in (None, 1):
            index += 1
            row = record["effects"][index]
            _copy_options(effect, row)
            row["card"], row["first_action"] = encoding.card_numbers[card], action
            row["names_a_player"] = offset is not None
        record["effect_of_action"][action] = index
