"""The learned parts, and the files that `python -m tools.landslide.train` writes them to."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array

WEIGHTS = Path(__file__).with_name("weights")
NETWORKS = ("player", "meter", "rivals")


class Network(NamedTuple):
    """Two hidden layers, the same for every seat. The second also sees the whole table's mean."""

    moving: Array
    fixed: Array
    own: Array
    table: Array
    bias: Array
    out: Array

    def layers(self, moving: Array, fixed: Array) -> tuple[Array, Array, Array]:
        """Inputs are [seat, ..., input]; `fixed` ones are shared by many sales, and cost less.

        Each product is a stack of small matrices, too small for BLAS to start threads on.
        """
        first = moving @ self.moving
        first += fixed @ self.fixed
        first.clip(0, np.inf, out=first)
        second = first @ self.own
        second += first.sum(0) @ (self.table / len(first)) + self.bias
        second.clip(0, np.inf, out=second)
        return first, second, second @ self.out

    def __call__(self, moving: Array, fixed: Array) -> Array:
        return self.layers(moving, fixed)[-1]


class Brain(NamedTuple):
    player: Network  # win chances, given that one marked seat is played by the expert
    meter: Network  # win chances, as an onlooker sees them
    rivals: Network  # each seat's next bid
    book: Array  # the regression of the expert's own bids: a first guess at any strong bidder's


def weights_file(seats: int, folder: Path = WEIGHTS) -> Path:
    """Head to head is a game of its own: whatever one seat loses, the other gains."""
    return folder / ("duel.npz" if seats == 2 else "crowd.npz")


def load(path: Path) -> Brain:
    with np.load(path) as saved:
        networks = {
            name: Network(*(saved[f"{name}.{layer}"] for layer in Network._fields))
            for name in NETWORKS
        }
        return Brain(**networks, book=saved["book"])


@cache
def brain_for(seats: int) -> Brain:
    return load(weights_file(seats))
