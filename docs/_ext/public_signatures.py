"""Write the reference's signatures with public names."""

import re

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

PRIVATE = r"~ninetynine\.[\w.]*\._[\w.]+\.|~ninetynine\._[\w.]+\."
CALLABLE = r"~collections\.abc\.Callable"
PLAIN = {
    rf"({PRIVATE})(Bindable|CardRule|E|SignRule|Stored|T)\b": "T",
    rf"({PRIVATE})Row\b": "dict",
    rf"({PRIVATE})GymEnv\b": "gymnasium.Env",
    rf"({PRIVATE})EntryTable\b": "~collections.abc.Mapping[str, str]",
    rf" \| ({PRIVATE})(GiftTable|Unchecked)\b": "",
    r", \*, details: .*": ")",
    # These take their own stored form too, which nobody writes by hand.
    r" \| tuple\[tuple\[[^=]*(?= =)": "",
    rf"{CALLABLE}\[\[\.\.\.\], object\]": "~collections.abc.Callable",
    r"Iterable\[object\]": "Iterable",
}


def _plain(text: str | None) -> str | None:
    for pattern, replacement in PLAIN.items():
        text = text and re.sub(pattern, replacement, text)
    return text


def _rewrite(*arguments: str | None) -> tuple[str | None, str | None]:
    *_, parameters, result = arguments
    return _plain(parameters), _plain(result)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("autodoc-process-signature", _rewrite)
    return {"parallel_read_safe": True}
