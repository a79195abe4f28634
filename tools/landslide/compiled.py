"""Numba's set-up for the solver's games, and the shipped arithmetic that it can compile as it is.

What cannot be shared has a twin for one game, and tests/tools holds each twin to the shipped code.
"""

import numpy as np
from numba import njit
from numba.extending import overload

from parlour.landslide.expert import auctions, habits, head_to_head, networks, reading
from tools.landslide import flexible

# No cache, since it misses a change in another file. With no lock, threads can fill both cores.
compiled = njit(nogil=True, fastmath=True, error_model="numpy")


@overload(auctions.squash, inline="always")
def _squash(value):
    return lambda value: value / (1 + abs(value))


@overload(auctions.logistic, inline="always")
def _logistic(value):
    return lambda value: 1 / (1 + np.exp(-np.maximum(value, -60)))


after_award = compiled(head_to_head.Positions.after_award)
after_sale = compiled(head_to_head.Positions.after_sale)
bend = compiled(networks.bend)
measures = compiled(head_to_head.measures)
term_values = compiled(habits.term_values)
signal_values = compiled(flexible.signal_values)
familiarity = compiled(reading.familiarity)


@compiled
def clip(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
