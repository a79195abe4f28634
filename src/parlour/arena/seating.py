"""Who sits where. A game's seed alone decides it, and so any game can be played again alone.

Seeds come in rounds of as many games as there are seats. The games of a round have the same
players and the same draws, and each moves the players on by one seat, so most luck cancels out.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from parlour.core.chance import dice

BATCH = 10  # games at a time for a process: few enough that the progress bar moves


def round_of(seed: int, seats: int) -> int:
    """The round's number, which is also the seed of its draws."""
    return seed // seats


def seating(seed: int, entrants: int, seats: int) -> tuple[int, ...]:
    """The entrant in each seat."""
    number, shift = divmod(seed, seats)
    groups = _groups(entrants, seats)
    order = list(groups[number % len(groups)])
    if seats > 2:  # it matters whom a player follows, and moving round the table never changes that
        dice(number, "order").shuffle(order)
    return (*order[shift:], *order[:shift])


def batches(seeds: range, seats: int) -> Iterator[range]:
    """One game from every round, then another from every round, and so on.

    A bot must not remember a round's draws, so it is restarted before it meets them again. In
    this order that happens once for each seat, and not once for each game.
    """
    for shift in range(seats):
        lap = seeds[shift::seats]
        for first in range(0, len(lap), BATCH):
            yield lap[first : first + BATCH]


@cache
def _groups(entrants: int, seats: int) -> list[tuple[int, ...]]:
    return list(combinations(range(entrants), seats))
