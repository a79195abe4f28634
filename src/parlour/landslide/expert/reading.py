"""Reading a rival head to head, where every per cent off a winning bid counts.

Its bids are taken to be a regression whose weights drift, with a shaky hand on top. Each page of
the book, with each shake, is one theory of that, and counts as far as it foresaw the recent bids.
Arrays are indexed [seat, auction, theory, election], as far as they go.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import columns
from parlour.landslide.expert.networks import DuelBook

SHAKES, SHAKE_ODDS = np.array([0.009, 0.021, 0.037]), np.array([0.2, 0.65, 0.15])
RECALL = 0.96  # what is left of a theory's record after one more free bid
STRANGE = 8  # a leaning this long is unlike any in training, and longer ones count for ever less


class Trial(NamedTuple):
    """How each theory has done, forecasting each bid from those before."""

    root: Array  # the Cholesky factor of the bids' covariance
    misses: Array  # in standard errors
    free: Array  # 1 or 0. Time passes only with a free bid

    @property
    def heed(self) -> Array:
        return np.asarray(self.free * RECALL ** _earlier(self.free[..., ::-1])[..., ::-1])

    @property
    def errors(self) -> Array:
        return self.root.diagonal(0, -2, -1)

    def odds(self, book: DuelBook) -> Array:
        record = -np.vecdot(self.heed, self.misses**2 / 2 + np.log(self.errors))
        odds = first_odds(book) * np.exp(record - record.max(-1, keepdims=True))
        return np.asarray(odds / odds.sum(-1, keepdims=True))


def first_odds(book: DuelBook) -> Array:
    return np.outer(book.odds, SHAKE_ODDS).ravel()


def guesses(book: DuelBook, diary: Array, now: Array) -> tuple[Array, Array]:
    """Two guesses at how far a bid with these terms will depart from the book, and their errors.

    The first is the theories' consensus. The second is the loosest theory's, with its error scaled
    by its past misses, for bidders that none of them fits.
    """
    # Entered as a bid by the book, the one to come misses by just what was expected of it.
    coming = np.concatenate([now, now @ book.weights[:, None]], -1)
    trial = _trial(book, np.concatenate([diary, coming[:, :, None]], 2))
    trial.free[..., -1], error = 0, trial.errors[..., -1]
    odds, guess = trial.odds(book), -trial.misses[..., -1] * error
    consensus = np.vecdot(odds, guess)
    variance = np.vecdot(odds, error**2 + (guess - consensus[..., None]) ** 2)
    heed, loosest = trial.heed[:, :, 0], trial.misses[:, :, -1]
    wildness = (np.vecdot(heed, loosest**2) + 1) / (heed.sum(-1) + 1)
    errors = np.sqrt(columns(variance, wildness * error[..., -1] ** 2))
    return columns(consensus, guess[..., -1]).clip(-5, 5), errors.clip(0.004, 2)


def leanings(book: DuelBook, diary: Array) -> Array:
    """How each seat's bids depart from the book [seat, auction, way]. A length of 1 is 3% off."""
    trial, terms = _trial(book, diary), diary[..., :-1]
    pulls = np.linalg.solve(trial.root.mT, trial.misses[..., None])[..., 0]
    pulls *= trial.odds(book)[..., None]
    by_page = pulls.reshape(*terms.shape[:2], len(book.odds), len(SHAKES), -1).sum(3)
    from_start, since = by_page @ terms, by_page * _earlier(trial.free) @ terms
    departure = np.tensordot(from_start, book.doubts) + np.tensordot(since, book.drifts)
    leaning = departure @ book.lens
    return np.asarray(leaning * familiarity((leaning**2).sum(-1, keepdims=True)))


def familiarity(squared_length: Array) -> Array:
    return 1 / (1 + (squared_length / STRANGE**2) ** 4)


def _trial(book: DuelBook, diary: Array) -> Trial:
    """Row by row, a Cholesky factor does a Kalman filter's work.

    Its diagonal holds the errors, and the bids, added as one more row, come out as the misses.
    """
    terms, bids = diary[:, :, None, :, :-1], diary[:, :, None, :, -1]
    free, held = terms[..., 0], np.arange(diary.shape[2])
    earlier = _earlier(free)
    drifted = np.minimum(earlier[..., None], earlier[..., None, :])
    by_page = terms @ book.doubts @ terms.mT + drifted * (terms @ book.drifts @ terms.mT)
    table = np.zeros((*by_page.shape[:3], len(SHAKES), len(held) + 1, len(held) + 1))
    table[..., :-1, :-1] = by_page[:, :, :, None]
    table[..., held, held] += SHAKES[:, None] ** 2
    table[..., -1, :-1], table[..., -1, -1] = (bids - terms @ book.weights)[:, :, None], 1e15
    factor = np.linalg.cholesky(table).reshape(*diary.shape[:2], -1, *table.shape[-2:])
    return Trial(factor[..., :-1, :-1], factor[..., -1, :-1], free)


def _earlier(free: Array) -> Array:
    return np.asarray(free.cumsum(-1) - free)
