"""Making a form's changes to rules."""

import re
from collections.abc import Sequence
from typing import Any

from messages import RefusedError

import ninetynine as nn
from ninetynine.referee import Rule

LONGEST_RANGE = 128  # The library's limit. A longer range loses its low end.


def changed(rules: nn.Rules, changes: dict[str, object]) -> nn.Rules:
    """Make changes that are named as an error's key is: ``limit`` or ``effects.K``."""
    data: dict[str, Any] = nn.to_dict(rules.evolve(referee=[]))
    del data["version"]  # A change may need a later one.
    if type(limit := changes.get("limit")) is int and 0 < limit < 10_000:
        _move_limit(data, rules, limit)
    for key, value in changes.items():
        match key.split(".", 1):
            case ["effects", card]:
                data["effects"][card] = value
            case ["cards", name] if name in data.get("cards", {}):
                data["cards"][name]["effect"] = value
            case ["referee"] if isinstance(value, list):
                data["referee"] = [*data.get("referee", []), *value]
            case _ if key in (option.key for option in nn.settings.options()):
                data[key] = value
            case _:
                raise RefusedError("malformed")
    made = nn.from_dict(data, nn.Rules)
    return made if "referee" in changes else made.evolve(referee=rules.referee)


def missing_rules(changes: dict[str, object], own: Sequence[Rule]) -> list[str]:
    """Give the ticked rules that this server no longer has."""
    ticked, known = changes.get("referee"), {*map(str, own)}
    names = map(str, ticked) if isinstance(ticked, list) else ()
    return [name for name in names if name.startswith("own:") and name not in known]


def fitting(rules: nn.Rules, changes: dict[str, object]) -> dict[str, object]:
    """Give the changes without those to cards that these rules do not have."""
    named = {f"cards.{name}" for name, _, _ in rules.cards}
    has_pack = changes.get("decks", rules.decks) != 0
    return {
        key: value
        for key, value in changes.items()
        if (key in named or not key.startswith("cards."))
        and (has_pack or key == "effects.JOKER" or not key.startswith("effects."))
    }


def unchanged_effect(text: str, base: nn.Rules, rules: nn.Rules) -> str:
    """Give what a card's first effect is now, if the form has not set that card."""
    return _under_a_new_limit(text, base.limit, rules.limit)


def _under_a_new_limit(text: str, old: int, new: int) -> str:
    """Let an effect that made the old limit, or a range up to it, make the new one."""

    def moved(match: re.Match[str]) -> str:
        low = max(int(match[1] or new), new - LONGEST_RANGE + 1)
        return f"={low}..{new}" if low < new else f"={new}"

    made = rf"^=(?:([0-9]+)\.\.)?{old}(?![0-9.])"
    return " or ".join(
        dict.fromkeys(re.sub(made, moved, e) for e in text.split(" or "))
    )


def _move_limit(data: dict[str, Any], rules: nn.Rules, new: int) -> None:
    def moved(card: str, text: str) -> str:
        if f"={old}" in text:  # JSON writes a range out, and the menu has it short.
            text = nn.settings.effects(rules, card)[0][0]
        return _under_a_new_limit(text, old, new)

    old = rules.limit
    if data["decks"]:
        data["effects"] = {
            card: moved(card, text) for card, text in data["effects"].items()
        }
    for name, entry in data.get("cards", {}).items():
        entry["effect"] = moved(f"[{name}]", entry["effect"])
    for milestone in data["milestones"]:
        milestone["total"] = new if milestone["total"] == old else milestone["total"]
