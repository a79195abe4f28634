"""Gradient descent for the networks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array
from parlour.landslide.expert.networks import Perceptron, SeatNetwork


class Examples(NamedTuple):
    """From tables of one size. Every array is [seat, example, ...]."""

    moving: Array
    fixed: Array
    targets: tuple[Array, ...]

    def at(self, which: Array) -> "Examples":
        targets = tuple(part[:, which] for part in self.targets)
        return Examples(self.moving[:, which], self.fixed[:, which], targets)


def joined(batches: Sequence[Examples]) -> Examples:
    def join(parts: tuple[Array, ...]) -> Array:
        return np.ascontiguousarray(np.concatenate(parts, 1))

    moving, fixed, targets = zip(*batches, strict=True)
    return Examples(join(moving), join(fixed), tuple(map(join, zip(*targets, strict=True))))


Loss = Callable[..., tuple[float, Array]]  # from outputs and targets: the loss and its gradient


def fresh_seat_network(
    inputs: Examples, width: int, outputs: int, rng: np.random.Generator
) -> SeatNetwork:
    layer = partial(_fresh_layer, rng)
    return SeatNetwork(
        moving=layer(inputs.moving.shape[-1], width, 1),
        fixed=layer(inputs.fixed.shape[-1], width, 0.5),
        own=layer(width, width, 1.2),
        table=layer(width, width, 0.4),
        bias=np.zeros(width, np.float32),
        out=layer(width, outputs, 0.1),
    )


def fresh_perceptron(inputs: Examples, width: int, rng: np.random.Generator) -> Perceptron:
    layer = partial(_fresh_layer, rng)
    return Perceptron(
        moving=layer(inputs.moving.shape[-1], width, 0.7),
        fixed=layer(inputs.fixed.shape[-1], width, 0.7),
        hidden=np.array([layer(width, width, 1) for _ in range(2)]),
        biases=np.zeros((2, width), np.float32),
        out=layer(width, 1, 0.1)[:, 0],
        direct=np.zeros(inputs.moving.shape[-1], np.float32),
    )


def _fresh_layer(rng: np.random.Generator, rows: int, columns: int, gain: float) -> Array:
    return rng.normal(0, gain / np.sqrt(rows), (rows, columns)).astype(np.float32)


class Adam:
    """With weight decay. `average` trails the raw weights, and is the steadier player."""

    def __init__(self, network: SeatNetwork | Perceptron, loss: Loss) -> None:
        self.network, self.loss = network, loss
        self.gradient = perceptron_gradient if isinstance(network, Perceptron) else seat_gradient
        self.average = network._make(layer.copy() for layer in network)
        self.momentum = [np.zeros_like(layer) for layer in network]
        self.variance = [np.zeros_like(layer) for layer in network]
        self.steps = 0

    def fit(
        self, batches: Sequence[Examples], steps: int, rate: float, rng: np.random.Generator
    ) -> float:
        """Takes the steps, each on a sample of one batch, and gives the mean loss."""
        losses = []
        for _ in range(steps):
            batch = batches[rng.integers(len(batches))]
            seats, examples = batch.moving.shape[:2]
            sample = batch.at(rng.integers(examples, size=1024 // seats))
            loss, slopes = self.gradient(self.network, self.loss, sample)
            self._step(slopes, rate)
            losses.append(loss)
        return float(np.mean(losses))

    def _step(self, slopes: SeatNetwork | Perceptron, rate: float) -> None:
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


def seat_gradient(
    network: SeatNetwork, loss: Loss, examples: Examples
) -> tuple[float, SeatNetwork]:
    first, second, outputs = network.layers(examples.moving, examples.fixed)
    value, at_outputs = loss(outputs, *examples.targets)
    at_outputs = np.where(np.abs(at_outputs) < 1e-9, 0, at_outputs).astype(outputs.dtype)
    at_outputs /= outputs.shape[1]
    at_second = np.dot(_rows(at_outputs), network.out.T).reshape(second.shape) * (second > 0)
    at_table = at_second.sum(0)
    at_first = (at_second @ network.own.T + at_table @ network.table.T / len(first)) * (first > 0)
    return value, SeatNetwork(
        moving=_rows(examples.moving).T @ _rows(at_first),
        fixed=_rows(examples.fixed).T @ _rows(at_first),
        own=_rows(first).T @ _rows(at_second),
        table=first.mean(0).T @ at_table,
        bias=at_table.sum(0),
        out=_rows(second).T @ _rows(at_outputs),
    )


def perceptron_gradient(
    network: Perceptron, loss: Loss, examples: Examples
) -> tuple[float, Perceptron]:
    moving, fixed = _rows(examples.moving), _rows(examples.fixed)
    *layers, outputs = network.layers(moving, fixed)
    value, at_outputs = loss(outputs, *(part.ravel() for part in examples.targets))
    at_outputs /= len(outputs)
    at_layers = [np.outer(at_outputs, network.out) * (layers[-1] > 0)]
    for weights, layer in zip(network.hidden[::-1], layers[-2::-1], strict=True):
        at_layers.insert(0, at_layers[0] @ weights.T * (layer > 0))
    at_first, *at_rest = at_layers
    return value, Perceptron(
        moving=moving.T @ at_first,
        fixed=fixed.T @ at_first,
        hidden=np.array([layer.T @ at for layer, at in zip(layers, at_rest, strict=False)]),
        biases=np.array([at.sum(0) for at in at_rest]),
        out=at_outputs @ layers[-1],
        direct=at_outputs @ moving,
    )


def _rows(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])
