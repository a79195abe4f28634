"""The learned parts, and the files that `python -m tools.landslide.train` writes them to."""

from functools import cache
from math import prod
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from parlour.landslide.expert.auctions import Array

WEIGHTS = Path(__file__).with_name("weights")
_ROWS = 240  # at a time, so that the layers stay in the processor's cache
_HALF, _ONE = np.float32(0.5), np.float32(1)  # so that `bend` stays single-precision when compiled


class Network(NamedTuple):
    """Two hidden layers, the same for every seat. The second also sees the whole table's mean."""

    moving: Array
    fixed: Array
    own: Array
    table: Array
    bias: Array
    out: Array

    def layers(self, moving: Array, fixed: Array) -> tuple[Array, Array, Array]:
        """Inputs are [seat, ..., input]; `fixed` ones are shared by many sales, and cost less."""
        first = _by_seat(moving, self.moving)
        first += _by_seat(fixed, self.fixed)
        first.clip(0, np.inf, out=first)
        second = _by_seat(first, self.own)
        second += _by_seat(first.sum(0, keepdims=True), self.table / len(first)) + self.bias
        second.clip(0, np.inf, out=second)
        return first, second, _by_seat(second, self.out)

    def __call__(self, moving: Array, fixed: Array) -> Array:
        games = max(1, _ROWS // prod(moving.shape[2:-1]))
        pages = (slice(at, at + games) for at in range(0, max(1, moving.shape[1]), games))
        return np.concatenate([self.layers(moving[:, it], fixed[:, it])[-1] for it in pages], 1)


def _by_seat(values: Array, weights: Array) -> Array:
    """One product for each seat: in a single game, too small for BLAS to start threads on."""
    product = values.reshape(len(values), -1, len(weights)) @ weights
    return np.asarray(product.reshape(*values.shape[:-1], weights.shape[1]))


class DeepNetwork(NamedTuple):
    """Three hidden layers, and outputs to which the moving inputs also add directly."""

    moving: Array
    fixed: Array
    hidden: Array  # [layer, from, to]
    biases: Array
    out: Array
    direct: Array

    def layers(self, moving: Array, fixed: Array) -> tuple[list[Array], list[Array], Array]:
        """Each hidden layer before it is bent, each one after, and the outputs."""
        sums = [moving @ self.moving + fixed @ self.fixed]
        bent = [bend(sums[0])]
        for weights, bias in zip(self.hidden, self.biases, strict=True):
            sums.append(bent[-1] @ weights + bias)
            bent.append(bend(sums[-1]))
        return sums, bent, bent[-1] @ self.out + moving @ self.direct

    def __call__(self, moving: Array, fixed: Array) -> Array:
        shape = moving.shape[:-1]
        fixed = np.broadcast_to(fixed, (*shape, len(self.fixed))).reshape(-1, len(self.fixed))
        moving = moving.reshape(-1, len(self.moving))
        pages = (slice(at, at + _ROWS) for at in range(0, len(moving), _ROWS))
        outputs = [self.layers(moving[rows], fixed[rows])[-1] for rows in pages]
        return np.concatenate(outputs).reshape(*shape, -1)


def bend(value: Array) -> Array:
    """A ramp without a corner. Prices come from slopes, which a corner would make jump."""
    bent: Array = _HALF * value * (_ONE + value / np.sqrt(_ONE + value * value))
    return bent


class Book(NamedTuple):
    """How strong players bid, as weights of the regression: a first guess at any rival's."""

    weights: Array
    firmness: Array  # [term, term]: low in the directions in which they differ from one another
    ridges: Array  # how hard two regressions hold to it: for a steady hand, and for a shaky one


class DuelBook(NamedTuple):
    """As `Book`, with a page for each of several degrees of likeness to those players."""

    weights: Array
    doubts: Array  # [page, term, term]: the covariance of a rival's weights round these
    drifts: Array  # [page, term, term]: and of their change from one bid to the next
    odds: Array  # [page]
    lens: Array  # [term, way]: turns a departure from these weights into a leaning


Part = TypeVar("Part", Network, DeepNetwork, Book, DuelBook)


class Brain(NamedTuple):
    player: Network | DeepNetwork  # win chances, given which seat is the expert's; deep for two
    meter: Network  # win chances, as an onlooker sees them
    rivals: Network  # each seat's next bid
    book: Book | DuelBook


def weights_file(seats: int, folder: Path = WEIGHTS) -> Path:
    """Head to head is a game of its own: whatever one seat loses, the other gains."""
    return folder / ("duel.npz" if seats == 2 else "crowd.npz")


def load(path: Path) -> Brain:
    with np.load(path) as saved:

        def read(kind: type[Part], name: str) -> Part:
            return kind(*(saved[f"{name}.{layer}"] for layer in kind._fields))

        meter, rivals = read(Network, "meter"), read(Network, "rivals")
        if "player.hidden" in saved:
            return Brain(read(DeepNetwork, "player"), meter, rivals, read(DuelBook, "book"))
        return Brain(read(Network, "player"), meter, rivals, read(Book, "book"))


@cache
def brain_for(seats: int) -> Brain:
    return load(weights_file(seats))
