"""The head-to-head network, for the positions of one game."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.head_to_head import DECIDED, SWAY, Positions
from parlour.landslide.expert.networks import DeepNetwork
from tools.landslide.compiled import bend, compiled, measures
from tools.landslide.duels import lumpiness, over


class Judge(NamedTuple):
    """The network with one rival's leaning worked in."""

    first: Array  # [input, unit], for the inputs that `write_inputs` gives
    hidden: Array
    biases: Array  # the first layer's too
    out: Array  # [whether the host is the expert, unit]
    direct: Array


@compiled
def judge_for(network: DeepNetwork, leaning: Array) -> Judge:
    slate_inputs, width = len(network.fixed) - len(leaning), network.moving.shape[1]
    biases = np.vstack((np.zeros((1, width), np.float32), network.biases))
    for way, amount in enumerate(leaning):
        for unit in range(width):
            biases[0, unit] += amount * network.fixed[slate_inputs + way, unit]
    first = np.vstack((network.moving, network.fixed[:slate_inputs]))
    out, direct = _blended(network.out, leaning), _blended(network.direct, leaning)
    return Judge(first, network.hidden, biases, out, direct)


@compiled
def host_odds(judge: Judge, positions: list[Positions]) -> Array:
    """The twin of `win_odds`."""
    inputs = np.empty((len(positions), len(judge.first)), np.float32)
    for row, position in enumerate(positions):
        write_inputs(position, inputs[row])
    values = _layer(inputs, judge.first, judge.biases[0])
    for depth in range(len(judge.hidden)):
        values = _layer(values, judge.hidden[depth], judge.biases[depth + 1])
    odds = np.empty(len(positions))
    for row, position in enumerate(positions):
        seat = int(position.expert)
        guess = dot(judge.out[seat], values[row]) + dot(judge.direct[seat], inputs[row])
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
def _layer(inputs: Array, weights: Array, bias: Array) -> Array:
    values = np.dot(inputs, weights)
    for row in range(len(values)):
        for unit in range(len(bias)):
            values[row, unit] = bend(values[row, unit] + bias[unit])
    return values


@compiled
def _blended(weights: Array, leaning: Array) -> Array:
    blended = np.empty((2, len(weights)), np.float32)
    for unit in range(len(weights)):
        swayed = SWAY * dot(leaning, weights[unit, 1:])
        blended[0, unit], blended[1, unit] = weights[unit, 0] - swayed, weights[unit, 0] + swayed
    return blended
