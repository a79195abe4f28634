"""How long the rival in a race will take, and so what a hit on each coming try is worth."""

from collections.abc import Sequence
from itertools import accumulate

from parlour.dits.numbers import Score, Try, Zero, everything, members, quick_score
from parlour.dits.solver.best import fitting_one
from parlour.dits.solver.book import band, book
from parlour.dits.views import View

Stakes = tuple[int, ...]  # for a hit on the next try, the one after it, and so on

HORIZON = 8
WIN = 1000
HASTE = 2  # a try saved is worth this much even in a race that looks won or lost
JUDGED = 15  # with no more numbers left than this, a wasted guess is plain to see
DAWDLING = (0.45, 0.25, 0.15, 0.1, 0.05)  # the chance that a weak rival wastes 0, 1, 2... tries


def stakes(view: View) -> Stakes:
    """The chance of winning with a hit on each coming try, with a draw as half, out of WIN."""
    chances = _tries_to_go(view.rival_tries, view.digits, view.zero)
    unfinished = [1 - done for done in accumulate(chances)] + [0.0] * HORIZON
    worth = unfinished[:HORIZON]  # the rival guesses once between any two guesses of ours
    if view.equal_turns:
        started = len(view.rival_tries) <= len(view.tries)
        # The starter's hit can still be answered; the second player's can answer one.
        other = unfinished[1:] if started else [1.0, *unfinished]
        worth = [(a + b) / 2 for a, b in zip(worth, other, strict=False)]
    return tuple(round(WIN * chance) + HASTE * (HORIZON - k) for k, chance in enumerate(worth))


def _tries_to_go(tries: Sequence[Try], digits: int, zero: Zero) -> list[float]:
    """The chance that the rival needs 0, 1, 2... more tries, if they keep the book's pace."""
    if any(attempt.hit for attempt in tries):
        return [1.0]
    numbers, weak = everything(digits, zero), False
    for guess, score in tries:
        if not weak and numbers.bit_count() <= JUDGED:
            weak = _wasted(guess, members(numbers, digits))
        numbers &= fitting_one(guess, Score(*score))

    paces, left = book(digits, zero).pace, band(numbers.bit_count() or 1)
    pace = paces[min(sorted(paces), key=lambda known: abs(known - left))]
    chances = [0.0] * (1 + len(pace) + len(DAWDLING))
    for needed, times in enumerate(pace, 1):
        for wasted, chance in enumerate(DAWDLING if weak else (1.0,)):
            chances[needed + wasted] += chance * times / sum(pace)
    return chances


def _wasted(guess: str, numbers: Sequence[str]) -> bool:
    """Whether the guess could not win, and told no more than one that could."""

    def parts(guess: str) -> int:
        return len({quick_score(number, guess) for number in numbers})

    leeway = len(numbers) > JUDGED // 2  # there, as many parts can be better parts
    return guess not in numbers and parts(guess) + leeway <= max(map(parts, numbers), default=0)
