"""The rules that a host can choose: a preset or a rule file, with a form's changes."""

import warnings
from typing import Any

import attrs
from messages import RefusedError, take

import ninetynine as nn

# The page shows the cautions, so the server's log need not.
warnings.filterwarnings("ignore", category=UserWarning, module=".*rulebook")


def about_preset(name: str, lang: str) -> dict[str, str]:
    title = nn.presets.title(name, lang=lang)
    return {
        "name": name,
        "title": title,
        "summary": nn.presets.summary(name, lang=lang),
    }


def about_rules(rules: nn.Rules, lang: str) -> dict[str, str]:
    """Give the sheet and the file, with a title and summary for a preset."""
    closest = nn.settings.closest(rules)
    about = about_preset(closest, lang) if nn.presets.get(closest) == rules else {}
    file = nn.dump_rules(rules) or f'base = "{closest}"\n'
    return about | {"sheet": nn.describe(rules, lang=lang), "file": file}


def chosen_rules(message: dict[str, object]) -> tuple[nn.Rules, nn.Rules]:
    """Give the rules that a message starts from, and those with its changes."""
    lang, changes = take(message, "lang", str, "en"), take(message, "changes", dict, {})
    preset = (
        None if "rules" in message else nn.presets.get(take(message, "preset", str))
    )
    try:
        base = preset or nn.parse_rules(take(message, "rules", str))
        return base, _changed(base, changes) if changes else base
    except (nn.RulesError, nn.FormatError) as error:
        text = nn.describe(error, lang=lang)
        raise RefusedError(
            "bad_rules", detail=str(error), text=text, key=error.key
        ) from None


def _changed(rules: nn.Rules, changes: dict[str, object]) -> nn.Rules:
    """Make changes that are named as an error's key is: ``limit`` or ``effects.K``."""
    data: dict[str, Any] = nn.to_dict(rules)
    del data["version"]  # A change may need a later one.
    for key, value in changes.items():
        match key.split(".", 1):
            case ["effects", card]:
                data["effects"][card] = value
            case ["cards", name] if name in data.get("cards", {}):
                data["cards"][name]["effect"] = value
            case _ if key in (option.key for option in nn.settings.options()):
                data[key] = value
            case _:
                raise RefusedError("malformed")
    return nn.from_dict(data, nn.Rules)


def form(message: dict[str, object]) -> dict[str, object]:
    """Give all that the page shows of the chosen rules."""
    (base, rules), lang = chosen_rules(message), take(message, "lang", str)
    # A file's text can show more slips than its rules can.
    source = (
        take(message, "rules", str) if "rules" in message and rules == base else rules
    )
    return {
        "sheet": nn.describe(rules, lang=lang),
        "cautions": nn.settings.cautions(source, lang=lang),
        "file": nn.dump_rules(rules, explain=True, lang=lang),
        "options": [
            attrs.asdict(option) | {"value": getattr(rules, option.key)}
            for option in nn.settings.options(lang=lang)
        ],
        "cards": [_picker(base, rules, card, lang) for card in _cards_to_pick(rules)],
    }


def _cards_to_pick(rules: nn.Rules) -> list[str]:
    """Give each rank in play, each card with an entry of its own, and the joker."""
    entries = dict(rules.effects)
    used = {str(c) if c.name or str(c) in entries else c.rank for c in rules.deck}
    named = [str(card) for card in rules.deck if card.name]
    return [*dict.fromkeys([*filter(used.__contains__, entries), *named, "JOKER"])]


def _picker(base: nn.Rules, rules: nn.Rules, card: str, lang: str) -> dict[str, object]:
    choices = [*nn.settings.effects(rules, card, lang=lang)]
    value, title, key = choices[0][0], card, f"effects.{card}"
    # The effect that the card began with stays on offer, however unusual.
    choices += {nn.settings.effects(base, card, lang=lang)[0]} - {*choices}
    if card == "JOKER" or card not in tuple(nn.Rank):
        exact = nn.Card.parse(card)
        title = nn.describe(exact, lang=lang, short=True)
        key = f"cards.{exact.name}" if exact.name else key
    if card == "JOKER" and card not in dict(base.effects):
        choices.insert(0, ("", "—"))
        value = value if card in dict(rules.effects) else ""
    return {"key": key, "title": title, "choices": choices, "value": value}
