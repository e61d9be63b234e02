"""How rules differ from a preset, and what in them is doubtful, in sentences."""

from ninetynine._base.arguments import require, wrong_type
from ninetynine._rule_files.cautions import cautions_about
from ninetynine._rule_files.reading import read_with_cautions
from ninetynine._rules import differences, presets
from ninetynine._rules.rules import Rules
from ninetynine._words.changes import tell_change
from ninetynine._words.language import Language
from ninetynine._words.voice import Voice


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
    return tuple(
        tell_change(voice, rules, base, *place, found[place]) for place in found
    )


def cautions(
    rules_or_text: Rules | str, *, lang: str | Language = "en"
) -> tuple[str, ...]:
    """Give a sentence for each thing that loads, but is probably not meant.

    The text of a rule file can show more than its rules can, such as a line that does
    nothing. Unlike :func:`~ninetynine.parse_rules`, this issues no warning.

    >>> nn.settings.cautions('limit = 98\\neffects.K = 98')
    ("effects.K: this adds 98. To make the total 98, write '=98'",)

    Raises:
        ~ninetynine.FormatError: If the text cannot be read as rules.
        ~ninetynine.RulesError: If its rules cannot be played.
    """
    voice = Voice(lang)
    if isinstance(rules_or_text, Rules):
        return tuple(map(voice.sentence, cautions_about(rules_or_text)))
    if not isinstance(rules_or_text, str):
        raise wrong_type("rules_or_text", "Rules or a rule file's text", rules_or_text)
    return tuple(map(voice.sentence, read_with_cautions(rules_or_text)[1]))
