"""The book that the expert starts reading a rival from, written from the league's bidders."""

from math import ceil
from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.networks import DuelBook

UNIT = 0.03  # of a leaning: how far its bids are from the book's, as a root mean square
FAINT = 2e-3  # a mix of signals that varies less than this tells little of a bid
STEEPEST = 15  # of a game's slopes: the chance gained by moving every bid by 100%
ORTHODOX = 0.85  # the share of the bidders that the book's first guess and first page go by
AGEING = 0.96  # there, a bidder's weight against the next: later ones beat better experts


class Page(NamedTuple):
    """One degree of likeness to the book's bidders. The last three are shares of a bid."""

    odds: float
    orthodox: bool  # whether it leaves out the oddest bidders, and favours the latest
    variety: float  # how many times their covariance
    oddity: float  # a departure in any way at all
    drift: float  # from one bid to the next, in any way
    mood: float  # likewise, in the level of its bids alone


# A narrow page alone would misread a rival that departs from it all game, and a wide one would
# top an orthodox rival's bids by more than it need.
PAGES = (
    Page(0.72, True, 1.2, 0.014, 0, 0.002),
    Page(0.23, False, 1.3, 0.04, 0.003, 0.006),
    Page(0.05, False, 4, 0.12, 0.01, 0.012),
)


class Survey(NamedTuple):
    """Mean products over the auctions that matter, of the expert's terms and a rival's signals."""

    terms: Array
    mixed: Array
    signals: Array

    @classmethod
    def blank(cls) -> Self:
        return cls(*[np.eye(DUEL_TERMS)] * 3)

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

    def distance(self, change: Array) -> float:
        """The share that this change to a flexible bidder's weights moves its bids by."""
        return float(np.sqrt(change[:-2] @ self.signals @ change[:-2]))

    def strays(self, sizes: Array, rng: np.random.Generator) -> Array:
        """Changes to a flexible bidder's weights that move its bids by about these shares.

        Its signals overlap so much that plain noise would try little but the level of its bids.
        """
        count = len(self.signals)
        steps = rng.normal(0, sizes[:, None], (len(sizes), count + 2))
        steps[:, :-2] = steps[:, :-2] @ _power(self.signals + FAINT * np.eye(count), -0.5)
        steps[:, :-2] /= count**0.5
        return steps

    def uphill(self, slopes: Array) -> Array:
        """From slopes [game, signal], the changes of weights that gain most for how far they move
        the bids. One close ending can outweigh a hundred games, so no game counts beyond a limit.
        """
        even = _power(self.signals + FAINT * np.eye(len(self.signals)), -0.5)
        steps = slopes @ even
        steps /= np.maximum(1, np.linalg.norm(steps, axis=1, keepdims=True) / STEEPEST)
        return np.pad(steps @ even, ((0, 0), (0, 2)))


def write_book(survey: Survey, bidders: Array) -> DuelBook:
    """From bidders that are oldest first."""
    readings, middle = survey.readings(bidders), np.median(bidders, 0)
    oddest_last = np.argsort([survey.distance(bidder - middle) for bidder in bidders])
    heed = AGEING ** np.arange(len(bidders))[::-1]
    heed[oddest_last[ceil(ORTHODOX * len(bidders)) :]] = 0
    every_way = np.linalg.inv(survey.terms + FAINT * np.eye(DUEL_TERMS)) / DUEL_TERMS
    level = np.diag(np.arange(DUEL_TERMS) == 0)

    def doubt(page: Page) -> Array:
        variety = np.cov(readings.T, bias=True, aweights=heed if page.orthodox else None)
        return page.variety * variety + page.oddity**2 * every_way

    return DuelBook(
        weights=np.average(readings, 0, heed),
        doubts=np.array([doubt(page) for page in PAGES]),
        drifts=np.array([page.drift**2 * every_way + page.mood**2 * level for page in PAGES]),
        odds=np.array([page.odds for page in PAGES]),
        lens=_power(survey.terms, 0.5) / UNIT,
    )


def _power(symmetric: Array, exponent: float) -> Array:
    values, vectors = np.linalg.eigh(symmetric)
    return vectors * np.abs(values) ** exponent @ vectors.T
