"""Relabelling digits and slots changes no cost. That saves work in two ways.

Where a number may not start with 0, the first slot and the digit 0 keep their labels.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

import numpy as np

from parlour.dits.numbers import Zero
from parlour.dits.solver.matrix import Array, Guess, ScoreMatrix, Secrets, numbers_of

Played = tuple[Guess, ...]  # the guesses so far, whose scores singled out a set of secrets
Symmetry = tuple[tuple[int, ...], tuple[int, ...]]  # an order of slots, and each digit's label

UNTRIED, RULED_OUT, LABELS = 10, 11, 12
PLACES = LABELS ** np.arange(8)


def distinct_guesses(matrix: ScoreMatrix, secrets: Secrets, played: Played) -> Array:
    """One guess from each class of guesses that must cost the same."""
    possible = frozenset(matrix.numbers.take(secrets, axis=0).ravel().tolist())
    symmetries = _symmetries(matrix.digits, matrix.symbols, matrix.zero, played)
    return _one_of_each(matrix.digits, matrix.symbols, matrix.zero, symmetries, possible)


def likeness(matrix: ScoreMatrix, secrets: Secrets) -> bytes:
    """The set, relabelled so that sets of the same shape nearly always come out the same.

    Slots, then digits, are sorted by how often each digit is in each slot. Sets that come out
    the same are relabellings of each other, whichever way a tie in that sorting falls.
    """
    tally = np.bincount(
        matrix.cells.take(secrets, 0).ravel(), minlength=matrix.digits * matrix.symbols
    )
    tally = tally.reshape(matrix.digits, matrix.symbols)
    weights = (tally * tally).dot(np.add.reduce(tally))
    if matrix.zero == "not-first":  # each sorts first, whatever the set
        weights[0] = tally[:, 0] = -1
    slots = weights.argsort()
    labels = np.lexsort(tally.take(slots, 0)).argsort()
    values = labels.take(matrix.numbers.take(secrets, 0)).dot(PLACES.take(slots.argsort()))
    values.sort()
    return bytes(values.astype(np.uint32).data)


@lru_cache(maxsize=256)
def _symmetries(digits: int, symbols: int, zero: Zero, played: Played) -> tuple[Symmetry, ...]:
    guesses = numbers_of(digits, symbols, zero)[list(played)].tolist()
    return tuple(_fixing(guesses, digits, symbols, zero == "not-first"))


def _fixing(
    guesses: list[list[int]], digits: int, symbols: int, pinned: bool
) -> Iterator[Symmetry]:
    """Each order of slots that some relabelling of digits undoes for all of these guesses."""
    for slots in permutations(range(digits)):
        if pinned and slots[0]:
            continue
        labels = {0: 0} if pinned else {}
        moves = ((guess[slot], guess[i]) for guess in guesses for i, slot in enumerate(slots))
        if all(labels.setdefault(old, new) == new for old, new in moves):
            yield slots, tuple(labels.get(digit, UNTRIED) for digit in range(symbols))


@lru_cache(maxsize=256)
def _one_of_each(
    digits: int,
    symbols: int,
    zero: Zero,
    symmetries: tuple[Symmetry, ...],
    possible: frozenset[int],
) -> Array:
    numbers, places = numbers_of(digits, symbols, zero), PLACES[:digits]
    patterns = []
    for slots, labels in symmetries:
        alike = [label if digit in possible else RULED_OUT for digit, label in enumerate(labels)]
        patterns.append(np.array(alike)[numbers[:, slots]] @ places)
    return np.sort(np.unique(np.min(patterns, axis=0), return_index=True)[1]).astype(np.int32)
