"""Fits the head-to-head network to the rules' recursion, by value iteration along played games.

The rivals come from a league of formulas, which the expert reads as it goes. So it learns to steer
for positions that no formula prices well, and what a state gains by waiting until a rival is read.
"""

from collections import deque
from concurrent.futures import Executor
from functools import partial

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.head_to_head import moving_inputs
from parlour.landslide.expert.networks import Book, DeepNetwork
from tools.landslide.bouts import Bouts
from tools.landslide.formula import Quotes
from tools.landslide.league import League, Rivals
from tools.landslide.learning import Learner, Lesson, chance_loss, fresh_deep_network
from tools.landslide.lessons import joined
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

    def round(self, progress: float, pool: Executor) -> str:
        """`progress` is through the season, from 0 to 1. Half the games go to the pool."""
        league, season, rng = self.league, self.season, self.rng
        rivals, trust = league.deal(season, GAMES), float(np.interp(progress, [0, 1], season.trust))
        play = partial(_play, self.network, self.book, season.explore, trust)
        first = pool.submit(play, rivals.at(slice(GAMES // 2)), rng.spawn(1)[0])
        second = play(rivals.at(slice(GAMES // 2, None)), rng)
        lessons, quotes, *rest = zip(first.result(), second, strict=True)
        scores, terms, signals = map(np.concatenate, rest)
        league.refit([*quotes[0], *quotes[1]])
        if season == OPENING and progress < READY:
            league.restart_challengers()
        elif season.pace:
            league.evolve(rivals, scores, season.pace)
        # A book that chased fast challengers would only send them round in circles.
        count = 10 * GAMES
        known = (
            league.deal(season, count).weights if season == OPENING else league.all_comers(count)
        )
        self.book = write_book(terms, signals, known)
        self.lessons.append(joined(list(lessons)))
        rate = season.rate * (1.02 - progress)
        loss = self.learner.study(list(self.lessons), season.steps, rate, rng)
        return f"error {loss**0.5:.4f} rivals win {scores.mean():.1%}"


def _play(
    network: DeepNetwork,
    book: Book,
    explore: float,
    trust: float,
    rivals: Rivals,
    rng: np.random.Generator,
) -> tuple[Lesson, list[Quotes], Array, Array, Array]:
    """What the games teach the network, the formulas, the challengers and the book."""
    bouts = Bouts(network, book, rivals, rng)
    turns = play_round(bouts, explore, rng)
    return returns(turns, trust), bouts.quotes, rivals_scores(turns), *bouts.sample
