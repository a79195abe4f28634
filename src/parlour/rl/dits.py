"""The Dits and Dats race."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils import OrderEnforcingWrapper

from parlour.core.chance import dice
from parlour.core.game import Lot, Move
from parlour.dits import Game, View
from parlour.dits.moves import MOST_TRIES, Guess, Pick, Setup
from parlour.dits.numbers import all_numbers
from parlour.dits.views import Scene
from parlour.rl.environment import Environment


def dits_env(
    digits: int = 4,
    equal_turns: bool = False,
    *,
    render_mode: str | None = None,
    max_cycles: int | None = None,
) -> Any:
    setup = Setup("two-player", digits, equal_turns)
    return OrderEnforcingWrapper(DitsEnvironment(setup, render_mode, max_cycles))


class DitsEnvironment(Environment[Game]):
    def __init__(self, setup: Setup, render_mode: str | None, max_cycles: int | None) -> None:
        self.setup, self.numbers = setup, all_numbers(setup.digits)
        self._shape = (2 * MOST_TRIES + 1, setup.digits + 2)
        features = spaces.Box(-1, 9, self._shape, np.int8)
        super().__init__("parlour_dits_v0", 2, features, len(self.numbers), render_mode, max_cycles)

    def begin(self, seed: int) -> Game:
        game = Game(self.setup).play(self.chance(seed))
        for seat in (0, 1):
            game = game.play(Pick(seat, dice(seed, "number", seat).choice(self.numbers)))
        return game

    def chance(self, seed: int) -> Move:
        return Lot(dice(seed, "starter").randrange(2))

    def features(self, view: View) -> NDArray[np.int8]:
        rows = np.full(self._shape, -1, np.int8)
        for first, board in ((0, view.tries), (MOST_TRIES, view.rival_tries)):
            for row, (guess, score) in enumerate(board, first):
                rows[row] = (*map(int, guess), *score)
        rows[-1, : view.digits] = list(map(int, view.secret or ""))
        return rows

    def allowed(self, view: View) -> NDArray[np.int8]:
        return np.ones(len(self.numbers), np.int8)

    def move(self, view: View, seat: int, action: int) -> Move:
        return Guess(seat, self.numbers[action])

    def describe(self, scene: Scene) -> list[str]:
        lines = []
        for agent, board in zip(self.possible_agents, scene.boards, strict=True):
            lines.append(agent)
            lines += [f"{row:4}  {guess}  {score}" for row, (guess, score) in enumerate(board, 1)]
        return lines
