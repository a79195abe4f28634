"""What the size of a set alone says about its cost."""

from functools import lru_cache

import numpy as np

from parlour.dits.solver.matrix import Array


@lru_cache(maxsize=64)
def floors(fan_out: int, largest: int) -> Array:
    """By size, the least that a set can cost if no guess gets more than `fan_out` misses.

    At best one secret is hit at once, `fan_out` by a second guess, its square by a third...
    """
    tries: list[int] = [0]
    depth, room = 1, 1
    while len(tries) <= largest:
        tries += [depth] * min(room, largest + 1 - len(tries))
        depth, room = depth + 1, room * fan_out
    return np.cumsum(tries, dtype=np.int32)


@lru_cache(maxsize=8)
def estimates(largest: int) -> Array:
    """By size, about what a set costs. It orders the search, and no proof rests on it."""
    size = np.arange(largest + 1)
    typical = np.maximum(size * (0.94 + 0.487 * np.log(np.maximum(size, 1))), 2.1 * size - 1.1)
    # Whole sixteenths, so that sums, and the order of guesses, are the same on every machine.
    return np.array(np.round(16 * typical) / 16, np.float32)
