"""Fits the head-to-head network to the rules' recursion, by value iteration along played games.

The rivals come from a league of formulas, which the expert reads as it goes. So it learns to steer
for positions that a rival prices badly, and what a state gains by waiting until a rival is read.
"""

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.networks import DeepNetwork, DuelBook
from tools.landslide.league import League
from tools.landslide.learners import SharpLearner
from tools.landslide.learning import Lesson, chance_loss, copied, fresh_deep_network
from tools.landslide.records import MOVING_INPUTS, SLATE_INPUTS
from tools.landslide.rounds import play_shared
from tools.landslide.seasons import Season

WIDTH = 128


class Solved(NamedTuple):
    network: DeepNetwork
    league: League
    book: DuelBook


class Solver:
    def __init__(self, league: League, start: DeepNetwork | None = None) -> None:
        self.league, self.rng, self.book = league, league.rng, league.book
        self.lessons: deque[Lesson] = deque()
        shape = MOVING_INPUTS, SLATE_INPUTS + DUEL_TERMS, WIDTH, 1 + DUEL_TERMS
        network = copied(start) if start else fresh_deep_network(*shape, self.rng)
        self.learner = SharpLearner(network, chance_loss)

    @property
    def network(self) -> DeepNetwork:
        return self.learner.average

    @property
    def solved(self) -> Solved:
        return Solved(self.network, self.league, self.book)

    def round(self, season: Season, progress: float) -> str:
        """Earlier games are studied meanwhile. `progress` is through the season, from 0 to 1."""
        rate, trust, pace = (
            float(np.interp(progress, [0, 1], ends))
            for ends in (season.rate, season.trust, season.pace)
        )
        rivals, network = self.league.deal(season), copied(self.network)
        with ThreadPoolExecutor(2) as pool:
            study = list(self.lessons), season.steps, rate, self.rng.spawn(1)[0]
            loss = pool.submit(self.learner.study, *study) if self.lessons else None
            played = play_shared(pool, network, self.book, rivals, trust)
        self.lessons = deque([*self.lessons, played.lesson], season.memory)
        self.league.climb(played.slopes[: season.veterans], pace)
        if season.quoted:
            self.league.note(played)
            self.book = self.league.book
        error = loss.result() ** 0.5 if loss else 1
        return f"error {error:.4f} rivals win {played.scores[: season.veterans or None].mean():.1%}"
