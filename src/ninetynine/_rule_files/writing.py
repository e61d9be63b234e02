"""Writing rules as a short TOML file."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, get_args

import attrs

from ninetynine._base.arguments import require
from ninetynine._rules import presets
from ninetynine._rules.alternatives import short_notation
from ninetynine._rules.differences import Differences, closest, differences
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.referees import HOUSE_RULES
from ninetynine._rules.rules import PLAIN_OPTIONS, Rules, entries_in_play
from ninetynine._words.changes import tell_change, value_label
from ninetynine._words.language import Language
from ninetynine._words.sheet import summary
from ninetynine._words.voice import Voice


class _Line(NamedTuple):
    text: str
    comment: str
    is_needed: bool = True  # If not, it only shows what could be changed.


def dump_rules(
    rules: Rules, *, explain: bool = False, lang: str | Language = "en"
) -> str:
    """Give rules as a short TOML file: the closest preset, and only what differs.

    :func:`parse_rules` reads it back as equal rules. Where there is no standard pack,
    the effects of standard cards are left out.

    >>> print(nn.dump_rules(nn.presets.TAIWAN.evolve(tokens=2)), end="")
    base = "taiwan"
    tokens = 2

    Args:
        rules: The rules to write.
        explain: Whether to add a comment to each line. What does not differ is then
            shown too, commented out, as a start for more changes.
        lang: The language of the comments.
    """
    voice, name = Voice(lang), closest(require("rules", rules, Rules))
    base = presets.get(name)
    found = differences(rules, base)
    first = _Line(f'base = "{name}"', summary(name, lang=lang), name != "classic")
    sections = [
        [first, *_options(voice, rules, base, found)],
        [*_effects(voice, rules, base, found)],
        [*_cards(voice, rules, base, found)],
        *_milestones(voice, rules, base, found.get(("milestones", ""), ())),
    ]
    if explain:
        blocks = [[f"# {_one_line(voice.say('change.file'))}"]]
        blocks += [[*map(_explained, lines)] for lines in sections]
    else:
        blocks = [[line.text for line in lines if line.is_needed] for lines in sections]
        blocks = [
            lines for lines in blocks if lines not in (["[effects]"], ["[cards]"])
        ]
    return "\n".join("\n".join(lines) + "\n" for lines in blocks if lines)


def _options(
    voice: Voice, rules: Rules, base: Rules, found: Differences
) -> Iterator[_Line]:
    for key, field in PLAIN_OPTIONS.items():
        choices = (
            f"{_value(c)}: {value_label(voice, key, c)}" for c in get_args(field.type)
        )
        comment = f"{voice.say(f'help.{key}')} {', '.join(choices)}"
        text = f"{key} = {_value(getattr(rules, key))}"
        yield _Line(text, comment, (key, "") in found)
    if ("referee", "") in found:
        told = tell_change(voice, rules, base, "referee", "", rules.referee)
        names = [str(each) for each in rules.referee if each not in base.referee]
        yield _Line(f"referee = {_value(names)}", told)
    else:
        told = voice.say("change.no_referee", rules=", ".join(HOUSE_RULES))
        yield _Line("referee = []", told, is_needed=False)
    for key in "without", "milestones":
        value = found.get((key, ""))
        # Any milestones have sections of their own, but an empty list must be said.
        if value is not None and not (key == "milestones" and value):
            yield _Line(
                f"{key} = {_value(value)}",
                tell_change(voice, rules, base, key, "", value),
            )


def _effects(
    voice: Voice, rules: Rules, base: Rules, found: Differences
) -> Iterator[_Line]:
    in_play = entries_in_play(rules)
    shown = [
        (k, e)
        for k, e in rules.effects
        if ("effects", k) in found or f"effects.{k}" in in_play
    ]
    if shown:
        yield _Line("[effects]", voice.say("change.effects"))
    for key, effects in shown:
        comment = tell_change(voice, rules, base, "effects", key, effects)
        text = f"{key} = {_value(short_notation(effects))}"
        yield _Line(text, comment, ("effects", key) in found)


def _cards(
    voice: Voice, rules: Rules, base: Rules, found: Differences
) -> Iterator[_Line]:
    usual = {name: (count, effects) for name, count, effects in base.cards}
    cards = usual | {
        name: entry for (table, name), entry in found.items() if table == "cards"
    }
    if cards:
        yield _Line("[cards]", voice.say("change.cards"))
    for name, (count, effects) in cards.items():
        entry: dict[str, object] = {"count": count, "effect": short_notation(effects)}
        if is_needed := ("cards", name) in found:
            own = f"{int(name):+}" if is_number_name(name) else None
            implied = (
                {"count": usual[name][0], "effect": short_notation(usual[name][1])}
                if name in usual
                else {"effect": own}
            )
            entry = {
                key: value for key, value in entry.items() if implied.get(key) != value
            }
        fields = ", ".join(f"{key} = {_value(value)}" for key, value in entry.items())
        key = name if re.fullmatch("[a-z0-9_]+", name) else _value(name)
        comment = tell_change(voice, rules, base, "cards", name, (count, effects))
        yield _Line(f"{key} = {{ {fields} }}", comment, is_needed)


def _milestones(
    voice: Voice, rules: Rules, base: Rules, milestones: tuple[Milestone, ...]
) -> Iterator[list[_Line]]:
    for terms, group in groupby(milestones, lambda each: attrs.evolve(each, total=1)):
        first, *rest = group
        totals = [each.total for each in (first, *rest)] if rest else first.total
        about = voice.say("change.milestone")
        lines = [
            _Line("[[milestones]]", about),
            _Line(f"total = {_value(totals)}", about),
        ]
        for key, value in attrs.asdict(terms).items():
            if value and key != "total":
                alone = (
                    first
                    if key == "downward"
                    else Milestone(first.total, downward=first.downward, **{key: value})
                )
                comment = tell_change(voice, rules, base, "milestones", "", [alone])
                lines.append(_Line(f"{key} = {_value(value)}", comment))
        yield lines


def _explained(line: _Line) -> str:
    text = line.text if line.is_needed else f"# {line.text}"
    return f"{text:<28}  # {_one_line(line.comment)}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _value(value: object) -> str:
    """Write a TOML value. Its strings, numbers, lists and booleans are JSON's."""
    return json.dumps(value, ensure_ascii=False)
