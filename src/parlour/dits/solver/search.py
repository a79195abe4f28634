"""The exact search: branch and bound over sets of secrets.

The *cost* of a set is the least total of guesses, over all of its secrets, that finds each one.
A guess is paid for once by every secret and splits the set into parts, one for each score:

    cost(set) = size of set + the least, over all guesses, of the sum of cost(part)

Nearly every guess is worse than the best, so the work lies in showing that cheaply. Each method
takes a `limit`. It returns the true cost if that is under the limit, and otherwise stops as soon
as it has a lower bound that reaches the limit, and returns that.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from parlour.dits.solver.bounds import estimates, floors
from parlour.dits.solver.matrix import Array, Guess, ScoreMatrix, Secrets
from parlour.dits.solver.symmetry import Played, distinct_guesses, likeness

NO_LIMIT = 10**9

# Sizes of set at which another tactic starts to pay. They change the time, never the answer.
TINY, SMALL, LARGE = 12, 30, 120


class OutOfWork(Exception):
    """The search has used up its allowance."""


@dataclass(slots=True)
class Part:
    secrets: Secrets
    name: bytes  # shared by sets that must cost the same
    least: int  # the best lower bound so far


class Search:
    """Remembers what it has proved. Not to be shared between threads.

    With a `width` it tries only that many guesses for each set, and so finds the cost of a good
    strategy in place of the best. Work is counted, not timed, so that results can be repeated.
    """

    def __init__(
        self, matrix: ScoreMatrix, allowance: float = math.inf, width: int | None = None
    ) -> None:
        self.matrix, self.allowance, self.width = matrix, allowance, width
        self._floors = floors(matrix.misses, len(matrix.guesses))
        self._floor: list[int] = self._floors[: len(matrix.numbers) + 1].tolist()  # quick to index
        self._estimates = estimates(len(matrix.guesses))
        self._at_least: dict[bytes, int] = {}
        self._settled: set[bytes] = set()  # those whose lower bound is their cost

    def cost(self, secrets: Secrets, played: Played, limit: int = NO_LIMIT) -> int:
        part = self._glance(secrets, limit)
        self._study(part, played, limit)
        return part.least

    def shortlist(self, secrets: Secrets, played: Played, limit: int = NO_LIMIT) -> Array:
        """Every different guess whose spread gives it a chance of costing less than the limit."""
        self._spend(rows=len(secrets), calls=3)
        hopeful = self.matrix.spread(secrets) > max(1, 3 * len(secrets) - limit)  # see _glance
        if np.count_nonzero(hopeful) <= TINY:
            return np.flatnonzero(hopeful)
        self._spend(rows=600, calls=10)
        guesses = distinct_guesses(self.matrix, secrets, played)
        shortlist: Array = guesses[hopeful[guesses]]
        return shortlist

    def ranked(self, guesses: Array, secrets: Secrets, limit: int = NO_LIMIT) -> tuple[Array, ...]:
        """Those that the sizes of their parts leave under the limit, the most promising first.

        Returns the guesses, the floor of each, and the sizes of the parts of each.
        """
        share = min(1, 4 * len(guesses) / len(self.matrix.guesses))
        self._spend(rows=share * self.matrix.misses * (0.7 * len(secrets) + 30), calls=8)
        sizes = self.matrix.sizes(secrets, guesses)
        lows = len(secrets) + self._floors.take(sizes).sum(axis=0, dtype=np.int32)
        hopeful = np.flatnonzero(lows < limit)
        promise = self._estimates.take(sizes.take(hopeful, axis=1)).sum(axis=0)
        order = hopeful[promise.argsort(kind="stable")[: self.width]]
        return guesses[order], lows[order], sizes.T[order]

    def improvements(
        self, guesses: Array, secrets: Secrets, played: Played, limit: int = NO_LIMIT
    ) -> Iterator[tuple[int, Guess]]:
        """Try the guesses, and yield each that is the best so far, with its cost."""
        guesses, lows, sizes = self.ranked(guesses, secrets, limit)
        scores = self.matrix.scores.take(secrets, axis=0)
        for rank, (guess, low) in enumerate(zip(guesses.tolist(), lows.tolist(), strict=True)):
            if low >= limit:
                continue
            total, parts = self._split(secrets, scores[:, guess], sizes[rank].tolist(), low, limit)
            if total < limit:
                total = self._settle(parts, (*played, guess), total, limit)
            if total < limit:
                limit = total
                yield total, guess

    def _split(
        self, secrets: Secrets, scores: Array, sizes: list[int], total: int, limit: int
    ) -> tuple[int, list[Part]]:
        """Raise a guess's floor by a glance at each part. The largest has the most to add."""
        parts = []
        while total < limit and (size := max(sizes)) > 2:  # a smaller one costs just its floor
            miss = sizes.index(size)
            sizes[miss] = 0
            total -= self._floor[size]
            parts.append(self._glance(secrets[scores == miss], limit - total))
            total += parts[-1].least
        return total, parts

    def _settle(self, parts: list[Part], played: Played, total: int, limit: int) -> int:
        """Raise a guess's bound to its cost, or to the limit.

        The last step up to a part's true cost is by far the hardest to prove. So large parts are
        first asked for just their share of what would rule the guess out.
        """
        if sum(len(part.secrets) for part in parts) > LARGE and not self.width:
            hopes = [self._likely_rise(part) for part in parts]
            for i, part in enumerate(parts):
                if hopes[i] and total < limit < total + 2 * sum(hopes):
                    share = math.ceil((limit - total) * (hopes[i] / sum(hopes[i:])))
                    total += self._study(part, played, part.least + share)
        for part in parts:
            total += self._study(part, played, part.least + limit - total)
        return total

    def _glance(self, secrets: Secrets, limit: int) -> Part:
        """Bound a set by looking one guess ahead.

        A guess hits at most one secret, the next guess at most one in each part, and the rest
        take three or more. That comes to at least 3 * size - spread.
        """
        size, matrix = len(secrets), self.matrix
        self._spend(rows=0, calls=3 if size > SMALL else 1)
        name = likeness(matrix, secrets) if size > SMALL else secrets.astype(np.uint16).tobytes()
        if name in self._at_least:
            return Part(secrets, name, self._at_least[name])
        if size <= TINY:
            widest = _greatest(matrix.inner_spread(secrets))
            if widest >= size:  # at most one pair is left together, which no other guess can beat
                self._settled.add(name)
                self._at_least[name] = 3 * size - widest
                return Part(secrets, name, 3 * size - widest)
            if 2 * size >= limit:
                return Part(secrets, name, 2 * size)
        self._spend(rows=size + 8, calls=0.5)
        spread = matrix.spread(secrets)
        widest = _greatest(spread)
        room = 1 + min(widest, matrix.misses)  # no guess splits a part more ways than the whole
        if size > 3 * room and 3 * size - widest < limit:
            # Only `room` secrets of a part can fall to its next two guesses: others take a fourth.
            self._spend(rows=3 * size + 40, calls=4)
            widest = _greatest(spread - matrix.crowding(secrets, room))
        self._at_least[name] = max(3 * size - widest, self._floor[size])
        return Part(secrets, name, self._at_least[name])

    def _study(self, part: Part, played: Played, limit: int) -> int:
        """Raise the part's bound to its cost, or to the limit. Returns how far it rose."""
        before = part.least
        part.least = max(before, self._at_least.get(part.name, 0))
        while part.least < limit and part.name not in self._settled:
            # A small set nearly always costs what a glance said, and few guesses can meet that.
            target = part.least + 1 if len(part.secrets) <= SMALL and not self.width else limit
            best, guesses = target, self.shortlist(part.secrets, played, target)
            for best, _ in self.improvements(guesses, part.secrets, played, target):
                if best <= part.least:
                    break
            part.least = self._at_least[part.name] = best
            if best < target:
                self._settled.add(part.name)
        return part.least - before

    def _likely_rise(self, part: Part) -> float:
        if part.name in self._settled:
            return 0
        return max(1.0, float(self._estimates[len(part.secrets)]) - part.least)

    def _spend(self, rows: float, calls: float) -> None:
        """Count work in cells of the matrix read. A few calls to numpy are worth 100,000."""
        self.allowance -= rows * len(self.matrix.guesses) + calls * 100_000
        if self.allowance < 0:
            raise OutOfWork


def _greatest(values: Array) -> int:
    return int(values[values.argmax()])  # twice as fast as max() on short arrays
