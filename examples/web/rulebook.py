"""The rules that a host can choose: a preset or a rule file, with a form's changes."""

import contextlib
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
from changing import changed, fitting, missing_rules, unchanged_effect
from messages import RefusedError, explain, take
from seating import check_table

import ninetynine as nn
from ninetynine.referee import Rule, bind

# The page shows the cautions, so the server's log need not.
warnings.filterwarnings("ignore", category=UserWarning, module=".*(rulebook|changing)")

FORM_WORDS = {
    file.stem: nn.load_language(file)
    for file in Path(__file__).with_name("form_words").glob("*.toml")
}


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


def read_own_rules(paths: Sequence[str]) -> tuple[Rule, ...]:
    """Run the host's files, and give the house rules in them."""
    return tuple(rule for path in paths for rule in nn.referee.load(path).referee)


def base_rules(message: dict[str, object]) -> nn.Rules:
    """Give the rules that a message starts from, before its changes."""
    if "rules" not in message:
        return nn.presets.get(take(message, "preset", str))
    with _as_a_refusal(take(message, "lang", str, "en")):
        return nn.parse_rules(take(message, "rules", str))


def with_changes(
    base: nn.Rules, changes: dict[str, object], own: Sequence[Rule], lang: str
) -> nn.Rules:
    with _as_a_refusal(FORM_WORDS.get(lang, lang)):
        return bind(changed(base, changes) if changes else base, own)


def _every_fault(
    base: nn.Rules, changes: dict[str, object], own: Sequence[Rule], lang: str
) -> Iterator[dict[str, object]]:
    """The library stops at the first, so ask again without that change."""
    try:
        with_changes(base, changes, own, lang)
    except RefusedError as error:
        yield explain(error, lang)
        rest = {k: v for k, v in changes.items() if k != error.facts.get("key")}
        yield from _every_fault(base, rest, own, lang) if rest != changes else ()


@contextlib.contextmanager
def _as_a_refusal(lang: str | nn.Language) -> Iterator[None]:
    try:
        yield
    except (nn.RulesError, nn.FormatError, nn.IllegalMoveError) as error:
        text, key = nn.describe(error, lang=lang), getattr(error, "key", None)
        raise RefusedError("bad_rules", detail=str(error), text=text, key=key) from None


def form(message: dict[str, object], own: Sequence[Rule]) -> dict[str, object]:
    """Give all that the page shows of the chosen rules."""
    base, lang = base_rules(message), take(message, "lang", str)
    given = take(message, "changes", dict, {})
    changes, words = fitting(base, given), FORM_WORDS.get(lang, lang)
    if dropped := missing_rules(changes, own):
        names = take(changes, "referee", list)
        changes["referee"] = [name for name in names if name not in dropped]
    try:
        rules = with_changes(base, changes, own, lang)
    except RefusedError as error:
        error.facts["faults"] = [*_every_fault(base, changes, own, lang)]
        raise
    # A file's text can show more than its rules can.
    if "rules" in message and rules == base:
        cautions = [*nn.settings.cautions(take(message, "rules", str), lang=lang)]
    else:
        cautions = [*nn.settings.cautions(rules, lang=words)]
    if "effects.JOKER" in changes and nn.Card.parse("JOKER") not in rules.deck:
        cautions += nn.settings.cautions('effects.JOKER = "+0"', lang=words)
    refusal = None
    try:
        check_table(take(message, "size", int, 4), rules, words)
    except RefusedError as error:
        refusal = explain(error, lang)
        cautions[:0] = [str(refusal["text"])] if "text" in refusal else []
    ticked, usual = [*map(str, rules.referee)], [*map(str, base.referee)]
    return {
        "sheet": nn.describe(rules, lang=lang),
        "cautions": cautions,
        "refusal": refusal,
        "dropped": dropped,
        "file": nn.dump_rules(rules, explain=True, lang=lang),
        "unused": [key for key in given if key not in changes],
        "allows_hints": not rules.mistakes_cost,
        "options": [
            attrs.asdict(option)
            | {"value": getattr(rules, option.key), "usual": getattr(base, option.key)}
            for option in nn.settings.options(lang=words)
            if not option.is_for_host
        ],
        "referees": [
            attrs.asdict(rule)
            | {"value": rule.name in ticked, "usual": rule.name in usual}
            for rule in nn.settings.referees(lang=lang, own=own)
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
    usual = nn.settings.effects(base, card, lang=lang)[0]
    choices += {usual} - {*choices}
    if card == "JOKER" or card not in tuple(nn.Rank):
        exact = nn.Card.parse(card)
        title = nn.describe(exact, lang=lang, short=True)
        key = f"cards.{exact.name}" if exact.name else key
    if card == "JOKER" and card not in dict(base.effects):
        choices.insert(0, ("", "—"))
        value = value if card in dict(rules.effects) else ""
    unchanged = unchanged_effect(usual[0], base, rules)
    return {
        "key": key,
        "title": title,
        "choices": choices,
        "value": value,
        "usual": unchanged,
    }
