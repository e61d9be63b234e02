"""Every phrase, by its kind, in English with the Persian beside it.

A key is kept for good, and so are its placeholders. No native speaker has checked the
Persian.
"""

from ninetynine._phrases import (
    basics,
    cards,
    house,
    house_texts,
    play,
    problems,
    settings,
    sheet,
    table,
    terminal,
)
from ninetynine._phrases.kind import Phrases

KINDS = {
    name.lower(): value
    for module in (
        basics,
        cards,
        play,
        table,
        sheet,
        house,
        house_texts,
        terminal,
        settings,
        problems,
    )
    for name, value in vars(module).items()
    if isinstance(value, Phrases)
}
# What every other language falls back on, and whose keys and placeholders it may use.
BASE = {name: kind.en for name, kind in KINDS.items()}
BUILT_IN_LANGUAGES = (BASE, {name: kind.fa for name, kind in KINDS.items()})
