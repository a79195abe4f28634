"""Two ways to follow a network's gradient."""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import DeepNetwork, Network
from tools.landslide.learning import Lesson, Loss, deep_gradient, gradient

WARM_UP = 200  # steps
NOTED, TURNED = 4, 40  # steps between looks at how slopes vary together, and between new axes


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
        for part, (layer, average) in enumerate(zip(self.network, self.average, strict=True)):
            layer -= rate * (self._direction(part, slopes[part]) + 0.02 * layer)
            average += 0.015 * (layer - average)
            if self.steps % 100 == 0:  # numbers that fade to nearly nothing slow the processor
                for values in (layer, average, self.momentum[part]):
                    values[np.abs(values) < 1e-12] = 0

    def _direction(self, part: int, slope: Array) -> Array:
        momentum, variance = self.momentum[part], self.variance[part]
        momentum += 0.1 * (slope - momentum)
        variance += 0.005 * (slope**2 + 1e-18 - variance)
        warmed = (1 - 0.995**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        return warmed * momentum / (np.sqrt(variance) + 1e-8)


class SharpLearner(Learner):
    """Adam along the principal axes of each layer's slopes: SOAP, by Vyas and others (2024).

    The inputs overlap heavily, so this reaches a much closer fit in the same time.
    """

    def __init__(self, network: Network | DeepNetwork, loss: Loss) -> None:
        super().__init__(network, loss)
        self.products: list[list[Array]] = [[0, 0] for _ in network]  # of rows, and of columns
        self.axes: list[list[Array]] = [[] for _ in network]

    def _direction(self, part: int, slope: Array) -> Array:
        slope, momentum, variance = np.atleast_2d(slope, self.momentum[part], self.variance[part])
        if self.steps % NOTED == 1:
            pairs = zip(self.products[part], (slope @ slope.mT, slope.mT @ slope), strict=True)
            self.products[part] = [old + 0.03 * (new - old) for old, new in pairs]
        if self.steps % TURNED == 1:
            self.axes[part] = [np.linalg.eigh(side).eigenvectors for side in self.products[part]]
        rows, columns = self.axes[part]
        momentum += 0.05 * (slope - momentum)
        variance += 0.01 * ((rows.mT @ slope @ columns) ** 2 + 1e-22 - variance)
        # Just after the axes turn, the variance along one may be far out of date.
        pull = (rows.mT @ momentum @ columns / np.sqrt(variance)).clip(-1, 1)
        step = rows @ pull @ columns.mT * min(1, self.steps / WARM_UP)
        return step.reshape(self.momentum[part].shape)
