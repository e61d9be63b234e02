"""Rules in the short form of a rule file: a base preset and changes to it."""

from collections.abc import Mapping
from typing import Any

import attrs

from ninetynine._base.arguments import inside, ordered, quote, require, wrong_type
from ninetynine._base.errors import FormatError, RulesError, caution
from ninetynine._base.fields import Field, facts
from ninetynine._base.spelling import as_number, as_switch, fold_name, read_table
from ninetynine._rules import presets
from ninetynine._rules.entries import merge
from ninetynine._rules.milestones import MAX_MILESTONES, Milestone
from ninetynine._rules.ranks import Rank
from ninetynine._rules.rules import OPTIONS, Rules

_KEYS = ("base", *OPTIONS)
_MILESTONE_FIELDS = attrs.fields_dict(Milestone)


def read_short_form(data: object) -> Rules:
    try:
        options = _converted(read_table("the rules", data, _KEYS), OPTIONS)
        name = require("base", options.pop("base", "classic"), str)
        with inside("base"):
            base = presets.get(name)
        _refuse_stray_options("effects", options.get("effects"))
        _refuse_stray_options_among_cards(options.get("cards"))
        if "milestones" in options:
            options["milestones"] = _read_milestones(options["milestones"])
        if "effects" in options and options.get("decks", base.decks) == 0:
            _refuse_entries_for_no_pack(base, options["effects"])
        rules = base.evolve(**options)
        if options.get("without") and not rules.decks:
            caution(
                "without: these rules have no standard pack, so this takes nothing "
                "out. To drop a named card, give it count = 0 under [cards]"
            )
        return rules
    except TypeError as error:
        # In a file, a wrong type is bad data and not a fault in the program.
        raise FormatError(str(error)) from None


def _converted(table: dict[str, Any], fields: Mapping[str, Field]) -> dict[str, Any]:
    for key in table.keys() & fields.keys():
        if facts(fields[key]).range:
            table[key] = as_number(table[key])
        elif fields[key].type is bool:
            table[key] = as_switch(table[key])
    return table


def _read_milestones(data: object) -> list[Milestone]:
    if not isinstance(data, list | tuple):
        raise wrong_type("milestones", "a list, written [[milestones]] in TOML", data)
    milestones = []
    for index, item in enumerate(ordered("milestones", data, MAX_MILESTONES)):
        place = f"milestones[{index}]"
        _refuse_stray_options(place, item)
        with inside(place):
            milestones += _read_milestone(item)
    return milestones


def _read_milestone(data: object) -> list[Milestone]:
    """Give one milestone for each total that an entry lists."""
    table = read_table("a milestone", data, _MILESTONE_FIELDS)
    if "total" not in table:
        raise FormatError("the key 'total' is missing")
    totals = table["total"]
    if not isinstance(totals, list | tuple):
        totals = [totals]
    if not totals:
        raise FormatError("total: the list is empty")
    return [
        Milestone(**_converted(table | {"total": total}, _MILESTONE_FIELDS))
        for total in ordered("totals", totals, MAX_MILESTONES)
    ]


def _refuse_entries_for_no_pack(base: Rules, effects: Mapping[str, Any]) -> None:
    """Stop ``7 = "+0"`` from doing nothing where the card meant is ``[7]``."""
    try:
        entries = merge(base.effects, effects)
    except RulesError as error:
        raise RulesError(f"{error} (a named card goes under [cards])") from None
    for entry in entries:
        if entry not in base.effects and entry[0] != Rank.JOKER:
            raise RulesError(
                f"effects.{entry[0]}: these rules have no standard pack; "
                "change a named card under [cards]"
            )


def _refuse_stray_options_among_cards(cards: object) -> None:
    for name, entry in cards.items() if isinstance(cards, Mapping) else ():
        # A card may be called "limit", but then it has a table for its entry.
        if isinstance(entry, Mapping):
            _refuse_stray_options(f"cards: {quote(name)}", entry)
        else:
            _refuse_stray_options("cards", {name: entry})


def _refuse_stray_options(place: str, table: object) -> None:
    """Explain TOML's trap: a key belongs to whichever header is above it."""
    for key in table if isinstance(table, Mapping) else ():
        if isinstance(key, str) and fold_name(key) in _KEYS:
            raise FormatError(
                f"{place}: {quote(key)} is a table option; "
                "move it to the top, above [effects], [cards] and [[milestones]]"
            )
