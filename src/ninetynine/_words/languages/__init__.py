"""The built-in languages, each with the tables of a language file.

They are modules, imported by name, so that any bundler finds them.
"""

from ninetynine._words.languages import en, en_settings, fa, fa_settings

# What every other language falls back on, and whose keys and placeholders it may use.
BASE = en.TABLES | en_settings.TABLES
BUILT_IN = (BASE, fa.TABLES | fa_settings.TABLES)
