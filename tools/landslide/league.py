"""The rivals that the head-to-head expert is fitted against, and that adapt to it all the while."""

from collections import deque

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import DuelBook
from tools.landslide.book import Survey, write_book
from tools.landslide.formula import Formula
from tools.landslide.rounds import Rivals, Round
from tools.landslide.tuning import Tuner, blends, mirrored

# The kinds of rival. The formula is refitted to the safe prices. The challenger evolves to beat the
# expert, and then retires as a veteran. A mongrel is bred from the stock: veterans and the formula.
FORMULA, CHALLENGER, MONGREL = range(3)
STRAY, TRIAL = 0.008, 0.03  # how far the first two kinds' bids are from their model's
VARIETIES = (0.005, 0.01, 0.01, 0.015, 0.02, 0.02, 0.035, 0.1)  # and a mongrel's
NOISES = (0.005, 0.015, 0.02, 0.025)
CAREER, PACE = 16, 2.5  # of a challenger: its rounds, and how fast it evolves in the first
RECENT = 20  # rounds of formulas that are averaged, since each fit is shaky
VETERANS, FOUNDERS = 9, 3  # how many are kept, and how many a bidder tuned earlier counts for


class League:
    def __init__(self, rng: np.random.Generator, founder: Array | None = None) -> None:
        self.rng, self.survey = rng, Survey.blank()
        self.veterans = deque([] if founder is None else [founder] * FOUNDERS, VETERANS)
        self.formula, self.challenger = Formula(0.6, 1), Tuner()
        self.formulas = deque([self.formula.weights.copy()], RECENT)
        self.rounds = self.age = 0

    @property
    def stock(self) -> Array:
        """Mostly veterans: a league built round the formula alone chases its tail."""
        return np.array([np.mean(self.formulas, 0), *self.veterans])

    @property
    def book(self) -> DuelBook:
        return write_book(self.survey, self.stock)

    def mongrels(self, count: int) -> Array:
        rng, stock = self.rng, self.stock
        centre = stock.mean(0)
        bred = centre + (rng.choice(stock, count) - centre) * rng.uniform(0.2, 1.3, (count, 1))
        bred += 0.4 * blends(stock, count, rng) / len(stock) ** 0.5
        return bred + self.survey.strays(rng.choice(VARIETIES, count), rng)

    def deal(self, games: tuple[int, int, int], explore: float) -> Rivals:
        """So many games for each kind, in order. The challenger's are played in earnest."""
        rng, survey, stock = self.rng, self.survey, self.stock
        kinds, pairs = np.repeat(range(3), games), games[CHALLENGER] // 2
        steps = survey.strays(np.full(pairs, TRIAL), rng)
        steps += 0.5 * blends(stock, pairs, rng) / len(stock) ** 0.5
        weights = np.vstack(
            [
                self.formula.weights + survey.strays(np.full(games[FORMULA], STRAY), rng),
                self.challenger.weights + mirrored(steps),
                self.mongrels(games[MONGREL]),
            ]
        )
        trying, seeds = kinds == CHALLENGER, rng.integers(2**63, size=len(kinds))
        seeds[trying] = np.tile(seeds[trying][:pairs], 2)
        noise = np.where(trying, 0.02, rng.choice(NOISES, len(kinds)))
        return Rivals(weights, noise, seeds, explore * ~trying, kinds == FORMULA)

    def adapt(self, rivals: Rivals, played: Round) -> None:
        self.rounds += 1
        quotes, trying = np.concatenate(played.quotes), rivals.explore == 0
        self.survey = self.survey.updated(quotes, max(0.02, self.rounds**-0.7))
        self.formula.refit(quotes)
        self.formulas.append(self.formula.weights.copy())
        if trying.any():
            self.age += 1
            pace = PACE * (1.1 - self.age / CAREER)
            self.challenger.learn(rivals.weights[trying], played.scores[trying], pace)
        if self.age == CAREER:
            self.veterans.append(self.challenger.weights)
        if self.age in (0, CAREER):
            # Some faults take two careers to find, so every other one goes on from the last.
            stock, self.age, self.challenger = self.stock, 0, Tuner()
            self.challenger.weights = stock[-1] if self.rounds // CAREER % 2 else stock.mean(0)
