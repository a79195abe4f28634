"""Fits the head-to-head network to the rules' recursion, by value iteration along played games.

The rivals come from a league of formulas, which the expert reads as it goes. So it learns to steer
for positions that no formula prices well, and what a state gains by waiting until a rival is read.
"""

from collections import deque

import numpy as np

from parlour.landslide.expert.head_to_head import moving_inputs
from parlour.landslide.expert.networks import DeepNetwork
from tools.landslide.bouts import Bouts
from tools.landslide.league import League
from tools.landslide.learning import Learner, Lesson, chance_loss, fresh_deep_network
from tools.landslide.reading import blank_book, write_book
from tools.landslide.rounds import deal, play_round, returns, rivals_scores
from tools.landslide.seasons import CLOSING, OPENING, Season

WIDTH = 64
GAMES, MEMORY = 400, 4  # games a round, and rounds remembered
READY = 0.25  # how far into the opening the network is good enough to evolve challengers on


class Solver:
    def __init__(self, league: League, rng: np.random.Generator) -> None:
        self.league, self.rng, self.book, self.season = league, rng, blank_book(2), OPENING
        self.lessons: deque[Lesson] = deque(maxlen=MEMORY)
        start = deal(1, rng).positions
        inputs = Lesson(moving_inputs(start), start.slate.inputs, ())
        self.learner = Learner(fresh_deep_network(inputs, WIDTH, rng), chance_loss)

    @property
    def network(self) -> DeepNetwork:
        return self.learner.average

    def begin(self, season: Season) -> None:
        self.season = season
        if season == CLOSING:
            self.league.thin_veterans()

    def round(self, progress: float) -> str:
        """`progress` is through the season, from 0 to 1."""
        league, season, rng = self.league, self.season, self.rng
        rivals = league.deal(season, GAMES)
        bouts = Bouts(self.network, self.book, rivals, league.formulas, rng)
        turns = play_round(bouts, season.explore, rng)
        scores = rivals_scores(turns)
        for formula in league.formulas:
            formula.refit()
        if season == OPENING and progress < READY:
            league.restart_challengers()
        elif season.pace:
            league.evolve(rivals, scores, season.pace)
        # A book that chased fast challengers would only send them round in circles.
        count = 10 * GAMES
        known = (
            league.deal(season, count).weights if season == OPENING else league.all_comers(count)
        )
        self.book = write_book(*bouts.sample, known)
        self.lessons.append(returns(turns, float(np.interp(progress, [0, 1], season.trust))))
        rate = season.rate * (1.02 - progress)
        loss = self.learner.study(list(self.lessons), season.steps, rate, rng)
        return f"error {loss**0.5:.4f} rivals win {scores.mean():.1%}"
