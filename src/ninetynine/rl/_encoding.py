"""Views as vectors, and plays as numbers. Trained agents depend on both layouts."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from ninetynine._engine.moves import Play
from ninetynine._engine.views import View
from ninetynine._rules.rules import Rules, deck_of


class Encoding:
    """Seats are counted from the observer's, so one policy can sit anywhere."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._players = players
        self._copies = Counter(deck_of(rules))
        self._slots = {card: slot for slot, card in enumerate(self._copies)}
        self.actions = [
            (card, effect, offset)
            for card in self._copies
            for effect in rules.effects_of(card)
            for offset in (range(1, players) if effect.target else [None])
        ]
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.size = 2 * len(self._slots) + 3 + 3 * players

    def play(self, number: int, seat: int) -> Play:
        card, effect, offset = self.actions[number]
        target = None if offset is None else (seat + offset) % self._players
        return Play(card, effect, target=target)

    def number(self, play: Play, seat: int) -> int | None:
        if play.effect is None or play.target not in (None, *range(self._players)):
            return None
        offset = None if play.target is None else (play.target - seat) % self._players
        return self._numbers.get((play.card, play.effect, offset))

    def mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(len(self.actions), np.int8)
        for play in view.legal_moves:
            mask[self.number(play, view.turn)] = 1
        return mask

    def observation(self, view: View) -> NDArray[np.float32]:
        assert view.seat is not None
        piles = np.zeros((2, len(self._slots)))
        for pile, cards in zip(piles, (view.hand, view.discard), strict=True):
            for card, count in Counter(cards).items():
                pile[self._slots[card]] = count / self._copies[card]
        seats = [(view.seat + step) % self._players for step in range(self._players)]
        table = [
            max(view.total / view.rules.limit, -1.0),
            view.direction,
            view.stock_size / self._copies.total(),
            *(view.tokens[seat] / view.rules.tokens for seat in seats),
            *(view.hand_sizes[seat] > 0 for seat in seats),
            *(seat == view.turn and not view.is_over for seat in seats),
        ]
        return np.concatenate([piles.ravel(), table], dtype=np.float32)
