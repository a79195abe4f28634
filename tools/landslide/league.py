"""The rivals that the head-to-head expert is fitted against, and that adapt to it all the while."""

from collections import deque

import numpy as np

from parlour.landslide.expert.auctions import Array
from tools.landslide.book import Survey
from tools.landslide.formula import Formula
from tools.landslide.rounds import Rivals, Round
from tools.landslide.tuning import Tuner

# The kinds of rival. The formula is refitted to the safe prices. The challenger evolves to beat the
# expert, and then retires as a veteran. A mongrel is bred from the formula and a veteran.
FORMULA, CHALLENGER, MONGREL = range(3)
STRAY, TRIAL, VARIETY = 0.008, 0.035, 0.045  # how far each kind's bids are from its model's
# How much a mongrel takes after its veteran, and the spread of that. Veterans bid low, and a book
# that follows them all the way is beaten by a rival that opens a little higher.
LIKENESS = 0.25, 0.5
NOISES = (0.005, 0.015, 0.02, 0.025)
CAREER, PACE = 44, 1.4  # of a challenger: its rounds, and how fast it evolves in the first
RECENT = 20  # rounds of formulas that mongrels are bred from


class League:
    def __init__(self, rng: np.random.Generator, veterans: list[Array]) -> None:
        self.rng, self.survey, self.veterans = rng, Survey.blank(), list(veterans)
        self.formula, self.challenger = Formula(0.6, 1), Tuner()
        self.formulas = deque([self.formula.weights.copy()], RECENT)
        self.rounds = self.age = 0

    @property
    def centre(self) -> Array:
        return self.mongrels(1000).mean(0)

    def mongrels(self, count: int) -> Array:
        rng = self.rng
        bred = rng.choice(np.array(self.formulas), count)
        if self.veterans:
            bred += (rng.choice(self.veterans, count) - bred) * rng.normal(*LIKENESS, (count, 1))
        return bred + self.survey.strays(rng.uniform(0, VARIETY, count), rng)

    def deal(self, kinds: Array) -> Rivals:
        rng, count, trying = self.rng, len(kinds), kinds == CHALLENGER
        weights = np.where(trying[:, None], self.challenger.weights, self.formula.weights)
        weights += self.survey.strays(np.where(trying, TRIAL, STRAY), rng)
        # The ways in which good bidders differ are the likeliest ways to something better.
        weights[trying] += 0.6 * (self.mongrels(trying.sum()) - self.centre)
        weights[kinds == MONGREL] = self.mongrels((kinds == MONGREL).sum())
        readings = self.survey.readings(weights)
        return Rivals(weights, rng.choice(NOISES, count), readings, kinds == FORMULA)

    def adapt(self, kinds: Array, rivals: Rivals, played: Round) -> None:
        self.rounds += 1
        quotes, trying = np.concatenate(played.quotes), kinds == CHALLENGER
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
            self.age, self.challenger.weights = 0, self.centre
