"""Gradient descent for the expert's networks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.networks import DeepNetwork, Network
from parlour.landslide.expert.outlook import shares
from parlour.landslide.expert.rivals import CEILING, GUESSES, ZERO, Clues, Forecast

PRECISION = 0.004  # a forecast is asked to place a bid no more closely than this share of it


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


def fresh_deep_network(inputs: Lesson, width: int, rng: np.random.Generator) -> DeepNetwork:
    layer = partial(_fresh_layer, rng)
    return DeepNetwork(
        moving=layer(inputs.moving.shape[-1], width, 0.7),
        fixed=layer(inputs.fixed.shape[-1], width, 0.7),
        hidden=np.array([layer(width, width, 1) for _ in range(2)]),
        biases=np.zeros((2, width), np.float32),
        out=layer(width, 1, 0.1)[:, 0],
        direct=np.zeros(inputs.moving.shape[-1], np.float32),
    )


def _fresh_layer(rng: np.random.Generator, rows: int, columns: int, gain: float) -> Array:
    return rng.normal(0, gain / np.sqrt(rows), (rows, columns)).astype(np.float32)


class Learner:
    """Adam, with weight decay. `average` trails the raw weights, and is the steadier player."""

    def __init__(self, network: Network | DeepNetwork, loss: Loss) -> None:
        self.network, self.loss = network, loss
        self.gradient = deep_gradient if isinstance(network, DeepNetwork) else gradient
        self.average = network._make(layer.copy() for layer in network)
        self.momentum = [np.zeros_like(layer) for layer in network]
        self.variance = [np.zeros_like(layer) for layer in network]
        self.steps = 0

    def study(
        self, lessons: list[Lesson], steps: int, rate: float, rng: np.random.Generator
    ) -> float:
        """Takes the steps, each on a sample of one lesson, and gives the mean loss."""
        losses = []
        for _ in range(steps):
            lesson = lessons[rng.integers(len(lessons))]
            seats, examples = lesson.moving.shape[:2]
            sample = lesson.at(rng.integers(examples, size=1024 // seats))
            loss, slopes = self.gradient(self.network, self.loss, sample)
            self._step(slopes, rate)
            losses.append(loss)
        return float(np.mean(losses))

    def _step(self, slopes: Network | DeepNetwork, rate: float) -> None:
        self.steps += 1
        warmed = (1 - 0.995**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.network, self.average, slopes, self.momentum, self.variance, strict=True)
        for layer, average, slope, momentum, variance in parts:
            momentum += 0.1 * (slope - momentum)
            variance += 0.005 * (slope**2 + 1e-18 - variance)
            layer -= rate * (warmed * momentum / (np.sqrt(variance) + 1e-8) + 0.02 * layer)
            average += 0.015 * (layer - average)
            if self.steps % 100 == 0:  # numbers that fade to nearly nothing slow the processor
                for values in (layer, average, momentum):
                    values[np.abs(values) < 1e-12] = 0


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
    *layers, outputs = network.layers(moving, fixed)
    value, at_outputs = loss(outputs, *(part.ravel() for part in lesson.answers))
    at_outputs /= len(outputs)
    at_layers = [np.outer(at_outputs, network.out) * (layers[-1] > 0)]
    for weights, layer in zip(network.hidden[::-1], layers[-2::-1], strict=True):
        at_layers.insert(0, at_layers[0] @ weights.T * (layer > 0))
    at_first, *at_rest = at_layers
    return value, DeepNetwork(
        moving=moving.T @ at_first,
        fixed=fixed.T @ at_first,
        hidden=np.array([layer.T @ at for layer, at in zip(layers, at_rest, strict=False)]),
        biases=np.array([at.sum(0) for at in at_rest]),
        out=at_outputs @ layers[-1],
        direct=at_outputs @ moving,
    )


def chance_loss(odds: Array, target: Array) -> tuple[float, Array]:
    """The squared gap between two chances, on a scale that still tells long shots apart."""
    angle = np.arctan(np.exp(odds.clip(-30, 30) / 2))  # the arcsine of the chance's root
    gap = angle - np.arcsin(np.sqrt(target))
    return float((gap**2).mean()), gap * np.sin(2 * angle) / 2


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
    likelihood = np.zeros_like(weights)
    likelihood[..., :GUESSES] = (within - below) * ~zero[..., None]
    likelihood[..., ZERO], likelihood[..., CEILING] = zero, capped
    total = (weights * likelihood).sum(-1, keepdims=True) + 1e-7
    pull = weights[..., :GUESSES] * ~zero[..., None] / total
    at_low, at_high = below * (1 - below), within * (1 - within)
    slopes = [
        weights - weights * likelihood / total,
        (pull * (at_high - at_low) * doubts / widths).clip(-10, 10),
        pull * (at_high * high - at_low * low),
    ]
    return float(-(np.log(total) * able).mean()), np.concatenate(slopes, -1) * able


def _rows(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])
