"""The best guess in any position: from the book, or else by a search of bounded length."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from parlour.dits.clashes import contradiction
from parlour.dits.numbers import Try, everything, members, scoring
from parlour.dits.solver.book import Choice, book, heading
from parlour.dits.solver.frames import standardise

# Allowances of work. Ten million units take about a millisecond.
MOVE = 250_000_000
REVIEW = 1_000_000_000
ADVICE = 4_000_000_000
CACHED = 16  # with 5 digits, a matrix of more secrets outgrows the processor's cache, and is slower

fitting_one = lru_cache(maxsize=1024)(scoring)


def best(tries: Sequence[Try], digits: int, allowance: int) -> Choice:
    """The tries must be legal. The answer depends on the arguments alone."""
    numbers = fitting(tries, digits)
    if not numbers:
        raise contradiction(tries)
    if (size := numbers.bit_count()) <= 2:
        return Choice(members(numbers, digits)[0], 2 * size - 1, exact=True)
    framed, frame = standardise(tries, digits)
    choice = book(digits).choices.get(heading(framed))
    if not choice and (fewer := _essentials(tries, digits)):
        short, other_frame = standardise(fewer, digits)
        if choice := book(digits).choices.get(heading(short)):
            frame = other_frame
    if digits == 5 and size > CACHED:
        allowance //= 4
    choice = choice or searched(framed, digits, allowance)
    return replace(choice, guess=frame.undo(choice.guess))


def fitting(tries: Sequence[Try], digits: int) -> int:
    numbers = everything(digits)
    for guess, score in tries:
        numbers &= fitting_one(guess, score)
    return numbers


def _essentials(tries: Sequence[Try], digits: int) -> Sequence[Try]:
    """One or two of the tries, if they say as much as all do: the book may have those."""
    numbers = fitting(tries, digits)
    clues = {attempt: fitting_one(*attempt) for attempt in tries}
    for first, alone in clues.items():
        if alone == numbers:
            return (first,)
    for first, second in combinations(clues, 2):
        if clues[first] & clues[second] == numbers:
            return (first, second)
    return ()


@lru_cache(maxsize=4096)
def searched(tries: tuple[Try, ...], digits: int, allowance: int) -> Choice:
    from parlour.dits.solver.choose import choose  # loads numpy

    return choose(tries, digits, allowance)
