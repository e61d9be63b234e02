"""Rules in the short form of a rule file: a base preset and changes to it."""

from collections.abc import Mapping
from typing import Any

import attrs

from ninetynine._base.arguments import inside, ordered, quote, require, wrong_type
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.fields import Field, facts
from ninetynine._base.problems import at, hinted, message_of, problem
from ninetynine._base.spelling import as_number, as_switch, fold_name, read_table
from ninetynine._base.warning import caution
from ninetynine._rule_files.cautions import cautions_about, cautions_about_a_file
from ninetynine._rules import presets
from ninetynine._rules.card_grammar import standard_key
from ninetynine._rules.entries import merge
from ninetynine._rules.milestones import MAX_MILESTONES, Milestone
from ninetynine._rules.ranks import Rank
from ninetynine._rules.rules import OPTIONS, Rules

_KEYS = ("base", *OPTIONS)
_MILESTONE_FIELDS = attrs.fields_dict(Milestone)
# What each key takes, where that is not text.
EXPECTED = (
    dict.fromkeys(_KEYS, "")
    | {
        name: problem("switch" if field.type is bool else "whole_number")
        for name, field in (OPTIONS | _MILESTONE_FIELDS).items()
        if field.type in (bool, int)
    }
    | {
        "count": problem("whole_number"),
        "without": problem("list_like", example='["2", "KS"]'),
        "referee": problem("list_like", example='["knock"]'),
    }
)


def read_short_form(data: object) -> Rules:
    try:
        _refuse_what_needs_a_header(data)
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
    except TypeError as error:
        # In a file, a wrong type is bad data and not a fault in the program.
        raise FormatError(message_of(error)) from None
    typed = {standard_key(key) for key in dict(options.get("effects", ()))}
    of_the_file = cautions_about_a_file(rules, base, typed, "without" in options)
    for message in dict.fromkeys([*of_the_file, *cautions_about(rules)]):
        caution(message)
    return rules


def _refuse_what_needs_a_header(data: object) -> None:
    for key, value in data.items() if isinstance(data, Mapping) else ():
        if not isinstance(key, str) or fold_name(key) in _KEYS:
            continue
        told = {"word": quote(key), "key": key[:100]}
        if isinstance(value, Mapping) and "count" in value:
            raise FormatError(problem("goes_under", header="[cards]", **told))
        if standard_key(key):
            raise FormatError(problem("card_goes_under", **told))
        if fold_name(key) in _MILESTONE_FIELDS:
            raise FormatError(problem("goes_under", header="[[milestones]]", **told))


def _converted(table: dict[str, Any], fields: Mapping[str, Field]) -> dict[str, Any]:
    for key in table.keys() & fields.keys():
        if facts(fields[key]).range:
            table[key] = as_number(table[key])
        elif fields[key].type is bool:
            table[key] = as_switch(table[key])
    return table


def _read_milestones(data: object) -> list[Milestone]:
    if not isinstance(data, list | tuple):
        raise wrong_type(
            "milestones", problem("list_like", example="[[milestones]]"), data
        )
    milestones = []
    for index, item in enumerate(ordered("milestones", data, MAX_MILESTONES)):
        place = f"milestones[{index}]"
        _refuse_stray_options(place, item)
        with inside(place):
            milestones += _read_milestone(item)
    return milestones


def _read_milestone(data: object) -> list[Milestone]:
    """Give one milestone for each total that an entry lists."""
    table = read_table(problem("the_entry"), data, _MILESTONE_FIELDS)
    if "total" not in table:
        raise FormatError(problem("missing_key", word="'total'", key="total"))
    totals = table["total"]
    if not isinstance(totals, list | tuple):
        totals = [totals]
    if not totals:
        raise FormatError(at("total", problem("empty_list")))
    return [
        Milestone(**_converted(table | {"total": total}, _MILESTONE_FIELDS))
        for total in ordered("total", totals, MAX_MILESTONES)
    ]


def _refuse_entries_for_no_pack(base: Rules, effects: Mapping[str, Any]) -> None:
    """Stop ``7 = "+0"`` from doing nothing where the card meant is ``[7]``."""
    try:
        entries = merge(base.effects, effects)
    except RulesError as error:
        raise RulesError(hinted(message_of(error), problem("named_cards_go"))) from None
    for entry in entries:
        if entry not in base.effects and entry[0] != Rank.JOKER:
            raise RulesError(at(f"effects.{entry[0]}", problem("no_pack")))


def _refuse_stray_options_among_cards(cards: object) -> None:
    for name, entry in cards.items() if isinstance(cards, Mapping) else ():
        # A card may be called "limit", but then it has a table for its entry.
        if isinstance(entry, Mapping):
            keys = {key: None for key in entry if fold_name(str(key)) != "effects"}
            _refuse_stray_options("cards", keys)  # That one is a slip for "effect".
        else:
            _refuse_stray_options("cards", {name: entry})


def _refuse_stray_options(place: str, table: object) -> None:
    """Explain TOML's trap: a key belongs to whichever header is above it."""
    for key in table if isinstance(table, Mapping) else ():
        if isinstance(key, str) and fold_name(key) in _KEYS:
            raise FormatError(at(place, problem("stray_option", word=quote(key))))
