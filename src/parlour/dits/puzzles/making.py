"""Making a puzzle of a given grade, by drawing clues and trying them on the reasoner."""

from collections.abc import Callable
from random import Random

from parlour.core.chance import Seed, dice
from parlour.core.players import LEVELS, Level
from parlour.dits.numbers import Try, Zero, all_numbers, everything, quick_score, scoring
from parlour.dits.puzzles.counts import at_first, number_of
from parlour.dits.puzzles.reasoning import deductions, depth
from parlour.dits.views import Board

MORE_CLUES = 2  # than there are digits, at most


def make(grade: Level, digits: int, zero: Zero, seed: Seed) -> Board:
    """Clues that just one number fits, and that need reasoning of the grade's depth."""
    luck, wanted = dice(seed, "puzzle", grade), LEVELS.index(grade) + 1
    number = luck.choice(all_numbers(digits, zero))
    while True:
        clues = _led(number, zero, wanted, luck) if wanted <= 2 else _bare(number, zero, luck)
        if 3 <= len(clues) <= digits + MORE_CLUES and depth(clues, digits, zero, wanted) == wanted:
            return tuple(luck.sample(clues, len(clues)))


def fitting(clues: Board, digits: int, zero: Zero) -> int:
    """How many numbers fit."""
    numbers = everything(digits, zero)
    for clue in clues:
        numbers &= scoring(*clue)
    return numbers.bit_count()


def _clue(number: str, zero: Zero, luck: Random) -> Try:
    """Any guess that does not all but give the number away."""
    while True:
        guess = luck.choice(all_numbers(len(number), zero))
        if (score := quick_score(number, guess)).dats < len(number) - 1:
            return Try(guess, score)


def _led(number: str, zero: Zero, deepest: int, luck: Random) -> Board:
    """Clues that each let the reasoner get further, until it has the number."""
    digits, clues = len(number), Board()
    known = at_first(digits, zero)
    while not number_of(known, digits):
        more = (*clues, _clue(number, zero, luck))
        found = list(deductions(more, digits, zero, deepest))
        # Comparing takes two clues, so the first need lead nowhere.
        if (found and found[-1].after != known) or (deepest > 1 and not clues):
            clues, known = more, found[-1].after if found else known
    return _trimmed(clues, lambda fewer: bool(depth(fewer, digits, zero, deepest)))


def _bare(number: str, zero: Zero, luck: Random) -> Board:
    """Clues that single out the number, with none to spare."""
    digits, clues = len(number), Board()
    while fitting(clues, digits, zero) > 1:
        clues += (_clue(number, zero, luck),)
    return _trimmed(clues, lambda fewer: fitting(fewer, digits, zero) == 1)


def _trimmed(clues: Board, enough: Callable[[Board], bool]) -> Board:
    for index in reversed(range(len(clues))):
        if enough(fewer := clues[:index] + clues[index + 1 :]):
            clues = fewer
    return clues
