"""Reading a rival, head to head: the book that the expert starts from, and a quick reader."""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import term_count
from parlour.landslide.expert.networks import Book

DOUBT = 0.09  # how far a rival's weight may be from the book's, where the firmness is 1
ODDITY = 0.01  # of each weight, for rivals unlike any that the book was written from
MISFIT = 0.005  # of a bid, since no rival goes by just the terms of the regression
DUEL_RIDGES, CROWD_RIDGES = np.array([0.015, 0.2]), np.array([0.002, 0.1])


def blank_book(seats: int) -> Book:
    return Book(np.zeros(term_count(seats)), np.eye(term_count(seats)), CROWD_RIDGES)


def write_book(terms: Array, signals: Array, rivals: Array) -> Book:
    """From sample auctions as the expert and a flexible bidder see them, and bidders' weights."""
    each_term = np.eye(terms.shape[1])
    squares = terms.T @ terms + 1e-4 * (len(terms) + 1) * each_term
    weights = np.linalg.solve(squares, terms.T @ signals) @ rivals[:, :-2].T
    variety = np.cov(weights, bias=True) + ODDITY**2 * each_term
    return Book(weights.mean(1), DOUBT**2 * np.linalg.inv(variety), DUEL_RIDGES)


class Reader:
    """The expert's regression for each game, kept as a Kalman filter so that nothing is solved.

    Bids are given as log(bid / market price). Unlike the expert, it is told each rival's noise.
    """

    def __init__(self, book: Book, noise: Array) -> None:
        self.noise = noise**2 + MISFIT**2
        self.weights = np.tile(book.weights, (len(noise), 1)).astype(np.float32)
        doubt = DOUBT**2 * np.linalg.inv(book.firmness)
        self.doubt = np.tile(doubt.astype(np.float32), (len(noise), 1, 1))

    def expect(self, game: Array, terms: Array) -> tuple[Array, Array]:
        """Each bid, and its standard error."""
        return self._expect(game, terms)[:2]

    def learn(self, game: Array, terms: Array, bids: Array) -> None:
        expected, error, sway = self._expect(game, terms)
        gain = sway / error[:, None] ** 2
        self.weights[game] += gain * (bids - expected)[:, None]
        self.doubt[game] -= gain[:, :, None] * sway[:, None]

    def _expect(self, game: Array, terms: Array) -> tuple[Array, Array, Array]:
        sway = (self.doubt[game] @ terms.astype(np.float32)[..., None])[..., 0]
        error = np.sqrt(np.abs((sway * terms).sum(1)) + self.noise[game])
        return (self.weights[game] * terms).sum(1), error, sway
