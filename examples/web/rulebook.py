"""The rules that a host can choose: a preset, or a pasted rule file."""

import tempfile
import warnings
from pathlib import Path

from messages import RefusedError, take

import ninetynine as nn


def about_preset(name: str, lang: str) -> dict[str, str]:
    title = nn.presets.title(name, lang=lang)
    return {
        "name": name,
        "title": title,
        "summary": nn.presets.summary(name, lang=lang),
    }


def about_rules(rules: nn.Rules, lang: str) -> dict[str, str]:
    """Give the rules sheet, with the title and summary if the rules are a preset."""
    names = [name for name in nn.presets.names() if nn.presets.get(name) == rules]
    about = about_preset(names[0], lang) if names else {}
    return about | {"sheet": nn.describe(rules, lang=lang)}


def chosen_rules(message: dict[str, object]) -> tuple[nn.Rules, list[str]]:
    """Give the rules that a message asks for, and any warnings about them."""
    if "rules" not in message:
        return nn.presets.get(take(message, "preset", str)), []
    text = take(message, "rules", str)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "rules.json" if text.lstrip()[:1] == "{" else "rules.toml")
        file.write_bytes(text.encode(errors="replace"))
        try:
            with warnings.catch_warnings(record=True, action="always") as caught:
                return nn.load_rules(file), [str(each.message) for each in caught]
        except nn.NinetyNineError as error:
            cause = str(error).removeprefix(f"{file}: ")
            raise RefusedError("bad_rules", cause) from None
