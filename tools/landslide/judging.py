"""The head-to-head network, for the positions of one game."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.head_to_head import DECIDED, SWAY, Positions
from parlour.landslide.expert.networks import DeepNetwork
from tools.landslide.compiled import bend, compiled, measures
from tools.landslide.duels import lumpiness, over


class Judge(NamedTuple):
    """The network with one rival's leaning worked in.

    Weights are [to, from] and values [unit, position]: with so few positions at a time, BLAS is
    twice as quick that way round.
    """

    first: Array  # for the inputs that `write_inputs` gives
    hidden: Array
    biases: Array  # the first layer's too
    out: Array  # [whether the host is the expert, unit]
    direct: Array


@compiled
def judge_for(network: DeepNetwork, leaning: Array) -> Judge:
    first = np.vstack((network.moving, network.fixed[: -len(leaning)])).T.copy()
    hidden = network.hidden.transpose(0, 2, 1).copy()
    return Judge(first, hidden, *_swayed(network, leaning))


@compiled
def with_leaning(judge: Judge, network: DeepNetwork, leaning: Array) -> Judge:
    return Judge(judge.first, judge.hidden, *_swayed(network, leaning))


@compiled
def host_odds(judge: Judge, positions: list[Positions]) -> Array:
    """The twin of `win_odds`."""
    inputs = np.empty((len(positions), judge.first.shape[1]), np.float32)
    for row, position in enumerate(positions):
        write_inputs(position, inputs[row])
    values = _bent(np.dot(judge.first, inputs.T), judge.biases[0])
    for depth in range(len(judge.hidden)):
        values = _bent(np.dot(judge.hidden[depth], values), judge.biases[depth + 1])
    outputs, odds = np.dot(judge.out, values), np.empty(len(positions))
    for row, position in enumerate(positions):
        seat = int(position.expert)
        guess = outputs[seat, row] + dot(judge.direct[seat], inputs[row])
        verdict = np.sign(position.lead if position.lead else position.own - position.other)
        odds[row] = DECIDED * (verdict if over(position) else np.tanh(guess / DECIDED))
    return odds


@compiled
def write_inputs(position: Positions, row: Array) -> None:
    """The moving inputs, and then the slate's."""
    moving = measures(position, lumpiness(position.slate, position.lead))
    for column, value in enumerate(moving + position.slate.inputs):
        row[column] = value


@compiled
def dot(first: Array, second: Array) -> float:
    """Over the length of the first. For short rows, a call to BLAS costs more than the sum."""
    total = np.float32(0)
    for place in range(len(first)):
        total += first[place] * second[place]
    return total


@compiled
def _bent(sums: Array, bias: Array) -> Array:
    for unit in range(len(bias)):
        for position in range(sums.shape[1]):
            sums[unit, position] += bias[unit]
    flat = sums.reshape(-1)  # one long loop fills the processor's vectors
    for place in range(len(flat)):
        flat[place] = bend(flat[place])
    return sums


@compiled
def _swayed(network: DeepNetwork, leaning: Array) -> tuple[Array, Array, Array]:
    """The judge's biases, out and direct."""
    pull = np.dot(leaning, network.fixed[-len(leaning) :])
    biases = np.vstack((pull.reshape(1, -1), network.biases))
    return biases, _blended(network.out, leaning), _blended(network.direct, leaning)


@compiled
def _blended(weights: Array, leaning: Array) -> Array:
    blended = np.empty((2, len(weights)), np.float32)
    for unit in range(len(weights)):
        swayed = SWAY * dot(leaning, weights[unit, 1:])
        blended[0, unit], blended[1, unit] = weights[unit, 0] - swayed, weights[unit, 0] + swayed
    return blended
