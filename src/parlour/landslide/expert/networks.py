"""The two shapes of neural network, and the files that hold their weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from parlour.landslide.expert.arrays import Array

WEIGHTS = Path(__file__).with_name("weights")  # written by `python -m tools.landslide.train`


class SeatNetwork(NamedTuple):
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


class Perceptron(NamedTuple):
    """Three hidden layers and one output, to which the moving inputs also add directly."""

    moving: Array
    fixed: Array
    hidden: Array  # [layer, from, to]
    biases: Array
    out: Array
    direct: Array

    def layers(self, moving: Array, fixed: Array) -> list[Array]:
        values = moving @ self.moving
        values += fixed @ self.fixed
        layers = [values.clip(0, np.inf, out=values)]
        for weights, bias in zip(self.hidden, self.biases, strict=True):
            values = values @ weights
            values += bias
            layers.append(values.clip(0, np.inf, out=values))
        return [*layers, values @ self.out + moving @ self.direct]

    def __call__(self, moving: Array, fixed: Array) -> Array:
        return self.layers(moving, fixed)[-1]


N = TypeVar("N", SeatNetwork, Perceptron)


def read_network(kind: type[N], saved: Mapping[str, Array], name: str) -> N:
    return kind(*(saved[f"{name}.{layer}"] for layer in kind._fields))
