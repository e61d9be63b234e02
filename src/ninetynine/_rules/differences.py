"""How rules differ from a preset."""

from typing import Any, TypeAlias

from ninetynine._rules import presets
from ninetynine._rules.ranks import Rank
from ninetynine._rules.rules import OPTIONS, Rules

Differences: TypeAlias = dict[tuple[str, str], Any]


def closest(rules: Rules) -> str:
    """Give the preset that differs least, of those that can be the base of a file."""
    keys = dict(rules.effects).keys()
    # A file can change a base's entry, but can take away neither that nor its referee.
    bases = [n for n in presets.names() if dict(presets.get(n).effects).keys() <= keys]
    bases = [n for n in bases if {*presets.get(n).referee} <= {*rules.referee}]
    return min(bases, key=lambda name: len(differences(rules, presets.get(name))))


def differences(rules: Rules, base: Rules) -> Differences:
    """Give each value that differs, by its option, or by its table and its entry.

    A named card's value is its count and effects; one that is dropped has no copies.
    """
    found: Differences = {
        (name, ""): getattr(rules, name)
        for name in OPTIONS
        if name not in ("effects", "cards")
        and getattr(rules, name) != getattr(base, name)
    }
    for key, effects in rules.effects:
        if (key, effects) not in base.effects and (rules.decks or key == Rank.JOKER):
            found["effects", key] = effects
    cards = {name: (0, effects) for name, _, effects in base.cards}
    cards |= {name: (count, effects) for name, count, effects in rules.cards}
    for name, entry in cards.items():
        if (name, *entry) not in base.cards:
            found["cards", name] = entry
    return found
