"""The best guess that a given amount of work can find."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from parlour.dits.numbers import Try, all_numbers, candidates
from parlour.dits.solver.book import Choice
from parlour.dits.solver.bounds import estimates
from parlour.dits.solver.search import NO_LIMIT, OutOfWork, Search
from parlour.dits.solver.symmetry import Played
from parlour.dits.solver.table import Guess, Table, columns

WIDTHS = (1, 2, 4, 8, 16, 32)
TABLE_WORK = 60  # for each cell: building the table, and ranking the guesses once
HOPELESS = 3000  # for each cell: with less than this, an exact search is not worth starting


def choose(tries: Sequence[Try], digits: int, allowance: float) -> Choice:
    """Search exactly, or failing that narrowly, or failing that go by the sizes of the parts."""
    numbers = all_numbers(digits)
    fitting = columns(candidates(tries, digits), digits)
    played = tuple(columns([guess for guess, _ in tries], digits).tolist())
    room = max(2, int(min(len(fitting), allowance / TABLE_WORK / len(numbers))))
    if room < len(fitting):
        sample = fitting[np.arange(room) * len(fitting) // room]
        return _by_eye(Table(digits, 10, sample), played, len(fitting))

    table = Table(digits, 10, fitting)
    allowance -= TABLE_WORK / 2 * table.scores.size
    found: list[tuple[int, Guess]] = []
    if allowance > HOPELESS * table.scores.size / 10:
        allowance /= 2
        with suppress(OutOfWork):
            for better in _improvements(Search(table, allowance), played):
                found.append(better)
            return Choice(numbers[found[-1][1]], found[-1][0], exact=True)
    with suppress(OutOfWork):
        for width in WIDTHS:
            search = Search(table, allowance, width)
            for better in _improvements(search, played):
                found.append(better)
            allowance = search.allowance
    if not found:
        return _by_eye(table, played, len(fitting))
    total, guess = min(found)
    return Choice(numbers[guess], total, exact=False)


def _improvements(search: Search, played: Played) -> Iterator[tuple[int, Guess]]:
    """Ever better totals and their guesses. Of equals, one that could win is the better."""
    secrets, could_win = search.table.everything, set(search.table.column_of.tolist())
    best, probing = NO_LIMIT, False
    for option in search.options(secrets, played):
        limit = best + (probing and option.guess in could_win)
        if (total := search.cost_with(option, secrets, played, limit)) < limit:
            best, probing = total, option.guess not in could_win
            yield total, option.guess


def _by_eye(table: Table, played: Played, size: int) -> Choice:
    (option,) = Search(table, width=1).options(table.everything, played)
    sizes = option.sizes.astype(np.intp) * size // len(table.numbers)
    total = size + round(float(estimates(len(table.guesses))[sizes].sum()))
    return Choice(all_numbers(table.digits)[option.guess], total, exact=False)
