"""Every guess scored against every secret, and the ways in which a guess splits a set of them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.dits.numbers import Zero, all_numbers

Array = NDArray[Any]
Secrets = Array  # rows of a matrix, in rising order
Guess = int  # a column of a matrix, which is a number's place in dictionary order


@lru_cache(maxsize=8)
def numbers_of(digits: int, symbols: int, zero: Zero) -> Array:
    """Every number, one to a row, in dictionary order."""
    numbers = np.array(list(permutations(range(symbols), digits)), np.intp)
    if zero != "anywhere":
        numbers = numbers[(numbers if zero == "never" else numbers[:, :1]).all(axis=1)]
    numbers.flags.writeable = False
    return numbers


def columns(numbers: Iterable[str], digits: int, zero: Zero = "anywhere") -> Array:
    """The places of these numbers in a matrix with all ten digits."""
    ordered = all_numbers(digits, zero)
    return np.array([bisect_left(ordered, number) for number in numbers], np.intp)


class ScoreMatrix:
    """A row for each of the chosen secrets, and a column for every guess.

    Scores are numbered from 0, by how many digits are right and then by DATS, so a hit is last.
    """

    def __init__(
        self, digits: int, symbols: int, chosen: Array | None = None, zero: Zero = "anywhere"
    ) -> None:
        self.digits, self.symbols, self.zero = digits, symbols, zero
        self.guesses = numbers_of(digits, symbols, zero)
        self.column_of = np.arange(len(self.guesses)) if chosen is None else chosen
        self.numbers = self.guesses[self.column_of]
        self.cells = self.numbers + symbols * np.arange(digits)  # each slot and digit, as one
        self.everything: Secrets = np.arange(len(self.numbers))
        self.hit = digits * (digits + 3) // 2
        self.misses = self.hit - 1  # the score before a hit, with one digit astray, cannot be
        self.scores = self._scores()
        self._common = np.bincount(self.scores[0]).argsort(kind="stable")[-4:].tolist()
        # Scores as bits, so that OR collects the scores of a set. A hit gets two bits.
        self.flags = np.min_scalar_type(3 << self.hit).type(1) << self.scores
        self.flags[self.everything, self.column_of] = 3 << self.hit

    def sizes(self, secrets: Secrets, guesses: Array) -> Array:
        """How many of the secrets give each miss (a row) to each of the guesses (a column)."""
        if 4 * len(guesses) >= len(self.guesses):
            return self._tally(secrets, range(self.misses)).take(guesses, axis=1)
        scores = self.scores.take(secrets, axis=0).take(guesses, axis=1)
        cells = scores * np.intp(len(guesses)) + np.arange(len(guesses))
        tally = np.bincount(cells.ravel(), minlength=(self.hit + 1) * len(guesses))
        return tally.reshape(self.hit + 1, len(guesses))[: self.misses]

    def crowding(self, secrets: Secrets, room: int) -> Array:
        """For every guess, at least how many secrets overflow parts that hold only `room`."""
        sizes = self._tally(secrets, self._common)
        np.maximum(sizes, np.full(len(self.guesses), room, sizes.dtype), out=sizes)
        overflow: Array = sizes.sum(axis=0, dtype=np.int16) - room * len(sizes)
        return overflow

    def spread(self, secrets: Secrets) -> Array:
        """For every guess, the number of different misses it can get, plus 2 if it can hit."""
        return _count_flags(self.flags.take(secrets, axis=0))

    def inner_spread(self, secrets: Secrets) -> Array:
        """The spread of just the guesses that can hit."""
        return _count_flags(self.flags[secrets[:, None], self.column_of[secrets]])

    def split(self, secrets: Secrets, guess: Guess) -> list[Secrets]:
        """The secrets that the guess misses, by their score, with the largest part first."""
        scores = self.scores[:, guess].take(secrets)
        parts = [secrets[scores == miss] for miss in sorted(set(scores.tolist()) - {self.hit})]
        return sorted(parts, key=len, reverse=True)

    def _tally(self, secrets: Secrets, misses: Sequence[int]) -> Array:
        """Sizes for every guess. A pass for each score is fastest, as it takes bytes in bulk."""
        scores = self.scores.take(secrets, axis=0)
        sizes = np.empty((len(misses), len(self.guesses)), np.min_scalar_type(len(secrets)))
        for miss, size in zip(misses, sizes, strict=True):
            np.add.reduce((scores == miss).view(np.uint8), axis=0, dtype=size.dtype, out=size)
        return sizes

    def _scores(self) -> Array:
        placed, held = _digit_rows(self.digits, self.symbols, self.zero)
        scores: Array = np.zeros((len(self.numbers), len(self.guesses)), np.uint8)
        for digit in self.numbers.T:
            scores += held[digit]
        scores *= scores + 1
        scores //= 2  # the number of scores that have fewer digits right
        for slot, digit in enumerate(self.numbers.T):
            scores += placed[slot][digit]
        return scores


def _count_flags(flags: Array) -> Array:
    counts: Array = np.bitwise_count(np.bitwise_or.reduce(flags))
    return counts


@lru_cache(maxsize=8)
def _digit_rows(digits: int, symbols: int, zero: Zero) -> tuple[Array, Array]:
    """Which guesses have a digit in a given slot, and which have it at all."""
    placed = numbers_of(digits, symbols, zero).T[:, None, :] == np.arange(symbols)[:, None]
    return np.ascontiguousarray(placed, np.uint8), np.ascontiguousarray(placed.any(0), np.uint8)
