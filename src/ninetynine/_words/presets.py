"""Words for the presets."""

from ninetynine._rules.presets import known_name
from ninetynine._words.language import Language
from ninetynine._words.voice import Voice


def title(name: str, *, lang: str | Language = "en") -> str:
    """Give a preset's title, for a menu.

    >>> nn.presets.title("ono_99"), nn.presets.title("japan", lang="fa")
    ("O'NO 99", 'ژاپن')

    Raises:
        RulesError: If there is no such preset.
    """
    return Voice(lang).say(f"title.{known_name(name)}")


def summary(name: str, *, lang: str | Language = "en") -> str:
    """Give what sets a preset apart, in one line.

    >>> nn.presets.summary("chicago")
    'The classic game, but a nine skips the next player.'

    Raises:
        RulesError: If there is no such preset.
    """
    return Voice(lang).say(f"summary.{known_name(name)}")
