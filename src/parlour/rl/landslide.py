"""Landslide!, with bids taken one seat at a time and still sealed."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils import OrderEnforcingWrapper

from parlour.core.game import Move
from parlour.landslide import Game, View
from parlour.landslide.draws import draw
from parlour.landslide.game import start
from parlour.landslide.moves import STARTING_PURSE, Bid, Choose, Setup, check_length
from parlour.landslide.prices import sure_price
from parlour.landslide.states import states
from parlour.landslide.views import Scene
from parlour.rl.environment import Environment

CONTESTS = 52
SHARES = 101  # of the purse: 0% to 100%
ACTIONS = CONTESTS + SHARES + 1  # the last is the richest rival's purse plus one


def landslide_env(
    players: int = 4,
    census: int = 2020,
    *,
    length: str = "full",
    render_mode: str | None = None,
    max_cycles: int | None = None,
) -> Any:
    setup = Setup(players, census, check_length(length))
    return OrderEnforcingWrapper(LandslideEnvironment(setup, render_mode, max_cycles))


class LandslideEnvironment(Environment[Game]):
    def __init__(self, setup: Setup, render_mode: str | None, max_cycles: int | None) -> None:
        self.setup = setup
        self.states = sorted(states(setup.census), key=lambda state: state.code)
        self.total = sum(state.electors for state in self.states)
        size = 4 * setup.seats + 1 + (4 if setup.length == "quick" else 3) * CONTESTS
        features = spaces.Box(0, np.finfo(np.float32).max, (size,))
        super().__init__(
            "parlour_landslide_v0", setup.seats, features, ACTIONS, render_mode, max_cycles
        )

    def begin(self, seed: int) -> Game:
        return start(self.setup)

    def chance(self, seed: int) -> Move:
        return draw(self.game, seed)

    def features(self, view: View) -> NDArray[np.float32]:
        seats = len(view.purses)
        last_bids = view.elections[-1].bids if view.elections else (0,) * seats
        by_seat = [
            np.divide(view.purses, STARTING_PURSE),
            np.divide(view.electors, self.total),
            np.arange(seats) == view.host,
            np.divide(last_bids, STARTING_PURSE),
        ]
        still_open = set(view.open_states)
        by_state: list[list[float]] = [
            [state.electors * (state in still_open) / self.total for state in self.states],
            [state in view.choices for state in self.states],
            [state == view.state for state in self.states],
        ]
        if view.held:
            by_state.append([state == view.held for state in self.states])
        from_own_seat = np.roll(by_seat, -view.seat, axis=1)
        parts = (from_own_seat.ravel(), [view.needed / self.total], np.ravel(by_state))
        return np.concatenate(parts).astype(np.float32)

    def allowed(self, view: View) -> NDArray[np.int8]:
        picks = [state in view.choices for state in self.states]
        return np.array(picks + [view.state is not None] * (SHARES + 1), np.int8)

    def move(self, view: View, seat: int, action: int) -> Move:
        if action < CONTESTS:
            return Choose(self.states[action].code)
        purse, share = view.purses[seat], action - CONTESTS
        return Bid(seat, purse * share // 100 if share < SHARES else min(purse, sure_price(view)))

    def describe(self, scene: Scene) -> list[str]:
        agents = self.possible_agents
        lines = [
            f"{agent}  {electors:3} electors  {purse:7,} votes"
            for agent, electors, purse in zip(agents, scene.electors, scene.purses, strict=True)
        ]
        if scene.held in scene.open_states and scene.held != scene.state:
            lines.append(f"{scene.held} is held for last.")
        for last in scene.elections[-1:]:
            lines.append(f"{agents[last.winner]} took {last.state} for {max(last.bids):,}.")
        if scene.state:
            lines.append(f"{agents[scene.host]} offers {scene.state}.")
        elif not scene.over:
            lines.append(
                f"{agents[scene.host]} picks one of: {', '.join(map(str, scene.choices))}."
            )
        return lines
