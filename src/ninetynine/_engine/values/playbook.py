"""Tables worked out once for each set of rules, and shared by all its games."""

import functools
import weakref
from collections import Counter

from ninetynine._engine.values.events import CardDrawn, card_drawn
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import LARGEST_HAND, MAX_HAND_SIZE, Effect
from ninetynine._rules.rules import Rules, entries_by_key, has_rulings
from ninetynine._rules.totals import allows_total, is_on_offer, total_after

# Totals have no floor under some rules, and a page can be large, so pages are kept
# only up to this many entries in all: about a megabyte.
_MOST_ENTRIES = 25_000
# Beyond these, a playbook lives only as long as a state that uses it.
_RECENT_PLAYBOOKS = 8


class Page:
    """What can be played on one total, with no target named yet."""

    __slots__ = ("plays", "totals")

    def __init__(
        self, plays: dict[Card, tuple[Play, ...]], totals: dict[Effect, int]
    ) -> None:
        self.plays = plays
        self.totals = totals


class Playbook:
    """Rules are equal whatever their code, so take none from ``rules`` here."""

    deck: tuple[Card, ...]
    copies: dict[Card, int]
    numbers: dict[Card, int]
    draw_events: dict[Card, list[CardDrawn]]  # And then by seat.
    effects: dict[Card, tuple[Effect, ...]]
    _every_play: dict[Card, tuple[Play, ...]]

    def __init__(self, rules: Rules, earlier: "Playbook | None" = None) -> None:
        """Take what can be shared from the playbook of the game before a ruling."""
        self.rules = rules
        if earlier:
            self.deck, self.copies = earlier.deck, earlier.copies
            self.numbers, self.draw_events = earlier.numbers, earlier.draw_events
        else:
            self.deck = rules.deck
            self.copies = dict(Counter(self.deck))
            self.numbers = {card: number for number, card in enumerate(self.copies)}
            self.draw_events = {
                card: [card_drawn(seat, card) for seat in range(MAX_PLAYERS)]
                for card in self.copies
            }
        entries = entries_by_key(rules)
        self.effects = {
            card: entries.get(card._text, entries.get(card.rank, ()))
            for card in self.copies
        }
        self._every_effect = every = set().union(*self.effects.values())
        self._every_play = {
            card: earlier._every_play[card]
            if earlier and earlier.effects[card] == effects
            else tuple(Play(card, effect) for effect in effects)
            for card, effects in self.effects.items()
        }
        self.has_copies = len(self.copies) < len(self.deck)
        self.names_players = any(effect._names_a_player for effect in every)
        self.steals = any(effect.steal for effect in every)
        self.has_twice = any(effect.twice for effect in every)
        # A ruling can change what cards do, while what they did before is still owed.
        self.may_owe_two = self.has_twice or has_rulings(rules)
        self.holds_draws_back = self.may_owe_two and rules.twice_draw == "after"
        self.draws_can_wait = self.holds_draws_back or rules.drawing == "manual"
        self.most_drawn = max((effect.draw for effect in every), default=1)
        # Whether sizes vary even when every draw is taken.
        self.hands_vary = (
            self.steals or self.holds_draws_back or any(e.draw != 1 for e in every)
        )
        self.largest_hand = rules.hand_size
        if self.steals or self.most_drawn > 1:
            self.largest_hand = LARGEST_HAND if self.steals else MAX_HAND_SIZE
        if has_rulings(rules):
            self.hands_vary, self.most_drawn = True, MAX_HAND_SIZE
            self.largest_hand = LARGEST_HAND
        # By the plays owed, and then by total. Filled on use.
        self.pages: tuple[dict[int, Page], ...] = ({}, {}, {})
        self._entries = 0

    def page(self, total: int, plays_owed: int) -> Page:
        return self.pages[plays_owed].get(total) or self._add_page(total, plays_owed)

    def _add_page(self, total: int, plays_owed: int) -> Page:
        totals = {
            effect: after
            for effect in self._every_effect
            if is_on_offer(effect, total, plays_owed)
            and allows_total(
                self.rules, after := total_after(self.rules, effect, total)
            )
        }
        plays, entries = self._every_play, len(totals) + 1
        if len(totals) < len(self._every_effect):
            plays = dict(plays)
            entries += len(plays)
            for card, each in self._every_play.items():
                legal = tuple([play for play in each if play.effect in totals])
                if len(legal) < len(each):
                    plays[card] = legal
                    entries += len(legal)
        self._entries += entries
        if self._entries > _MOST_ENTRIES:
            self._entries = entries
            for pages in self.pages:
                pages.clear()
        page = self.pages[plays_owed][total] = Page(plays, totals)
        return page


_IN_USE: weakref.WeakValueDictionary[Rules, Playbook] = weakref.WeakValueDictionary()


@functools.lru_cache(maxsize=_RECENT_PLAYBOOKS)
def playbook_for(rules: Rules) -> Playbook:
    return _IN_USE.get(rules) or _IN_USE.setdefault(rules, Playbook(rules))


def playbook_after(earlier: Playbook, rules: Rules) -> Playbook:
    return _IN_USE.get(rules) or _IN_USE.setdefault(rules, Playbook(rules, earlier))
