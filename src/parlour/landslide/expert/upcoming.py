"""How soon the open states are likely to come up, as inputs for the two-player network.

Votes in hand are worth most just before a large state, so the order matters as well as the sum.
"""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.arrays import Array, columns, logistic
from parlour.landslide.expert.open_states import HELD, ROWS, SLOTS, Remainder, row_odds

DISCOUNTS = np.array([0.01, 0.5, 0.8, 0.92])  # what a contest counts for, against the one before
FEW_STATES, FEW_ELECTORS = 12, 256  # within both, it matters which sums the states can make


class Upcoming(NamedTuple):
    """A summary for each game."""

    electors: Array
    contests: Array
    spread: Array
    largest: Array
    held: Array
    coming: Array  # the mean size of the next five contests or so
    inputs: Array  # [game, input]
    tosses: Array  # [game, n]: the chance of under n electors, if a coin gave out each state

    @classmethod
    def of(cls, sizes: Array) -> Self:
        electors, contests, largest, spread, held = Remainder.of(sizes)
        in_row, flat = (sizes > 0).sum(2), sizes.reshape(len(sizes), ROWS * SLOTS)
        before_held = contests - in_row[:, HELD]
        weights = _NEARNESS[in_row, before_held[:, None]]
        weights[:, HELD, 0] = DISCOUNTS ** before_held[:, None] * (1 - DISCOUNTS)
        weights = weights.reshape(*flat.shape, len(DISCOUNTS))
        means, squares = np.moveaxis(np.stack([flat, flat**2], 1) @ weights, 0, -1)
        means, roots, spread = means + 0.1, np.sqrt(squares) + 0.1, spread + 0.5
        left, count, largest = np.maximum([electors, contests, largest], 1, dtype=np.float32)
        odds = row_odds(sizes)
        smallest = np.take_along_axis(sizes, np.maximum(in_row - 1, 0)[..., None], 2)[..., 0]
        inputs = columns(
            np.ones(len(sizes)),
            left / 270 - 1,
            np.log(left / 100) / 2,
            count / 26 - 1,
            1 / count,
            largest / 25 - 1,
            largest / left,
            spread / left,
            *np.log(means * count / left) * 1.5,
            *np.log(roots / means)[::2] * 4,
            means[0] / 15 - 1,
            np.log(means[0] / 12),
            np.log((odds * smallest).sum(1) / 3 + 0.03),
            (odds * sizes[:, :, 1]).sum(1) / means[0],
            odds[np.arange(len(sizes)), sizes[:, :, 0].argmax(1)] * 3 - 1,
            held / left * 2,
            held > 0,
            dtype=np.float32,
        )
        tosses = _tosses(flat, (contests <= FEW_STATES) & (electors < FEW_ELECTORS))
        return cls(electors, count, spread, largest, held, means[2], inputs, tosses)

    def lumpiness(self, lead: Array) -> Array:
        """How much more a lead would win coin tosses for the states than its bare size suggests."""
        level, each = (self.electors + lead) / 2, np.arange(len(self.electors))  # for the rival
        short = self.tosses[each, np.ceil(level).clip(0, FEW_ELECTORS).astype(int)]
        no_more = self.tosses[each, np.floor(level + 1).clip(0, FEW_ELECTORS).astype(int)]
        smooth = logistic(1.65 * lead / self.spread)
        return np.asarray(((short + no_more) / 2 - smooth) * (self.tosses[:, -1] > 0))

    def at(self, which: Array) -> Self:
        return type(self)(*(part[which] for part in self))


def _tosses(sizes: Array, few: Array) -> Array:
    """Each toss convolves the distribution of the sum, which multiplies its spectrum."""
    tosses = np.zeros((len(sizes), FEW_ELECTORS + 1), np.float32)
    states = np.sort(sizes[few])[:, -FEW_STATES:].astype(int)
    tosses[few, 1:] = np.fft.irfft(_TOSS[states].prod(1)).cumsum(1)
    return tosses


def _nearness() -> Array:
    """A state's weight, by [states in its region, states in all, its rank there, discount].

    If hosts pick the largest, the state of rank k comes up when its region is drawn for the kth
    time. Each of those waits is taken as geometric, and so discounts it by the same factor.
    """
    totals = np.arange(ROWS * SLOTS + 1).clip(1)
    drawn = np.minimum(np.arange(SLOTS + 1)[:, None] / totals, 1)[..., None, None] * DISCOUNTS
    wait = drawn / (1 - DISCOUNTS + drawn)
    ranks = np.arange(1, SLOTS + 1)[:, None]
    return np.asarray(wait**ranks * (1 - DISCOUNTS) / DISCOUNTS + 1e-20, np.float32)


_NEARNESS = _nearness()
_COINS = (np.eye(FEW_ELECTORS) + np.eye(FEW_ELECTORS)[0]) / 2  # by a state's size: all of it, or 0
_TOSS = np.fft.rfft(_COINS).astype(np.complex64)
