"""The exact search: branch and bound over sets of secrets.

The *cost* of a set is the least total of guesses, over all of its secrets, that finds each one.
A guess is paid for once by every secret and splits the set into parts, one for each score:

    cost(set) = size of set + the least, over all guesses, of the sum of cost(part)

Nearly every guess is worse than the best, so the work lies in showing that cheaply. Each method
takes a `limit`. It returns the true cost if that is under the limit, and otherwise stops as soon
as it has a lower bound that reaches the limit, and returns that.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from parlour.dits.solver.bounds import estimates, floors
from parlour.dits.solver.symmetry import Played, distinct_guesses, likeness
from parlour.dits.solver.table import Array, Guess, Secrets, Table

NO_LIMIT = 10**9
FEW = 12  # up to this size, one of the secrets may well tell all the others apart
MANY = 40  # above this size, the sizes of a guess's parts say more than their number


class OutOfWork(Exception):
    """The search has used up its allowance."""


class Option(NamedTuple):
    guess: Guess
    floor: int  # it costs at least this, by the sizes of its parts
    sizes: Array  # by score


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

    def __init__(self, table: Table, allowance: float = math.inf, width: int | None = None) -> None:
        self.table, self.allowance, self.width = table, allowance, width
        self._floor: list[int] = floors(table.misses, len(table.numbers)).tolist()
        self._estimate = estimates(len(table.guesses))
        self._at_least: dict[bytes, int] = {}
        self._settled: set[bytes] = set()  # those whose lower bound is their cost

    def cost(self, secrets: Secrets, played: Played, limit: int = NO_LIMIT) -> int:
        part = self._glance(secrets, limit)
        self._study(part, played, limit)
        return part.least

    def options(self, secrets: Secrets, played: Played, limit: int = NO_LIMIT) -> list[Option]:
        """The guesses that might cost less than the limit, with the most promising first."""
        size, table = len(secrets), self.table
        self._spend(rows=15 * size + 400)
        spread = table.spread(secrets)
        guesses = distinct_guesses(table, secrets, played)
        guesses = guesses[spread[guesses] > max(1, 3 * size - limit)]  # see _glance
        sizes = table.sizes(secrets, guesses)
        lows = self._floors_by_guess(size, sizes, int(spread.max()))
        hopeful = np.flatnonzero(lows < limit)
        promise = self._estimate.take(sizes.take(hopeful, axis=1)).sum(axis=0)
        order = hopeful[promise.argsort(kind="stable")[: self.width]]
        return list(map(Option, guesses[order].tolist(), lows[order].tolist(), sizes.T[order]))

    def cost_with(self, option: Option, secrets: Secrets, played: Played, limit: int) -> int:
        """The cost of the set if this guess comes first."""
        if option.floor >= limit:
            return option.floor
        self._spend(rows=15)
        sizes: list[int] = option.sizes.tolist()
        scores = self.table.scores[:, option.guess].take(secrets)
        total = len(secrets) + sum([self._floor[size] for size in sizes])

        # Glance at every part before studying any. The largest has the most to add.
        parts = []
        for score in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
            if sizes[score] <= 2:  # its floor is its cost
                break
            total -= self._floor[sizes[score]]
            parts.append(self._glance(secrets[scores == score], limit - total))
            total += parts[-1].least
            if total >= limit:
                return total

        # The last step up to a part's true cost is by far the hardest to prove. So first ask each
        # part for just its share of what would rule the guess out, and only then for all of it.
        played = (*played, option.guess)
        if len(secrets) > MANY and not self.width and limit < NO_LIMIT:
            hopes = [self._likely_rise(part) for part in parts]
            for i, part in enumerate(parts):
                if hopes[i] and total < limit:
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
        size, table = len(secrets), self.table
        name = likeness(table, secrets) if size > MANY else secrets.astype(np.uint16).tobytes()
        if name in self._at_least:
            return Part(secrets, name, self._at_least[name])
        if size <= FEW:
            self._spend(rows=10)
            widest = _greatest(table.inner_spread(secrets))
            if widest >= size:  # at most one pair is left together, which no other guess can beat
                self._settled.add(name)
                self._at_least[name] = 3 * size - widest
                return Part(secrets, name, 3 * size - widest)
            if 2 * size >= limit:
                return Part(secrets, name, 2 * size)
        self._spend(rows=size + 15)
        widest = _greatest(table.spread(secrets))
        least = max(3 * size - widest, self._floor[size])
        if size > MANY:
            if least >= limit:
                return Part(secrets, name, least)
            self._spend(rows=10 * size + 150)
            least = int(self._floors_by_guess(size, table.sizes(secrets), widest).min())
        self._at_least[name] = least
        return Part(secrets, name, least)

    def _study(self, part: Part, played: Played, limit: int) -> int:
        """Raise the part's bound to its cost, or to the limit. Returns how far it rose."""
        before = part.least
        part.least = max(before, self._at_least.get(part.name, 0))
        if part.least < limit and part.name not in self._settled:
            best = limit
            for option in self.options(part.secrets, played, limit):
                best = min(best, self.cost_with(option, part.secrets, played, best))
                if best <= part.least:
                    break
            part.least = self._at_least[part.name] = best
            if best < limit:
                self._settled.add(part.name)
        return part.least - before

    def _floors_by_guess(self, size: int, sizes: Array, widest: int) -> Array:
        """No guess splits a part in more ways than the widest splits the whole."""
        floor = floors(min(widest, self.table.misses), len(self.table.numbers))
        lows: Array = size + floor.take(sizes).sum(axis=0, dtype=np.int32)
        return lows

    def _likely_rise(self, part: Part) -> float:
        if part.name in self._settled:
            return 0
        return max(1.0, float(self._estimate[len(part.secrets)]) - part.least)

    def _spend(self, rows: int) -> None:
        """Count work, in cells of the table read or their equal in time."""
        self.allowance -= rows * len(self.table.guesses)
        if self.allowance < 0:
            raise OutOfWork


def _greatest(values: Array) -> int:
    return int(values[values.argmax()])  # twice as fast as max() on short arrays
