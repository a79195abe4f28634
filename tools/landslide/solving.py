"""Fits the head-to-head network to the rules' recursion, by value iteration along played games.

The rivals come from a league of formulas, which the expert reads as it goes. So it learns to steer
for positions that a rival prices badly, and what a state gains by waiting until a rival is read.
"""

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.networks import DeepNetwork
from tools.landslide.bouts import MOVING_INPUTS, SLATE_INPUTS
from tools.landslide.league import FORMULA, League
from tools.landslide.learners import SharpLearner
from tools.landslide.learning import Lesson, chance_loss, fresh_deep_network
from tools.landslide.rounds import play_shared
from tools.landslide.seasons import Season

WIDTH = 128
MEMORY = 10  # rounds whose games are still studied


class Solved(NamedTuple):
    network: DeepNetwork
    league: League


class Solver:
    def __init__(self, league: League, rng: np.random.Generator) -> None:
        self.league, self.rng = league, rng
        self.lessons: deque[Lesson] = deque(maxlen=MEMORY)
        shape = MOVING_INPUTS, SLATE_INPUTS + DUEL_TERMS, WIDTH, 1 + DUEL_TERMS
        self.learner = SharpLearner(fresh_deep_network(*shape, rng), chance_loss)

    @property
    def network(self) -> DeepNetwork:
        return self.learner.average

    @property
    def solved(self) -> Solved:
        return Solved(self.network, self.league)

    def round(self, season: Season, progress: float) -> str:
        """`progress` is through the season, from 0 to 1. Earlier games are studied meanwhile."""
        league, rng = self.league, self.rng
        rate, trust = (np.interp(progress, [0, 1], ends) for ends in (season.rate, season.trust))
        rivals = league.deal(season.games, season.explore)
        network = self.network._make(map(np.copy, self.network))
        with ThreadPoolExecutor(2) as pool:
            study = list(self.lessons), season.steps, float(rate), rng.spawn(1)[0]
            loss = pool.submit(self.learner.study, *study) if self.lessons else None
            played = play_shared(pool, network, league.book, rivals, trust)
        self.lessons.append(played.lesson)
        if season.games[FORMULA]:  # without it, the league and the book stand still
            league.adapt(rivals, played)
        error = loss.result() ** 0.5 if loss else 1
        by_kind = np.split(played.scores, np.cumsum(season.games))
        wins = "/".join(f"{scores.mean():.0%}" for scores in by_kind if len(scores))
        return f"error {error:.4f} rivals win {wins}"
