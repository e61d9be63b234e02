"""A user's text that everyone at the table will read."""

import re
import unicodedata

from ninetynine._base.arguments import quote
from ninetynine._base.errors import RulesError
from ninetynine._base.problems import problem

# Control codes, line breaks, lone surrogates, and the direction overrides with which
# a name could reorder the text around it. Joiners are part of spelling, and stay.
CONTROL = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def check_shown_text(place: str, text: str, longest: int) -> None:
    if len(text) > longest:
        raise RulesError(problem("text_too_long", place=place, most=longest))
    if all(c.isspace() or unicodedata.category(c) == "Cf" for c in text):
        raise RulesError(problem("text_blank", place=place))
    if re.search(CONTROL, text):
        raise RulesError(problem("text_control", place=place, word=quote(text)))
