"""The best guess that a given amount of work can find."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from parlour.dits.numbers import Try, Zero, all_numbers, candidates
from parlour.dits.solver.book import Choice
from parlour.dits.solver.bounds import estimates
from parlour.dits.solver.matrix import Guess, ScoreMatrix, Secrets, columns
from parlour.dits.solver.search import OutOfWork, Search
from parlour.dits.solver.symmetry import Played

WIDTHS = (1, 2, 4, 8, 16, 32)
MATRIX_WORK = 60  # for each cell: building the matrix, and ranking the guesses once
EXACT_WORK = 10  # for each cell, times the secrets: with less, an exact search will not end


def choose(tries: Sequence[Try], digits: int, allowance: float, zero: Zero = "anywhere") -> Choice:
    """Search exactly, or failing that narrowly, or failing that go by the sizes of the parts."""
    numbers = all_numbers(digits, zero)
    fitting = columns(candidates(tries, digits, zero), digits, zero)
    played = tuple(columns([guess for guess, _ in tries], digits, zero).tolist())
    room = max(2, int(min(len(fitting), allowance / MATRIX_WORK / len(numbers))))
    if room < len(fitting):
        sample = fitting[np.arange(room) * len(fitting) // room]
        return _by_eye(ScoreMatrix(digits, 10, sample, zero), played, len(fitting))

    matrix = ScoreMatrix(digits, 10, fitting, zero)
    allowance -= MATRIX_WORK / 2 * matrix.scores.size
    found: list[tuple[int, Guess]] = []
    if allowance > EXACT_WORK * matrix.scores.size * len(fitting):
        allowance /= 2
        with suppress(OutOfWork):
            for better in ever_better(Search(matrix, allowance), matrix.everything, played):
                found.append(better)
            return Choice(numbers[found[-1][1]], found[-1][0], exact=True)
    with suppress(OutOfWork):
        for width in WIDTHS:
            search = Search(matrix, allowance, width)
            for better in ever_better(search, matrix.everything, played):
                found.append(better)
            allowance = search.allowance
    if not found:
        return _by_eye(matrix, played, len(fitting))
    total, guess = min(found)
    return Choice(numbers[guess], total, exact=False)


def ever_better(search: Search, secrets: Secrets, played: Played) -> Iterator[tuple[int, Guess]]:
    """Ever better totals and their guesses. Of equals, one that could win is the better."""
    could_win = search.matrix.column_of[secrets]
    guesses = search.shortlist(secrets, played)
    for total, guess in search.improvements(guesses, secrets, played):
        yield total, guess
    if guess not in could_win:
        yield from search.improvements(
            np.intersect1d(guesses, could_win), secrets, played, total + 1
        )


def _by_eye(matrix: ScoreMatrix, played: Played, size: int) -> Choice:
    search = Search(matrix, width=1)
    guesses, _, sizes = search.ranked(
        search.shortlist(matrix.everything, played), matrix.everything
    )
    scaled = sizes[0].astype(np.intp) * size // len(matrix.numbers)
    total = size + round(float(estimates(len(matrix.guesses))[scaled].sum()))
    return Choice(all_numbers(matrix.digits, matrix.zero)[guesses[0]], total, exact=False)
