"""Words for one way in which rules differ from a preset."""

from itertools import chain
from typing import Any

from ninetynine._rules.rules import Rules
from ninetynine._words.sheet import card_line, milestone_sections, without_line
from ninetynine._words.voice import Voice, capitalised


def tell_change(
    voice: Voice,
    rules: Rules,
    base: Rules,
    option: str,
    key: str,
    value: Any,  # noqa: ANN401
) -> str:
    match option:
        case "effects":
            return card_line(voice, rules, key, value)
        case "cards" if value[0]:
            return card_line(voice, rules, f"[{key}]", value[1], value[0])
        case "cards":
            card = capitalised(voice.key(f"[{key}]"))
            return voice.line(voice.say("change.card_dropped", card=card))
        case "referee":
            titles = (
                voice.rule(each.name) for each in value if each not in base.referee
            )
            return voice.say("change.referee", rules=voice.listed(titles))
        case "without":
            return without_line(voice, value)
        case "milestones":
            told = " ".join(chain(*milestone_sections(voice, value)))
            return told or voice.say("change.no_milestones")
    return voice.say(
        "change.option",
        title=voice.say(f"setting.{option}"),
        value=value_label(voice, option, value),
        usual=value_label(voice, option, getattr(base, option)),
    )


def value_label(voice: Voice, key: str, value: int | str) -> str:
    if isinstance(value, bool):
        return voice.say(f"choice.{str(value).lower()}")
    if isinstance(value, int):
        return voice.number(value)
    return voice.say(f"choice.{key}_{value}")
