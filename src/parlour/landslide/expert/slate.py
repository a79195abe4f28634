"""The open states by region, and how soon they are likely to come up.

Votes in hand are worth most just before a large state, so the order matters as well as the sum.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.habits import columns
from parlour.landslide.states import REGIONS, State

SLOTS = 18  # the states of the largest region
PATIENCE = np.array([0.01, 0.5, 0.8, 0.92])  # what a contest counts for, against the one before it
FEW = 96  # electors: with fewer left, it matters which sums the states can make


class Slate(NamedTuple):
    """A summary for each game."""

    electors: Array
    contests: Array
    spread: Array
    largest: Array
    coming: Array  # the mean size of the next five contests or so
    inputs: Array  # [game, input], for a network
    tosses: Array  # [game, n]: the chance of under n electors, if a coin gave out each state

    @classmethod
    def of(cls, sizes: Array) -> Self:
        """From electors [game, region, slot]: each region's largest first, and then zeros."""
        in_region = (sizes > 0).sum(2)
        contests = in_region.sum(1)
        flat = sizes.reshape(len(sizes), len(REGIONS) * SLOTS)
        weights = NEARNESS[in_region, contests[:, None]].reshape(*flat.shape, len(PATIENCE))
        means, squares = np.moveaxis(np.stack([flat, flat**2], 1) @ weights, 0, -1)
        means, roots = means + 0.1, np.sqrt(squares) + 0.1
        electors, spread = flat.sum(1), np.sqrt((flat**2).sum(1)) + 0.5
        left, count, largest = np.maximum([electors, contests, flat.max(1)], 1, dtype=np.float32)
        odds = in_region / count[:, None]  # of each region being drawn
        smallest = np.take_along_axis(sizes, np.maximum(in_region - 1, 0)[..., None], 2)[..., 0]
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
            dtype=np.float32,
        )
        return cls(electors, count, spread, largest, means[2], inputs, _tosses(flat, electors))

    def lumpiness(self, lead: Array) -> Array:
        """How much more a lead would win coin tosses for the states than its bare size suggests."""
        level, each = (self.electors + lead) / 2, np.arange(len(self.electors))  # for the rival
        short = self.tosses[each, np.ceil(level).clip(0, FEW).astype(int)]
        no_more = self.tosses[each, np.floor(level + 1).clip(0, FEW).astype(int)]
        smooth = logistic(1.65 * lead / self.spread)
        return np.asarray(((short + no_more) / 2 - smooth) * (self.electors < FEW))


def by_region(states: Sequence[State]) -> Array:
    """One game's row for `Slate.of`."""
    sizes = np.zeros((1, len(REGIONS), SLOTS), np.float32)
    for row, region in zip(sizes[0], REGIONS, strict=True):
        found = sorted((s.electors for s in states if s.region == region), reverse=True)
        row[: len(found)] = found
    return sizes


def _tosses(sizes: Array, electors: Array) -> Array:
    """Each toss convolves the distribution of the sum, which multiplies its spectrum."""
    few, tosses = electors < FEW, np.zeros((len(sizes), FEW + 1), np.float32)
    states = np.sort(sizes[few])[:, -FEW // 3 :].astype(int)  # none has under three electors
    tosses[few, 1:] = np.fft.irfft(_TOSS[states].prod(1)).cumsum(1)
    return tosses


def _nearness() -> Array:
    """A state's weight, by [states in its region, states in all, its rank there, patience].

    If hosts pick the largest, the state of rank k comes up when its region is drawn for the kth
    time. Each of those waits is taken as geometric, and so discounts it by the same factor.
    """
    totals = np.arange(len(REGIONS) * SLOTS + 1).clip(1)
    drawn = np.minimum(np.arange(SLOTS + 1)[:, None] / totals, 1)[..., None, None] * PATIENCE
    wait = drawn / (1 - PATIENCE + drawn)
    ranks = np.arange(1, SLOTS + 1)[:, None]
    return np.asarray(wait**ranks * (1 - PATIENCE) / PATIENCE + 1e-20, np.float32)


NEARNESS = _nearness()
_TOSS = np.fft.rfft((np.eye(FEW) + np.eye(FEW)[0]) / 2).astype(np.complex64)  # by a state's size
