"""The expert's networks before training, their losses and their gradients."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.networks import DeepNetwork, Network
from parlour.landslide.expert.outlook import shares
from parlour.landslide.expert.rivals import CEILING, GUESSES, ZERO, Clues, Forecast, pinned

PRECISION = 0.004  # a forecast is asked to place a bid no more closely than this share of it
FAVOUR = 0.75  # for a pinned guess, which would otherwise lose all its weight to a looser one


class Lesson(NamedTuple):
    """Examples from tables of one size. Every array is [seat, example, ...]."""

    moving: Array
    fixed: Array
    answers: tuple[Array, ...]

    def at(self, which: Array) -> "Lesson":
        answers = tuple(part[:, which] for part in self.answers)
        return Lesson(self.moving[:, which], self.fixed[:, which], answers)


Loss = Callable[..., tuple[float, Array]]  # from outputs and answers: the loss and its gradient


def fresh_network(inputs: Lesson, width: int, outputs: int, rng: np.random.Generator) -> Network:
    layer = partial(_fresh_layer, rng)
    return Network(
        moving=layer(inputs.moving.shape[-1], width, 1),
        fixed=layer(inputs.fixed.shape[-1], width, 0.5),
        own=layer(width, width, 1.2),
        table=layer(width, width, 0.4),
        bias=np.zeros(width, np.float32),
        out=layer(width, outputs, 0.1),
    )


def fresh_deep_network(
    moving: int, fixed: int, width: int, outputs: int, rng: np.random.Generator
) -> DeepNetwork:
    layer = partial(_fresh_layer, rng)
    return DeepNetwork(
        moving=layer(moving, width, 0.7),
        fixed=layer(fixed, width, 0.5),
        hidden=np.array([layer(width, width, 1) for _ in range(2)]),
        biases=np.zeros((2, width), np.float32),
        out=layer(width, outputs, 0.1),
        direct=np.zeros((moving, outputs), np.float32),
    )


def _fresh_layer(rng: np.random.Generator, rows: int, columns: int, gain: float) -> Array:
    return rng.normal(0, gain / np.sqrt(rows), (rows, columns)).astype(np.float32)


def copied(network: DeepNetwork) -> DeepNetwork:
    return network._make(layer.copy() for layer in network)


def gradient(network: Network, loss: Loss, lesson: Lesson) -> tuple[float, Network]:
    first, second, outputs = network.layers(lesson.moving, lesson.fixed)
    value, at_outputs = loss(outputs, *lesson.answers)
    at_outputs = np.where(np.abs(at_outputs) < 1e-9, 0, at_outputs).astype(outputs.dtype)
    at_outputs /= outputs.shape[1]
    at_second = np.dot(_rows(at_outputs), network.out.T).reshape(second.shape) * (second > 0)
    at_table = at_second.sum(0)
    at_first = (at_second @ network.own.T + at_table @ network.table.T / len(first)) * (first > 0)
    return value, Network(
        moving=_rows(lesson.moving).T @ _rows(at_first),
        fixed=_rows(lesson.fixed).T @ _rows(at_first),
        own=_rows(first).T @ _rows(at_second),
        table=first.mean(0).T @ at_table,
        bias=at_table.sum(0),
        out=_rows(second).T @ _rows(at_outputs),
    )


def deep_gradient(network: DeepNetwork, loss: Loss, lesson: Lesson) -> tuple[float, DeepNetwork]:
    moving, fixed = _rows(lesson.moving), _rows(lesson.fixed)
    sums, layers, outputs = network.layers(moving, fixed)
    value, at_outputs = loss(outputs, *(part[0] for part in lesson.answers))
    at_outputs /= len(outputs)
    at_layers = [at_outputs @ network.out.T * _bends_slope(sums[-1])]
    for weights, unbent in zip(network.hidden[::-1], sums[-2::-1], strict=True):
        at_layers.insert(0, at_layers[0] @ weights.T * _bends_slope(unbent))
    at_first, *at_rest = at_layers
    return value, DeepNetwork(
        moving=moving.T @ at_first,
        fixed=fixed.T @ at_first,
        hidden=np.array([layer.T @ at for layer, at in zip(layers, at_rest, strict=False)]),
        biases=np.array([at.sum(0) for at in at_rest]),
        out=layers[-1].T @ at_outputs,
        direct=moving.T @ at_outputs,
    )


def _bends_slope(value: Array) -> Array:
    squared = 1 + value * value
    return 0.5 + value / np.sqrt(squared) * (0.5 + 0.5 / squared)


def chance_loss(outputs: Array, blend: Array, target: Array, heed: Array) -> tuple[float, Array]:
    """The squared gap between two chances, on a scale that still tells long shots apart."""
    odds = np.vecdot(outputs, blend)
    angle = np.arctan(np.exp(odds.clip(-30, 30) / 2))  # the arcsine of the chance's root
    gap = angle - np.arcsin(np.sqrt(target))
    return float((heed * gap**2).mean()), (heed * gap * np.sin(2 * angle) / 2)[:, None] * blend


def winner_loss(outputs: Array, contending: Array, target: Array) -> tuple[float, Array]:
    """Cross-entropy of the win chances."""
    chances = shares(outputs[..., 0], contending)
    loss = -(target * np.log(chances + 1e-12)).sum(0).mean()
    return float(loss), (chances - target)[..., None]


def bid_loss(
    outputs: Array, guesses: Array, doubts: Array, bids: Array, ceiling: Array
) -> tuple[float, Array]:
    """How surprised the forecast is by each bid, among seats that had votes to bid."""
    weights, centres, widths = Forecast.of(outputs, Clues(outputs, outputs, guesses, doubts))
    able, zero, capped = (ceiling > 0)[..., None], bids == 0, (bids >= ceiling) & (bids > 0)
    bids = np.maximum(np.minimum(bids, ceiling), 1)
    low = (np.log((bids - 0.5) * (1 - PRECISION))[..., None] - centres) / widths
    high = (np.log((bids + 0.5) * (1 + PRECISION))[..., None] - centres) / widths
    below, within = logistic(low.clip(-25, 25)), logistic(high.clip(-25, 25))
    within[capped] = 1
    likelihood, fixed = np.zeros_like(weights), pinned(len(outputs))
    likelihood[..., :GUESSES] = (within - below) * ~zero[..., None] * (1 + FAVOUR * fixed)
    likelihood[..., ZERO], likelihood[..., CEILING] = zero, capped
    total = (weights * likelihood).sum(-1, keepdims=True) + 1e-7
    pull = weights[..., :GUESSES] * ~zero[..., None] * ~fixed / total
    at_low, at_high = below * (1 - below), within * (1 - within)
    slopes = [
        weights - weights * likelihood / total,
        (pull * (at_high - at_low) * doubts / widths).clip(-10, 10),
        pull * (at_high * high - at_low * low),
    ]
    return float(-(np.log(total) * able).mean()), np.concatenate(slopes, -1) * able


def _rows(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])
