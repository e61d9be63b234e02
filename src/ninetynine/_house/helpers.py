"""What several of the rules ask about a table."""

from collections.abc import Callable

import ninetynine as nn
from ninetynine.referee import Moment


def players(now: Moment, *but: int) -> list[int]:
    """Give the seats that are in the round."""
    return [
        seat for seat, is_in in enumerate(now.in_round) if is_in and seat not in but
    ]


def is_same_rank(card: nn.Card, other: nn.Card) -> bool:
    return (card.rank, card.name) == (other.rank, other.name)


def without_drawing(effects: tuple[nn.Effect, ...]) -> list[str]:
    return [f"{each} draw 0" if each.draw == 1 else str(each) for each in effects]


def has_rule(rules: nn.Rules, *names: str) -> bool:
    return any(str(each) in names for each in rules.referee)


def needs_tokens(rules: nn.Rules, players: int) -> str | None:
    if has_rule(rules, "zeus", "obstacle_race", "jubilee"):
        return "This game is played for points, and nobody loses a token."
    return None


def needs_its_preset(name: str) -> Callable[[nn.Rules, int], str | None]:
    def check(rules: nn.Rules, players: int) -> str | None:
        preset = nn.presets.get(name)
        if not set(preset.deck) <= set(rules.deck):
            return "This game needs all the cards of its preset."
        if needs_tokens(preset, players) and rules.limit < preset.limit:
            return "This game cannot be played with a lower limit."
        return None

    return check
