"""Ninety-Nine behind PettingZoo's agent-by-agent interface."""

import hashlib
from typing import Any, Literal, SupportsIndex, TypeAlias, cast, final, get_args

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ninetynine._base.arguments import quote, whole_number
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.setup import new_game
from ninetynine._engine.transition import apply
from ninetynine._engine.values.moves import Move, Play, not_a_move
from ninetynine._engine.values.shuffle import game_seed
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine._words.describing import describe
from ninetynine.batch._encoding import Encoding, NDArray
from ninetynine.bots._bot import MAX_MOVES, checked_cap

Finish: TypeAlias = Literal["each", "together"]

_RENDER_MODES = ["ansi", "human"]


def as_text(game: State) -> str:
    """Give what has just happened, and every hand."""
    lines = [describe(event, game.names) for event in game.events]
    lines.append(f"Total: {game.total}")
    for name, tokens, hand in zip(game.names, game.tokens, game.hands, strict=True):
        lines.append(f"{name}  tokens {tokens}  {' '.join(map(str, hand))}".strip())
    return "\n".join(lines)


def env(
    players: int = 4,
    *,
    rules: Rules = CLASSIC,
    render_mode: str | None = None,
    max_moves: int = MAX_MOVES,
    finish: Finish = "each",
) -> "Env":
    """Give a PettingZoo AEC environment, with agents ``player_0`` and so on.

    >>> table = nn.rl.env(2)
    >>> table.reset(seed=0)
    >>> table.last()[0]["action_mask"].shape
    (56,)

    Args:
        players: 2 to 12.
        rules: The house rules.
        render_mode: ``"ansi"`` to get text from ``render()``, or ``"human"`` to have
            it printed after each step.
        max_moves: Where a game is truncated.
        finish: ``"each"`` finishes an agent as soon as it is out. ``"together"`` keeps
            every agent until the game ends, for trainers that stop at the first.
    """
    return Env(Environment(players, rules, render_mode, max_moves, finish))


@final
class Env(OrderEnforcingWrapper[str, Any, Any]):
    """What :func:`env` gives: PettingZoo's interface, and three methods of its own.

    ``state()`` is every seat's observation, joined in seat order.
    """

    def view(self, agent: str) -> View:
        """Give what an agent may know."""
        return cast(Environment, self.env).view(agent)

    def move_of(self, action: SupportsIndex | None) -> Play:
        """Give the play that an action means for the agent on turn."""
        return cast(Environment, self.env).move_of(action)

    def action_of(self, play: Move) -> int:
        """Give the action for a play by the agent on turn.

        Raises:
            RulesError: If the move has no action. Only plays have one.
        """
        return cast(Environment, self.env).action_of(play)

    def __str__(self) -> str:
        return str(self.env)


class Environment(AECEnv[str, Any, Any]):
    metadata = {  # noqa: RUF012
        "name": "ninetynine_v1",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int,
        rules: Rules,
        render_mode: str | None,
        max_moves: int,
        finish: Finish,
    ) -> None:
        if finish not in get_args(Finish):
            raise RulesError(
                f"finish must be 'each' or 'together', not {quote(finish)}"
            )
        if render_mode not in (None, *_RENDER_MODES):
            raise RulesError(
                f"render_mode must be 'ansi', 'human' or None, not {quote(render_mode)}"
            )
        players = whole_number("players", players)
        self._game = new_game(players, rules=rules)
        self._encoding = encoding = Encoding(rules, players)
        self._max_moves = checked_cap(max_moves)
        self._finish = finish
        # Until a reset is seeded, each game draws its own seed, so copies differ.
        self._next_seed: str | None = None
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions = len(encoding.actions)
        self.action_spaces = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(-1, 1, (players * encoding.size,), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        text = self._next_seed if seed is None else game_seed(seed)
        if text is not None:
            # One seeded reset fixes all later games, as Gymnasium's users expect.
            self._next_seed = hashlib.sha256(text.encode()).hexdigest()
        self._game = new_game(self.possible_agents, rules=self._game.rules, seed=text)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # type: ignore[assignment]
        self._score()

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._game = apply(self._game, self.move_of(action))
        if draw := due_draw(self._game):
            self._game = apply(self._game, draw)
        self._cumulative_rewards[agent] = 0.0
        self._score()

    def observe(self, agent: str) -> dict[str, Any]:
        seen = self.view(agent)
        return {
            "observation": self._encoding.observation(seen),
            "action_mask": self._encoding.mask(seen),
        }

    def state(self) -> NDArray[np.float32]:
        views = map(self.view, self.possible_agents)
        return np.concatenate([self._encoding.observation(each) for each in views])

    def view(self, agent: str) -> View:
        if agent not in self.possible_agents:
            raise RulesError(f"there is no agent {quote(agent)}")
        return view(self._game, self.possible_agents.index(agent))

    def move_of(self, action: SupportsIndex | None) -> Play:
        return self._encoding.play(action, self._game.turn)

    def action_of(self, play: Move) -> int:
        if not isinstance(play, Move):
            raise not_a_move("play", play)
        turn = self._game.turn
        number = self._encoding.number(play, turn) if isinstance(play, Play) else None
        if number is None:
            raise RulesError(f"no action is '{play}'; give one of view.legal_moves")
        return number

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() needs a render_mode: 'ansi' or 'human'")
            return None
        text = as_text(self._game)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Release nothing. PettingZoo wants this method beside ``render``."""

    def _score(self) -> None:
        """Reward and finish those whose game has ended, and select who steps next."""
        game = self._game
        is_cut = game.ply >= self._max_moves
        may_leave = self._finish == "each" or is_cut
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            finished = game.is_over or (may_leave and not game.tokens[seat])
            self.terminations[agent] = finished
            self.truncations[agent] = is_cut and not finished
            self.rewards[agent] = (
                1.0 if seat in game.winners else -1.0 if finished else 0.0
            )
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[game.turn]
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()
