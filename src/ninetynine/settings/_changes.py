"""How rules differ from a preset, and what in them is doubtful, in sentences."""

from itertools import chain
from typing import Any

from ninetynine._base.arguments import require, wrong_type
from ninetynine._json.rule_files import read_with_cautions
from ninetynine._rules import differences, presets
from ninetynine._rules.doubts import doubts_about
from ninetynine._rules.rules import Rules
from ninetynine._words.language import Language
from ninetynine._words.sheet import (
    card_line,
    milestone_sections,
    named_card_line,
    without_line,
)
from ninetynine._words.voice import Voice
from ninetynine.settings._form import label_of


def closest(rules: Rules) -> str:
    """Give the name of the preset that differs least from these rules.

    >>> nn.settings.closest(nn.presets.TAIWAN.evolve(tokens=2))
    'taiwan'
    """
    return differences.closest(require("rules", rules, Rules))


def changes(rules: Rules, *, lang: str | Language = "en") -> tuple[str, ...]:
    """Give a sentence for each way in which rules differ from their closest preset.

    >>> nn.settings.changes(nn.Rules(tokens=5, effects={"K": "+10"}))
    ('Tokens: 5 (usually: 3).', 'King: adds 10.')
    """
    voice, base = Voice(lang), presets.get(closest(rules))
    found = differences.differences(rules, base)
    return tuple(tell_change(voice, base, *place, found[place]) for place in found)


def tell_change(voice: Voice, base: Rules, option: str, key: str, value: Any) -> str:  # noqa: ANN401
    match option:
        case "effects":
            return card_line(voice, voice.key(key), value)
        case "cards":
            return named_card_line(voice, key, *value)
        case "without":
            return without_line(voice, value)
        case "milestones":
            told = " ".join(chain(*milestone_sections(voice, value)))
            return told or voice.say("change.no_milestones")
    return voice.say(
        "change.option",
        title=voice.say(f"setting.{option}"),
        value=label_of(voice, option, value),
        usual=label_of(voice, option, getattr(base, option)),
    )


def cautions(
    rules_or_text: Rules | str, *, lang: str | Language = "en"
) -> tuple[str, ...]:
    """Give a sentence for each thing that loads, but is probably not meant.

    The text of a rule file can show more than its rules can, such as a line that does
    nothing. Unlike :func:`~ninetynine.parse_rules`, this issues no warning.

    >>> nn.settings.cautions('effects.K = "99"')
    ("effects.K: this adds 99. To make the total 99, write '=99'",)

    Raises:
        ~ninetynine.FormatError: If the text cannot be read as rules.
        ~ninetynine.RulesError: If its rules cannot be played.
    """
    voice = Voice(lang)
    if isinstance(rules_or_text, Rules):
        return tuple(map(voice.sentence, doubts_about(rules_or_text)))
    if not isinstance(rules_or_text, str):
        raise wrong_type("rules_or_text", "Rules or a rule file's text", rules_or_text)
    return tuple(map(voice.sentence, read_with_cautions(rules_or_text)[1]))
