"""The book that the expert starts reading a rival from, written from the league's bidders."""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import term_count
from parlour.landslide.expert.networks import Book

DOUBT = 0.09  # how far a rival's weight may be from the book's, where the firmness is 1
# For rivals unlike any that the book was written from. Without it, one that bids low early and
# high late, or departs in any other way that they did not, is misread all game.
ODDITY = 0.04  # of their bids
UNIT = 0.03  # of a leaning: how far its bids are from the book's, as a root mean square
FAINT = 2e-3  # a mix of signals that varies less than this tells little of a bid
DUEL_RIDGES, CROWD_RIDGES = np.array([0.02, 0.15]), np.array([0.002, 0.1])


class Survey(NamedTuple):
    """Mean products over the auctions that matter, of the expert's terms and a rival's signals."""

    terms: Array
    mixed: Array
    signals: Array

    @classmethod
    def blank(cls) -> Self:
        return cls(*[np.eye(term_count(2))] * 3)

    def updated(self, quotes: Array, share: float) -> Self:
        weight = quotes["telling"] * quotes["stake"] / quotes["undecided"] ** 0.5
        weight = (weight / (weight.sum(dtype=float) + 1e-9))[:, None]
        terms, signals = quotes["terms"], quotes["signals"]
        pairs = (terms, terms), (terms, signals), (signals, signals)
        fresh = ((left * weight).T @ right for left, right in pairs)
        return self._make(old + share * (new - old) for old, new in zip(self, fresh, strict=True))

    def readings(self, bidders: Array) -> Array:
        """Flexible bidders' weights, as the weights of the regression that bid most like them."""
        ridged = self.terms + 1e-4 * np.eye(len(self.terms))
        return bidders[:, :-2] @ np.linalg.solve(ridged, self.mixed).T

    def strays(self, sizes: Array, rng: np.random.Generator) -> Array:
        """Changes to a flexible bidder's weights that move its bids by about these shares.

        Its signals overlap so much that plain noise would try little but the level of its bids.
        """
        count = len(self.signals)
        steps = rng.normal(0, sizes[:, None], (len(sizes), count + 2))
        steps[:, :-2] = steps[:, :-2] @ _power(self.signals + FAINT * np.eye(count), -0.5)
        steps[:, :-2] /= count**0.5
        return steps


def blank_book(seats: int) -> Book:
    count = term_count(seats)
    lens = np.zeros((count, count if seats == 2 else 0))
    return Book(np.zeros(count), np.eye(count), CROWD_RIDGES, lens)


def write_book(survey: Survey, bidders: Array) -> Book:
    weights = survey.readings(bidders)
    count = weights.shape[1]
    every_way = np.linalg.inv(survey.terms + FAINT * np.eye(count)) / count
    variety = np.cov(weights.T, bias=True) + ODDITY**2 * every_way
    firmness = DOUBT**2 * np.linalg.inv(variety)
    return Book(weights.mean(0), firmness, DUEL_RIDGES, _power(survey.terms, 0.5) / UNIT)


def _power(symmetric: Array, exponent: float) -> Array:
    values, vectors = np.linalg.eigh(symmetric)
    return vectors * np.abs(values) ** exponent @ vectors.T
