"""Rules and states as the kernel's records. What it does not know is refused."""

import functools
from collections.abc import Collection
from typing import Any

import numpy as np

from ninetynine._base.errors import RulesError
from ninetynine._base.fields import declared_fields
from ninetynine._engine.play.rounds import number_on
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import Rules
from ninetynine.batch._encoding import Encoding
from ninetynine.batch._records import CHOICES, GAME, RULES, Array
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


def as_game(state: State) -> Array:
    """Give an array of one record, for playing out the round that a state is in."""
    array, numbers = np.zeros(1, GAME), playbook_for(state.rules).numbers
    record, players = array[0], len(state.names)
    for name in "total", "turn", "direction", "plays_owed":
        record[name] = getattr(state, name)
    record["in_round"][:players], record["tokens"][:players] = (
        state.in_round,
        state.tokens,
    )
    # The play that comes next will make any other player miss their draw.
    record["draws_due"][state.turn] = state.draws_due[state.turn]
    for seat, hand in enumerate(state.hands):
        record["hands"][seat, : len(hand)] = [numbers[card] for card in hand]
        record["hand_sizes"][seat] = len(hand)
    for name, pile in ("stock", state.stock[::-1]), ("discard", state.discard):
        record[name][: len(pile)] = [numbers[card] for card in pile]
        record[f"{name}_size"] = len(pile)
    return array


encoding_for = functools.lru_cache(maxsize=4)(Encoding)


@functools.lru_cache(maxsize=4)
def _unseeded(rules: Rules, players: int) -> Array:
    array = np.zeros(1, RULES)
    record, encoding = array[0], encoding_for(rules, players)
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
