"""Tables made from the real presets, so that the manual cannot drift from them."""

from collections.abc import Iterable

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import ninetynine as nn

CLASSIC = nn.Rules()


def notation(effects: Iterable[nn.Effect]) -> str:
    return f"`{' or '.join(map(str, effects))}`"


def changed_cards(rules: nn.Rules) -> str:
    changed = [entry for entry in rules.effects if entry not in CLASSIC.effects]
    return "<br>".join(f"{key}&nbsp;{notation(effects)}" for key, effects in changed)


def changed_options(rules: nn.Rules) -> str:
    lines = [
        f"`{name}` {getattr(rules, name)}"
        for name in attrs.fields_dict(nn.Rules)
        if name not in ("effects", "milestones")
        and getattr(rules, name) != getattr(CLASSIC, name)
    ]
    for milestone in rules.milestones:
        terms = {
            f"others pay {milestone.others_pay}": milestone.others_pay,
            f"crossing costs {milestone.crossing_cost}": milestone.crossing_cost,
            "ends the round": milestone.ends_round,
        }
        said = ", ".join(text for text, value in terms.items() if value)
        lines.append(f"milestone {milestone.total}: {said}")
    return "<br>".join(lines)


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


class ClassicCards(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        ranks: dict[tuple[nn.Effect, ...], list[str]] = {}
        for key, effects in CLASSIC.effects:
            ranks.setdefault(effects, []).append(key)
        rows = ([", ".join(keys), notation(effects)] for effects, keys in ranks.items())
        return self.parse_text_to_nodes(table(["Card", "Effect"], rows))


class Presets(SphinxDirective):
    """Its content has a line ``name: source`` for each preset."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        sources = dict(line.split(": ", 1) for line in self.content)
        presets = {name: nn.presets.get(name) for name in nn.presets.names()}
        rows = (
            [f"`{name}`", changed_cards(rules), changed_options(rules), sources[name]]
            for name, rules in presets.items()
        )
        return self.parse_text_to_nodes(
            table(["Name", "Cards", "Table", "Source"], rows)
        )


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("classic-cards", ClassicCards)
    app.add_directive("presets", Presets)
    return {"parallel_read_safe": True}
