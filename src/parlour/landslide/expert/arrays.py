"""Small numerical helpers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def squash(value: Array) -> Array:
    """Any number, brought smoothly within -1 and 1."""
    return np.asarray(value / (1 + np.abs(value)))


def logistic(value: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.maximum(value, -60))))


def log_odds(chance: Array) -> Array:
    return np.asarray(np.log((chance + 1e-18) / (1 - chance + 1e-18)))


def softmax(scores: Array, allowed: Array) -> Array:
    """Over the first axis. What is not allowed gets exactly 0."""
    scores = np.where(allowed, scores, -np.inf)
    odds = np.exp(scores - scores.max(0))
    return np.asarray(odds / odds.sum(0))


def columns(*values: Array, dtype: type = np.float64) -> Array:
    """The values side by side on a new last axis, each repeated as far as it needs to be."""
    table: Array = np.empty((*np.broadcast(*values).shape, len(values)), dtype)
    for column, value in enumerate(values):
        table[..., column] = value
    return table


def places(seats: int, first: Array) -> Array:
    """Each [seat, game]'s place in turn order, where the first seat's is 0."""
    return np.asarray((np.arange(seats)[:, None] - first) % seats)


def best_rival(by_seat: Array) -> Array:
    """For each seat, the largest value among the other seats."""
    if len(by_seat) == 2:
        return by_seat[::-1]
    first, second = np.maximum(by_seat[0], by_seat[1]), np.minimum(by_seat[0], by_seat[1])
    for value in by_seat[2:]:
        second = np.maximum(second, np.minimum(first, value))
        first = np.maximum(first, value)
    return np.asarray(np.where(by_seat == first, second, first))
