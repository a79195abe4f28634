"""What the environments share: agents are seats, and chance moves by itself."""

from typing import Any, Generic

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour.core.chance import derive, fresh_seed
from parlour.core.errors import IllegalMove
from parlour.core.game import G, Move

Observation = dict[str, NDArray[Any]]


class Environment(AECEnv, Generic[G]):  # type: ignore[misc]
    game: G

    def __init__(self, name: str, seats: int, features: spaces.Box, actions: int) -> None:
        super().__init__()
        self.metadata = {"name": name, "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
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
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.game = self.begin(self._seed)
        self._go_on()

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self.possible_agents.index(agent))
        on_turn = agent == self.agent_selection and not self.game.over
        return {
            "observation": self.features(view),
            "action_mask": self.allowed(view) * np.int8(on_turn),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(self.agent_selection)
        view = self.game.view(seat)
        allowed = self.allowed(view)
        if action is None or not (0 <= action < len(allowed) and allowed[action]):
            raise IllegalMove("That action is not in the action mask.")
        self.game = self.game.play(self.move(view, seat, int(action)))
        self._go_on()

    def render(self) -> None:
        """There is nothing to render: `parlour` itself is the way to watch a game."""

    def close(self) -> None:
        """Nothing is held open."""

    def _go_on(self) -> None:
        while not (self.game.over or self.game.awaited):
            self.game = self.game.play(self.chance(self._seed))
        if not self.game.over:
            self.agent_selection = self.possible_agents[self.game.awaited[0].seat]
            return
        self.terminations = dict.fromkeys(self.agents, True)
        if (winner := self.game.winner) is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.agents[winner]] = 1.0
            self._accumulate_rewards()
