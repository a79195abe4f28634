"""The open states as an array of their electors, indexed [game, row, slot].

There is a row for each region, and a last one for the state that a quick game holds back. Each
row has its largest state first, and zeros after its smallest.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.arrays import Array
from parlour.landslide.states import REGIONS, State

ROWS, HELD = len(REGIONS) + 1, len(REGIONS)
SLOTS = 18  # the states of the largest region


class Remainder(NamedTuple):
    """The open states of each game, summed up."""

    electors: Array
    contests: Array
    largest: Array
    spread: Array  # the root of the summed squares: how far a few large states can swing a lead
    held: Array  # the electors held for last, or 0

    @classmethod
    def of(cls, sizes: Array) -> Self:
        flat = sizes.reshape(len(sizes), ROWS * SLOTS)
        spread = np.sqrt((flat**2).sum(1))
        return cls(flat.sum(1), (flat > 0).sum(1), flat.max(1), spread, sizes[:, HELD, 0])


def sizes_of(states: Sequence[State], held: State | None) -> Array:
    """The array for one game."""
    rows: list[list[int]] = [[] for _ in range(ROWS)]
    for state in states:
        rows[HELD if state == held else REGIONS.index(state.region)].append(state.electors)
    sizes = np.zeros((1, ROWS, SLOTS), np.float32)
    for row, found in zip(sizes[0], rows, strict=True):
        row[: len(found)] = sorted(found, reverse=True)
    return sizes


def row_odds(sizes: Array) -> Array:
    """The chance that the next election is in each [game, row]."""
    counts = (sizes > 0).sum(2, dtype=np.float32)
    counts[:, HELD] *= ~counts[:, :HELD].any(1)
    return np.asarray(counts / np.maximum(counts.sum(1, keepdims=True), 1))


def without(sizes: Array, row: Array, slot: Array) -> Array:
    """Each game's states, less the one in that row and slot."""
    each, rest = np.arange(len(sizes)), sizes.copy()
    padded = np.pad(sizes[each, row], ((0, 0), (0, 1)))
    rest[each, row] = np.where(np.arange(SLOTS) >= slot[:, None], padded[:, 1:], padded[:, :-1])
    return rest
