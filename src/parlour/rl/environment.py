"""What the environments share: agents are seats, and chance moves by itself."""

from numbers import Integral
from typing import Any, Generic

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour.core.chance import derive, fresh_seed
from parlour.core.errors import BadInput, IllegalMove
from parlour.core.game import G, Move

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")


class Environment(AECEnv, Generic[G]):  # type: ignore[misc]
    game: G

    def __init__(
        self,
        name: str,
        seats: int,
        features: spaces.Box,
        actions: int,
        render_mode: str | None,
        max_cycles: int | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput("The render modes are None, 'ansi' and 'human'.")
        if max_cycles is not None and not (isinstance(max_cycles, Integral) and max_cycles > 0):
            raise BadInput("max_cycles is None, or a whole number from 1.")
        self.metadata = {
            "name": name,
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._most_steps = None if max_cycles is None else max_cycles * seats
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        mask = spaces.Box(0, 1, (actions,), np.int8)
        seen = {"observation": features, "action_mask": mask}
        self.observation_spaces = {agent: spaces.Dict(dict(seen)) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self._seed = fresh_seed()

    # Each game supplies these. An agent's observation and move come from its view alone.

    def begin(self, seed: int) -> G:
        raise NotImplementedError

    def chance(self, seed: int) -> Move:
        raise NotImplementedError

    def features(self, view: Any) -> NDArray[Any]:
        raise NotImplementedError

    def allowed(self, view: Any) -> NDArray[np.int8]:
        raise NotImplementedError

    def move(self, view: Any, seat: int, action: int) -> Move:
        raise NotImplementedError

    def describe(self, scene: Any) -> list[str]:
        """An onlooker's scene, in lines of text."""
        raise NotImplementedError

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._seed = derive(self._seed, "next") if seed is None else seed
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.game, self._steps = self.begin(self._seed), 0
        self._go_on()

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self.possible_agents.index(agent))
        on_turn = agent == self.agent_selection and not self._done(agent)
        return {
            "observation": self.features(view),
            "action_mask": self.allowed(view) * np.int8(on_turn),
        }

    def step(self, action: int | None) -> None:
        if self._done(self.agent_selection):
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(self.agent_selection)
        view = self.game.view(seat)
        allowed = self.allowed(view)
        if action is None or not (0 <= action < len(allowed) and allowed[action]):
            raise IllegalMove("That action is not in the action mask.")
        self.game = self.game.play(self.move(view, seat, int(action)))
        self._steps += 1
        self._go_on()

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("There is nothing to render without a render_mode: try 'ansi'.")
            return None
        lines = self.describe(self.game.scene(None))
        if self.game.over:
            winner = self.game.winner
            lines.append("A draw." if winner is None else f"{self.possible_agents[winner]} wins.")
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _go_on(self) -> None:
        while not (self.game.over or self.game.awaited):
            self.game = self.game.play(self.chance(self._seed))
        if self.game.over:
            self._reward()
        else:
            self.agent_selection = self.possible_agents[self.game.awaited[0].seat]
            if self._steps == self._most_steps:
                self.truncations = dict.fromkeys(self.agents, True)
        # PettingZoo's parallel wrapper adds this after a step, but not after a reset.
        self.infos = {agent: {"active_agent": self.agent_selection} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def _done(self, agent: str) -> bool:
        return self.terminations.get(agent, True) or self.truncations[agent]

    def _reward(self) -> None:
        self.terminations = dict.fromkeys(self.agents, True)
        if (winner := self.game.winner) is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.agents[winner]] = 1.0
            self._accumulate_rewards()
