"""Guessing to win a race, which is not quite the same as guessing to be quick on average.

A set is *worth* the sum, over its secrets, of the stake on the try that finds each. Behind, that
favours a guess that could win now; ahead, one that makes sure of winning in time.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from parlour.dits.numbers import Try, Zero, all_numbers, candidates
from parlour.dits.solver.book import book, heading
from parlour.dits.solver.matrix import Array, Guess, ScoreMatrix, Secrets, columns
from parlour.dits.solver.rival import Stakes
from parlour.dits.solver.symmetry import distinct_guesses

WORK = 12_000_000  # cells of the matrix, over all the guesses that are weighed
FEW = 8  # a set up to this size is all but sure to be cleared in three guesses
TINY, SMALL = 12, 24  # up to these sizes, now and a try later, only the contenders are ranked
TRUST = 1.5  # added to each secret's stake for the book's guess, which has merits too deep to see
GRAIN = 64  # worth is counted in whole numbers, so that every machine makes the same choice


def racing_guess(
    tries: Sequence[Try], digits: int, stakes: Stakes, zero: Zero = "anywhere"
) -> tuple[str, int]:
    """The best of the likeliest guesses, weighed two tries ahead, and its worth in GRAINs.

    The tries are in their standard frame. The book's guess is weighed too.
    """
    matrix = ScoreMatrix(digits, 10, columns(candidates(tries, digits, zero), digits, zero), zero)
    secrets = matrix.everything
    if len(secrets) <= TINY:
        guesses = _contenders(matrix, secrets)
    else:
        played = tuple(columns([guess for guess, _ in tries], digits, zero).tolist())
        guesses = distinct_guesses(matrix, secrets, played)
    likeliest = guesses[np.argsort(-_promise(matrix, secrets, guesses, stakes), kind="stable")]
    steady = book(digits, zero).choices.get(heading(tries))
    weighed: list[Guess] = columns([steady.guess] if steady else [], digits, zero).tolist()
    weighed += likeliest[: max(1, min(len(secrets) // 3, WORK // matrix.scores.size))].tolist()

    known: dict[bytes, int] = {}

    def worth(guess: Guess) -> int:
        total = GRAIN * stakes[0] * (guess in matrix.column_of)
        for part in matrix.split(secrets, guess):
            if (name := part.tobytes()) not in known:
                known[name] = _worth(matrix, part, stakes[1:])
            total += known[name]
        return total

    worths = {guess: worth(guess) for guess in weighed}
    if steady:
        worths[weighed[0]] += round(TRUST * GRAIN * len(secrets))
    choice = max(worths, key=worths.__getitem__)
    return all_numbers(digits, zero)[choice], worths[choice]


def _worth(matrix: ScoreMatrix, secrets: Secrets, stakes: Stakes) -> int:
    """What the set is worth, by a look one guess ahead."""
    size = len(secrets)
    if size <= 2:
        return GRAIN * sum(stakes[:size])
    if size > FEW:
        guesses = np.arange(len(matrix.guesses)) if size > SMALL else _contenders(matrix, secrets)
        return int(_promise(matrix, secrets, guesses, stakes).max())
    spread = matrix.spread(secrets)
    now, soon, late = stakes[:3]
    shot = int(spread[matrix.column_of[secrets]].max()) - 2
    spread[matrix.column_of[secrets]] = 0
    probe = int(spread.max())
    return GRAIN * max(
        now + shot * soon + (size - 1 - shot) * late, probe * soon + (size - probe) * late
    )


def _contenders(matrix: ScoreMatrix, secrets: Secrets) -> Array:
    """The guesses that could win, and some of the probes that make the most parts."""
    spread, shots = matrix.spread(secrets), matrix.column_of[secrets]
    spread[shots] = 0
    return np.append(shots, np.flatnonzero(spread == spread.max())[:SMALL])


def _promise(matrix: ScoreMatrix, secrets: Secrets, guesses: Array, stakes: Stakes) -> Array:
    """What each guess is likely to be worth, by the sizes of its parts."""
    typical = _typical_hits(matrix.misses, len(matrix.numbers), len(stakes) - 1) @ stakes[1:]
    hits = np.zeros(len(matrix.guesses), np.int64)
    hits[matrix.column_of[secrets]] = GRAIN * stakes[0]
    promise: Array = typical.take(matrix.sizes(secrets, guesses)).sum(axis=0) + hits[guesses]
    return promise


@lru_cache(maxsize=256)
def _typical_hits(misses: int, largest: int, tries: int) -> Array:
    """By size of set, about how many of its secrets fall on each try, in GRAINs.

    So many tries can find only so many secrets, and a set nears that ceiling smoothly.
    """
    size = np.arange(largest + 1)[:, None]
    ceilings = (misses - 0.5) * (0.65 * misses) ** np.arange(tries - 1)
    within = size / (1 + (size / ceilings) ** 2.4) ** (1 / 2.4)
    within[:3] = size[:3]
    found = np.round(GRAIN * np.hstack([np.minimum(size, 1), within])).astype(np.int64)
    hits: Array = np.diff(found, prepend=0)
    return hits
