"""Finding the rows of a board that contradict each other."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import and_

from parlour.core.errors import BadInput
from parlour.core.text import listed
from parlour.dits.numbers import Score, Try, scoring


def clash(tries: Sequence[Try]) -> tuple[int, ...]:
    """A smallest set of rows, from 1, that no number fits. Empty if some number fits all."""
    fits = {row: scoring(guess, Score(*score)) for row, (guess, score) in enumerate(tries, 1)}
    if not fits or reduce(and_, fits.values()):
        return ()
    return next(
        rows
        for size in range(1, len(fits) + 1)
        for rows in combinations(fits, size)
        if not reduce(and_, map(fits.__getitem__, rows))
    )


def contradiction(tries: Sequence[Try]) -> BadInput:
    rows = listed(clash(tries))
    return BadInput(f"No number fits: the scores in rows {rows} contradict each other.")
