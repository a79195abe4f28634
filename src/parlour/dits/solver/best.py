"""The best guess in any position: from the book, or else by a search of bounded length."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from parlour.dits.clashes import contradiction
from parlour.dits.numbers import Try, Zero, everything, members, scoring
from parlour.dits.solver.book import Choice, book, heading
from parlour.dits.solver.frames import standardise

# Allowances of work. Ten million units take about a millisecond.
MOVE = 250_000_000
REVIEW = 1_000_000_000
ADVICE = 4_000_000_000
CACHED = 16  # with 5 digits, a matrix of more secrets outgrows the processor's cache, and is slower

fitting_one = lru_cache(maxsize=1024)(scoring)


def best(tries: Sequence[Try], digits: int, allowance: int, zero: Zero = "anywhere") -> Choice:
    """The tries must be legal. The answer depends on the arguments alone."""
    numbers = fitting(tries, digits, zero)
    if not numbers:
        raise contradiction(tries, zero)
    if (size := numbers.bit_count()) <= 2:
        return Choice(members(numbers, digits)[0], 2 * size - 1, exact=True)
    framed, frame = standardise(tries, digits, zero)
    choice = book(digits, zero).choices.get(heading(framed))
    if not choice and (fewer := _essentials(tries, digits, zero)):
        short, other_frame = standardise(fewer, digits, zero)
        if choice := book(digits, zero).choices.get(heading(short)):
            frame = other_frame
    if digits == 5 and size > CACHED:
        allowance //= 4
    choice = choice or searched(framed, digits, allowance, zero)
    return replace(choice, guess=frame.undo(choice.guess))


def fitting(tries: Sequence[Try], digits: int, zero: Zero) -> int:
    numbers = everything(digits, zero)
    for guess, score in tries:
        numbers &= fitting_one(guess, score)
    return numbers


def _essentials(tries: Sequence[Try], digits: int, zero: Zero) -> Sequence[Try]:
    """One or two of the tries, if they say as much as all do: the book may have those."""
    numbers = fitting(tries, digits, zero)
    clues = {attempt: fitting_one(*attempt) & everything(digits, zero) for attempt in tries}
    for first, alone in clues.items():
        if alone == numbers:
            return (first,)
    for first, second in combinations(clues, 2):
        if clues[first] & clues[second] == numbers:
            return (first, second)
    return ()


@lru_cache(maxsize=4096)
def searched(
    tries: tuple[Try, ...], digits: int, allowance: int, zero: Zero = "anywhere"
) -> Choice:
    from parlour.dits.solver.choose import choose  # loads numpy

    return choose(tries, digits, allowance, zero)
