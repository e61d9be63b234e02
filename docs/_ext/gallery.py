"""Tables and pictures made by the library, so that the manual cannot drift from it."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import ninetynine as nn

CLASSIC = nn.Rules()
RULE_FILES = Path(__file__).parents[2] / "examples/rules"


def notation(effects: Iterable[nn.Effect]) -> str:
    texts = [*map(str, effects)] or ["unplayable"]
    if len(texts) > 8:
        texts[2:-2] = ["…"]
    return " or ".join(f"`{text}`" if text != "…" else text for text in texts)


def changed_cards(rules: nn.Rules) -> str:
    changed = [entry for entry in rules.effects if entry not in CLASSIC.effects]
    lines = [f"{key}: {notation(effects)}" for key, effects in changed]
    numbers: dict[int, list[int]] = {}
    for name, count, effects in rules.cards:
        if re.fullmatch(r"-?\d+", name) and effects == (nn.Effect.parse(name),):
            numbers.setdefault(count, []).append(int(name))
        else:
            lines.append(f"{count} × {name}: {notation(effects)}")
    plain = [f"{n} × {', '.join(map(str, sorted(v)))}" for n, v in numbers.items()]
    return "".join(f"<br>{line}" for line in plain + lines)


def changes(value: object, plain: object) -> list[str]:
    return [
        f"`{name}` {str(getattr(value, name)).lower()}"
        for name in attrs.fields_dict(type(value))
        if name not in ("effects", "cards", "milestones", "referee")
        and getattr(value, name) != getattr(plain, name)
    ]


def changed_options(rules: nn.Rules) -> str:
    totals: dict[str, list[str]] = {}
    for milestone in rules.milestones:
        terms = ", ".join(changes(milestone, nn.Milestone(milestone.total)))
        totals.setdefault(terms, []).append(str(milestone.total))
    milestones = [f"at {', '.join(each)}: {terms}" for terms, each in totals.items()]
    return "; ".join(changes(rules, CLASSIC) + milestones)


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def rules_list(entries: Iterable[tuple[str, nn.Rules, str, str]]) -> str:
    """Give a list, since a table this wide cannot be read on a phone."""
    lines = []
    for name, rules, about, source in entries:
        lines.append(f"- **`{name}`** {about}<br><small>{source}</small>")
        parts = {"Options": changed_options(rules), "Cards": changed_cards(rules)}
        lines += [f"  - {title}: {text}" for title, text in parts.items() if text]
    return "\n".join(lines)


def about_option(option: nn.settings.Option) -> str:
    default = json.dumps(option.default)
    span = f" From {option.minimum} to {option.maximum:,}." if option.maximum else ""
    lines = [f"- **{option.title}**: `{option.key} = {default}`<br>{option.help}{span}"]
    lines += [f'  - `"{value}"`: {label}.' for value, label in option.choices]
    return "\n".join(lines)


class ClassicCards(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        ranks: dict[tuple[nn.Effect, ...], list[str]] = {}
        for key, effects in CLASSIC.effects:
            ranks.setdefault(effects, []).append(key)
        rows = ([", ".join(keys), notation(effects)] for effects, keys in ranks.items())
        return self.parse_text_to_nodes(table(["Card", "Effect"], rows))


class Options(SphinxDirective):
    """Every option, in the words that a form has."""

    def run(self) -> list[nodes.Node]:
        return self.parse_text_to_nodes(
            "\n".join(map(about_option, nn.settings.options()))
        )


class Presets(SphinxDirective):
    """Its content has a line ``name: source`` for each preset."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        sources = dict(line.split(": ", 1) for line in self.content)
        entries = (
            (name, nn.presets.get(name), nn.presets.summary(name), sources[name])
            for name in nn.presets.names()
        )
        return self.parse_text_to_nodes(rules_list(entries))


class RuleFiles(SphinxDirective):
    """Each file opens with three comments: what it is, its source, and what is ours."""

    def run(self) -> list[nodes.Node]:
        entries = []
        for file in sorted(RULE_FILES.glob("*.toml")):
            lines = file.read_text(encoding="utf-8").splitlines()
            about, source, ours = (line.removeprefix("# ") for line in lines[:3])
            choices = ours.removeprefix("Ours: ")
            source += "." if choices == "nothing" else f". Our choices: {choices}."
            entries.append((file.stem, nn.load_rules(file), about, source))
        return self.parse_text_to_nodes(rules_list(entries))


class HouseRules(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        rules = nn.settings.referees()
        lines = (f"- **{each.title}**: `{each.name}`<br>{each.help}" for each in rules)
        return self.parse_text_to_nodes("\n".join(lines))


class Cards(SphinxDirective):
    """Draws the cards that it is given."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        cards = map(nn.Card.parse, self.arguments[0].split())
        pictures = " ".join(map(nn.svg.card, cards))
        return [nodes.raw("", f"<p>{pictures}</p>", format="html")]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("classic-cards", ClassicCards)
    app.add_directive("options", Options)
    app.add_directive("presets", Presets)
    app.add_directive("rule-files", RuleFiles)
    app.add_directive("house-rules", HouseRules)
    app.add_directive("cards", Cards)
    return {"parallel_read_safe": True}
