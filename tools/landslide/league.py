"""The rivals that the head-to-head expert is fitted against, and that adapt to it all the while."""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from tools.landslide import flexible
from tools.landslide.formula import Formula, Quotes
from tools.landslide.seasons import Season
from tools.landslide.tuning import Tuner, blends

# A formula is fitted to the safe prices, a challenger evolves to beat the expert, a veteran is a
# challenger as it once was, and a perfect rival bids the safe price itself.
FORMULA, CHALLENGER, VETERAN, PERFECT = range(4)
FORMULAS = ((0.6, 1), (0.35, 0.7))  # as Formula takes them. Each starts a line of challengers
VARIETY = 0.014  # of each weight about a veteran's, among the bidders that the book allows for
REMEMBERED = 100  # rounds of veterans


class Rivals(NamedTuple):
    """One for each game."""

    kind: Array
    line: Array  # which of the formulas or challengers it follows
    weights: Array
    noise: Array

    def at(self, which: slice) -> "Rivals":
        return Rivals(*(part[which] for part in self))


class League:
    def __init__(self, rng: np.random.Generator, exploiter: Array | None = None) -> None:
        self.rng, self.exploiter = rng, exploiter
        self.formulas = [Formula(*kind) for kind in FORMULAS]
        self.challengers = [Tuner() for _ in FORMULAS]
        self.veterans: deque[Array] = deque(maxlen=REMEMBERED)
        self.restart_challengers()

    def restart_challengers(self) -> None:
        """From the formulas, and one of them from the last exploiter if there is one."""
        for challenger, formula in zip(self.challengers, self.formulas, strict=True):
            challenger.weights = formula.weights.copy()
        if self.exploiter is not None:
            self.challengers[-1].weights = self.exploiter
        self.veterans.clear()
        self.veterans.append(weights_of(self.challengers))

    def thin_veterans(self) -> None:
        """Challengers that crept are much alike, and would outweigh those still to come."""
        self.veterans = deque(list(self.veterans)[::5], REMEMBERED)

    def all_comers(self, count: int) -> Array:
        """The weights of bidders like any that the league has had."""
        veterans = self.rng.choice(np.concatenate(self.veterans), count)
        return veterans + self.rng.normal(0, VARIETY, veterans.shape)

    def deal(self, season: Season, count: int) -> Rivals:
        rng = self.rng
        kind = rng.choice(len(season.shares), count, p=season.shares)
        line, age = rng.integers([[len(FORMULAS)], [len(self.veterans)]], size=(2, count))
        formulas, challengers = weights_of(self.formulas), weights_of(self.challengers)
        models = formulas[line], challengers[line], np.array(self.veterans)[age, line]
        weights = np.choose(kind[:, None], [*models, formulas[line]])
        spread = np.where(kind == CHALLENGER, season.trial, season.stray)[:, None]
        weights += rng.normal(0, spread, (count, flexible.WEIGHTS))
        weights += spread * season.blend * blends(np.vstack([formulas, challengers]), count, rng)
        return Rivals(kind, line, weights, rng.choice(season.noises, count))

    def refit(self, quotes: list[Quotes]) -> None:
        for line, formula in enumerate(self.formulas):
            formula.refit(quotes, line)

    def evolve(self, rivals: Rivals, scores: Array, pace: float) -> None:
        for line, challenger in enumerate(self.challengers):
            its = (rivals.kind == CHALLENGER) & (rivals.line == line)
            if its.any():
                challenger.learn(rivals.weights[its], scores[its], pace)
        self.veterans.append(weights_of(self.challengers))


def weights_of(bidders: list[Formula] | list[Tuner]) -> Array:
    return np.array([bidder.weights for bidder in bidders])
