"""``Games``: the kernel behind checked arguments."""

from collections.abc import Sequence
from typing import NamedTuple, final

import numpy as np

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.errors import ErrorCode, IllegalMoveError, RulesError
from ninetynine._engine.soundness import check_enough_cards
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine.batch._arrays import as_array
from ninetynine.batch._encoding import Encoding, NDArray
from ninetynine.batch._kernel.choices import VERDICTS
from ninetynine.batch._kernel.entries import (
    MOST_PASSED_OVER,
    NOTHING_TO_PLAY,
    first_refusal,
    step_games,
)
from ninetynine.batch._records import GAME
from ninetynine.bots._bot import MAX_MOVES

MAX_COUNT = 10_000_000


class Step(NamedTuple):
    ended: NDArray[np.bool_]
    winners: NDArray[np.bool_]


@final
class Games:
    """Many games, played a step at a time. They are those that ``apply`` plays.

    Slot ``i`` plays the games numbered ``i``, ``i + count`` and so on, and game ``n``
    is ``new_game(seed=f"{seed}/{n}")``. A game that ends before any move is left out.
    A draw that is due is made at once. Each array has a row for each slot, and is new
    after each step.

    >>> games = nn.batch.Games(8, players=3)
    >>> ended, winners = games.step(games.action_mask.argmax(axis=1))
    >>> games.observation.shape, winners.shape
    ((8, 116), (8, 3))

    Args:
        count: How many slots.
        players: 2 to 12.
        rules: The house rules.
        seed: Fixes every game.
        max_moves: Where a game is cut.

    Attributes:
        observation: What ``rl.env`` shows the seat on turn, as ``float32``.
        action_mask: 1 for each legal action of that seat, as ``int8``.
        number: The number of the slot's game.
        turn: The seat on turn.
        total: The running total.
        tokens: Each seat's tokens.

    Raises:
        RulesError: If the rules cannot be played, or 1,000 games in a row are over
            at their deal.
    """

    def __init__(
        self,
        count: int,
        *,
        players: int = 4,
        rules: Rules = CLASSIC,
        seed: int | str = 0,
        max_moves: int = MAX_MOVES,
    ) -> None:
        count = number_between("count", count, 1, MAX_COUNT)
        players = len(seat_names(players))
        check_enough_cards(require("rules", rules, Rules), players)
        max_moves = number_between("max_moves", max_moves, 1, MAX_SAFE_INTEGER)
        self._encoding = Encoding(rules, players)
        self._table = as_array(rules, players, max_moves, seed_text(seed))
        self._games = np.zeros(count, GAME)
        self._is_sound = True
        self._advance(np.zeros(0, np.int64))

    def __copy__(self) -> "Games":
        twin = object.__new__(Games)
        vars(twin).update(vars(self))
        for name in "_games", "_observation", "_action_mask":
            setattr(twin, name, getattr(self, name).copy())
        return twin

    @property
    def observation(self) -> NDArray[np.float32]:
        return self._observation

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self._action_mask

    @property
    def number(self) -> NDArray[np.int64]:
        return self._games["number"].copy()

    @property
    def turn(self) -> NDArray[np.int64]:
        return self._games["turn"].copy()

    @property
    def total(self) -> NDArray[np.int64]:
        return self._games["total"].copy()

    @property
    def tokens(self) -> NDArray[np.int64]:
        return self._games["tokens"][:, : self._encoding.players].astype(np.int64)

    def step(self, actions: "Sequence[int] | NDArray[np.integer]") -> Step:
        """Play one action in each slot. A slot whose game ends gets its next one.

        Give a named pair: ``ended`` has a bool for each slot, and ``winners`` one for
        each slot and seat. A game that was cut at ``max_moves`` has no winner.

        Raises:
            IllegalMoveError: If an action is refused. It names the slot, and no game
                has changed.
        """
        if not self._is_sound:
            raise RuntimeError("an earlier step did not finish; make a new Games")
        checked = self._checked(np.asarray(actions))
        slot, verdict, total = first_refusal(self._table, self._games, checked)
        if code := VERDICTS[verdict]:
            play = self._encoding.play(checked[slot], int(self._games["turn"][slot]))
            has_total = code in (ErrorCode.OVER_LIMIT, ErrorCode.BELOW_ZERO)
            cause = IllegalMoveError(code)
            raise IllegalMoveError(
                code,
                f"slot {slot}: action {checked[slot]} ({play}): {cause}",
                total=total if has_total else None,
            )
        return self._advance(checked)

    def _checked(self, actions: NDArray[np.integer]) -> NDArray[np.int64]:
        if actions.shape != self._games.shape:
            raise RulesError(
                f"actions must have one entry for each of the {len(self._games):,} "
                f"slots, not the shape {actions.shape}"
            )
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        count = len(self._encoding.actions)
        if actions.min() < 0 or actions.max() >= count:
            slot = np.flatnonzero((actions < 0) | (actions >= count))[0]
            raise IllegalMoveError(
                ErrorCode.CARD_NOT_HELD,
                f"slot {slot}: an action is from 0 to {count - 1}, not {actions[slot]}",
            )
        # A copy, so that the kernel is compiled for one kind of array alone.
        return np.array(actions, np.int64)

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        count, encoding = len(self._games), self._encoding
        result = Step(np.zeros(count, bool), np.zeros((count, encoding.players), bool))
        observation = np.zeros((count, encoding.size), np.float32)
        mask = np.zeros((count, len(encoding.actions)), np.int8)
        arrays = self._table, self._games, actions, *result, observation, mask
        # Ctrl-C can come between two calls, when only some slots have had their step.
        self._is_sound, slot = False, 0
        while slot < count:
            slot = step_games(*arrays, slot)
            if slot == NOTHING_TO_PLAY:
                raise RulesError(
                    f"{MOST_PASSED_OVER:,} games in a row were over at their deal: "
                    "these rules leave nothing to play"
                )
        self._is_sound = True
        self._observation, self._action_mask = observation, mask
        return result
