"""Looks for a head-to-head exploiter in the solver's games, which are quick and steady."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import Brain
from tools.landslide.book import Survey
from tools.landslide.formula import Formula
from tools.landslide.rounds import Rivals, Round, play_shared
from tools.landslide.tuning import Tuner, blends, mirrored

FORMULAS = (0.6, 1), (0.4, 1)  # as Formula takes them
FITTING_ROUNDS, GENERATIONS, GAMES = 10, 32, 500
CLIMBERS, CLIMBS = 2, 8
LINES = 2  # of the best starts, each evolved on its own
TRIAL = 0.035


class Scout:
    def __init__(self, brain: Brain, rng: np.random.Generator) -> None:
        self.brain, self.rng, self.survey = brain, rng, Survey.blank()

    def best(self, earlier: list[Array]) -> Array:
        """Evolves the best of the formulas and the earlier bidders, and then their offspring."""
        good = [*self.formulas(), *earlier]
        good += [self.climbed(start) for start in earlier[:CLIMBERS]]
        for start in sorted(good, key=self.score)[-LINES:]:
            good.append(self.evolved(start, good))
        good.append(self.evolved(np.mean(good[-LINES:], 0), good))
        return max(good[-LINES - 1 :], key=self.score)

    def formulas(self) -> list[Array]:
        formulas = [Formula(*kind) for kind in FORMULAS]
        for number in range(FITTING_ROUNDS):
            for formula in formulas:
                copies = np.tile(formula.weights, (GAMES // 4, 1))
                quotes = np.concatenate(self.play(copies, quoted=True).quotes)
                formula.refit(quotes)
                self.survey = self.survey.updated(quotes, 1 / (1 + number))
        return [formula.weights for formula in formulas]

    def climbed(self, weights: Array) -> Array:
        """Follows its games' slopes. That is quick, but blind to what the network has wrong."""
        for pace in np.linspace(0.012, 0.002, CLIMBS):
            slopes = self.play(np.tile(weights, (GAMES, 1))).slopes
            weights = weights + pace * self.survey.uphill(slopes).mean(0)
        return weights

    def evolved(self, start: Array, good: list[Array]) -> Array:
        tuner = Tuner()
        tuner.weights = start
        for generation in range(GENERATIONS):
            steps = self.survey.strays(np.full(GAMES // 2, TRIAL), self.rng)
            steps += 0.15 * blends(np.vstack([*good, tuner.weights]), GAMES // 2, self.rng)
            trials = tuner.weights + mirrored(steps)
            scores = self.play(trials, paired=True).scores
            tuner.learn(trials, scores, 2.5 * (1.05 - generation / GENERATIONS))
        return tuner.weights

    def score(self, weights: Array) -> float:
        score = float(self.play(np.tile(weights, (4 * GAMES, 1))).scores.mean())
        print(f"2 seats, scouting: score {score:.3f}", flush=True)
        return score

    def play(self, weights: Array, quoted: bool = False, paired: bool = False) -> Round:
        rivals = Rivals.in_earnest(weights, self.rng, paired, quoted)
        with ThreadPoolExecutor(2) as pool:
            return play_shared(pool, self.brain.player, self.brain.book, rivals)
