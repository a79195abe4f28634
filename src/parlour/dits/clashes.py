"""Finding the rows of a board that contradict each other."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import and_

from parlour.core.errors import BadInput
from parlour.core.text import listed
from parlour.dits.numbers import Score, Try, Zero, everything, scoring


def clash(tries: Sequence[Try], zero: Zero = "anywhere") -> tuple[int, ...]:
    """A smallest set of rows, from 1, that no number fits. Empty if some number fits all."""
    fits = {
        row: scoring(guess, Score(*score)) & everything(len(guess), zero)
        for row, (guess, score) in enumerate(tries, 1)
    }
    if not fits or reduce(and_, fits.values()):
        return ()
    return next(
        rows
        for size in range(1, len(fits) + 1)
        for rows in combinations(fits, size)
        if not reduce(and_, map(fits.__getitem__, rows))
    )


def contradiction(tries: Sequence[Try], zero: Zero = "anywhere") -> BadInput:
    rows = clash(tries, zero)
    if len(rows) == 1:  # five of nine digits, say, always share one with any other five
        return BadInput(f"No number fits: the score in row {rows[0]} cannot be.")
    return BadInput(f"No number fits: the scores in rows {listed(rows)} contradict each other.")
