"""Tables worked out once for each set of rules, and shared by all its games."""

import functools
from typing import TypeAlias

from ninetynine._engine.moves import Play
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules, allows_total, deck_of, total_after

PlaysByCard: TypeAlias = dict[Card, tuple[Play, ...]]

# Totals have no floor under some rules, so the table of plays needs a bound.
_MAX_TOTALS_KEPT = 1_024


class PlaysByTotal(dict[int, PlaysByCard]):
    """Each card's legal plays on a total, with no target named yet. Filled on use."""

    def __init__(self, rules: Rules, every_play: PlaysByCard) -> None:
        self._rules = rules
        self._every_play = every_play

    def __missing__(self, total: int) -> PlaysByCard:
        rules, plays_of = self._rules, self._every_play
        illegal = {
            effect
            for _, effects in rules.effects
            for effect in effects
            if not allows_total(rules, total_after(rules, effect, total))
        }
        if illegal:
            plays_of = {
                card: tuple([play for play in plays if play.effect not in illegal])
                for card, plays in plays_of.items()
            }
        if len(self) >= _MAX_TOTALS_KEPT:
            self.clear()
        self[total] = plays_of
        return plays_of


class Playbook:
    __slots__ = ("deck", "effects", "has_copies", "has_targets", "plays")

    def __init__(self, rules: Rules) -> None:
        self.deck = deck_of(rules)
        self.effects = {card: rules.effects_of(card) for card in self.deck}
        self.has_copies = len(self.effects) < len(self.deck)
        self.has_targets = any(
            effect.target for effects in self.effects.values() for effect in effects
        )
        every_play = {
            card: tuple(Play(card, effect) for effect in effects)
            for card, effects in self.effects.items()
        }
        self.plays = PlaysByTotal(rules, every_play)


@functools.lru_cache(maxsize=64)
def playbook_for(rules: Rules) -> Playbook:
    return Playbook(rules)
