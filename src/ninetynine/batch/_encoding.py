"""Views as vectors, and plays as numbers. Trained agents depend on both layouts."""

from collections import Counter
from typing import SupportsIndex, TypeAlias, TypeVar

import numpy as np

from ninetynine._base.arguments import number_between
from ninetynine._base.errors import RulesError
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.rules import Rules
from ninetynine._rules.totals import FIRST_OF_TWO

Item = TypeVar("Item", bound=np.generic)
# As NumPy's own alias of this name, but with no Any in its shape.
NDArray: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[Item]]


class Encoding:
    """Seats are counted from the observer's, so one policy can sit anywhere."""

    def __init__(self, rules: Rules, players: int) -> None:
        if rules.referee:
            raise RulesError(
                "referee: the compiled engine and the learning environments cannot "
                f"play the rule {rules.referee[0].name!r}"
            )
        if rules.rulings:
            raise RulesError(
                "rulings: the compiled engine and the learning environments "
                "cannot play rules that have them"
            )
        playbook = playbook_for(rules)
        self.players = players
        self.copies = playbook.copies
        self.card_numbers = playbook.numbers
        self.shows_duty = playbook.has_twice
        self.shows_hand_sizes = playbook.hands_vary
        self.actions = [
            (card, effect, offset)
            for card, effects in playbook.effects.items()
            for effect in effects
            for offset in (range(1, players) if effect._names_a_player else [None])
        ]
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.size = 2 * len(self.copies) + 3 + 3 * players
        self.size += 1 if self.shows_duty else 0
        self.size += players if self.shows_hand_sizes else 0

    def play(self, action: SupportsIndex | None, seat: int) -> Play:
        number = number_between("action", action, 0, len(self.actions) - 1)
        card, effect, offset = self.actions[number]
        target = None if offset is None else (seat + offset) % self.players
        return Play(card, effect, target=target)

    def number(self, play: Play, seat: int) -> int | None:
        if play.effect is None or play.target not in (None, *range(self.players)):
            return None
        offset = None if play.target is None else (play.target - seat) % self.players
        return self._numbers.get((play.card, play.effect, offset))

    def mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(len(self.actions), np.int8)
        for play in view.legal_moves:
            mask[self.number(play, view.turn)] = 1
        return mask

    def observation(self, view: View) -> NDArray[np.float32]:
        assert view.seat is not None
        piles = np.zeros((2, len(self.copies)))
        for pile, cards in zip(piles, (view.hand, view.discard), strict=True):
            for card, count in Counter(cards).items():
                pile[self.card_numbers[card]] = count / self.copies[card]
        seats = [(view.seat + step) % self.players for step in range(self.players)]
        table = [
            max(view.total / view.rules.limit, -1.0),
            view.direction,
            view.stock_size / sum(self.copies.values()),
            *(view.tokens[seat] / view.rules.tokens for seat in seats),
            *(view.in_round[seat] for seat in seats),
            *(seat == view.turn and not view.is_over for seat in seats),
        ]
        if self.shows_duty:
            table.append(view.plays_owed / FIRST_OF_TWO)
        if self.shows_hand_sizes:
            table += [view.hand_sizes[seat] / LARGEST_HAND for seat in seats]
        return np.concatenate([piles.ravel(), table], dtype=np.float32)
