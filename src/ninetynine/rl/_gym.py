"""One learner against bots, behind Gymnasium's interface."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias, final

import gymnasium
import numpy as np
from gymnasium import spaces

from ninetynine._base.arguments import number_between, quote, require, whole_number
from ninetynine._base.errors import IllegalMoveError, RulesError
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.seeing.views import view
from ninetynine._engine.setup import new_game
from ninetynine._engine.soundness import check_enough_cards
from ninetynine._engine.transition import apply
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine.batch._encoding import Encoding, NDArray
from ninetynine.bots._bot import (
    MAX_MOVES,
    Bot,
    bot_move,
    checked_bots,
    observers_among,
    show,
)
from ninetynine.rl._environment import as_text

Observation: TypeAlias = NDArray[np.float32]

_MOST_DEALS = 1_000


def gym_env(
    opponents: Iterable[Bot],
    *,
    rules: Rules = CLASSIC,
    seat: int | None = None,
    render_mode: str | None = None,
) -> "GymEnv":
    """Give a Gymnasium environment for one learner against bots.

    Actions and observations are those of :func:`env`, and ``action_masks()`` gives
    ``True`` for each legal action. ``info["action_mask"]`` is the same as ``int8``.
    ``reset`` deals until the learner has a move. A win is worth +1, and going out,
    losing or an illegal action ends the episode with -1.

    >>> table = nn.rl.gym_env([nn.bots.HeuristicBot()] * 3)
    >>> observation, info = table.reset(seed=0)
    >>> observation.shape, table.action_masks().shape
    ((119,), (56,))

    Args:
        opponents: A bot for each other seat, in seat order.
        rules: The house rules.
        seat: Where the learner sits. By default, anywhere, anew for each episode.
        render_mode: ``"ansi"`` to get text from ``render()``.
    """
    return GymEnv(opponents, rules, seat, render_mode)


@final
class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """What :func:`gym_env` gives."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Iterable[Bot],
        rules: Rules,
        seat: int | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise RulesError(
                f"render_mode must be 'ansi' or None, not {quote(render_mode)}"
            )
        self.render_mode = render_mode
        self._opponents = checked_bots(opponents)
        players = len(seat_names(len(self._opponents) + 1))
        check_enough_cards(require("rules", rules, Rules), players)
        if seat is not None:
            seat = number_between("seat", seat, 0, players - 1)
        self._rules, self._fixed_seat = rules, seat
        self._encoding = Encoding(rules, players)
        self._game: State | None = None
        self._is_running = False
        self.action_space = spaces.Discrete(len(self._encoding.actions))
        self.observation_space = spaces.Box(-1, 1, (self._encoding.size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        super().reset(seed=seed)
        players = self._encoding.players
        chosen = int(self.np_random.integers(players))
        self._seat = seat = chosen if self._fixed_seat is None else self._fixed_seat
        self._bots = [*self._opponents[:seat], None, *self._opponents[seat:]]
        for _ in range(_MOST_DEALS):
            text = self.np_random.bytes(16).hex()
            game = self._play_on(new_game(players, rules=self._rules, seed=text))
            if self._is_running:
                return self._observe(game), self._info(game, seat=seat)
        raise RulesError(f"in {_MOST_DEALS:,} games in a row the learner had no move")

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        game = self._game
        if game is None or not self._is_running:
            raise gymnasium.error.ResetNeeded("call reset() to begin an episode")
        number = whole_number("action", action)
        try:
            played = apply(game, self._encoding.play(number, self._seat))
        except (IllegalMoveError, RulesError) as error:
            self._is_running = False
            info = self._info(game, illegal=str(error))
            return self._observe(game), -1.0, True, False, info
        game = self._play_on(played)
        is_done = game.is_over or not game.tokens[self._seat]
        reward = 1.0 if self._seat in game.winners else -1.0 if is_done else 0.0
        is_cut = not (is_done or self._is_running)
        return self._observe(game), reward, is_done, is_cut, self._info(game)

    def action_masks(self) -> NDArray[np.bool_]:
        """Give ``True`` for each legal action, as maskable trainers ask for it."""
        return self._encoding.mask(view(self._begun(), self._seat)).astype(bool)

    def render(self) -> str | None:
        """Give the table as text, with every hand, if there is a ``render_mode``."""
        return as_text(self._begun()) if self.render_mode else None

    def _begun(self) -> State:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() to begin an episode")
        return self._game

    def _info(self, game: State, **more: object) -> dict[str, object]:
        return more | {"action_mask": self._encoding.mask(view(game, self._seat))}

    def _observe(self, game: State) -> Observation:
        return self._encoding.observation(view(game, self._seat))

    def _play_on(self, game: State) -> State:
        """Make the draws and the bots' moves, until the learner is needed or done."""
        observers, self._is_running = observers_among(self._bots), False
        show(game, observers)
        while game.tokens[self._seat] and not game.is_over and game.ply < MAX_MOVES:
            if draw := due_draw(game):
                game = apply(game, draw)
            elif (bot := self._bots[game.turn]) is not None:
                _, game = bot_move(game, bot, game.turn)
            else:
                self._is_running = True
                break
            show(game, observers)
        self._game = game
        return game
