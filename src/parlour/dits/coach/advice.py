"""The best next guess in a game played anywhere."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.text import count, listed
from parlour.dits.moves import MOST_TRIES
from parlour.dits.numbers import Score, Try, Zero, candidates
from parlour.dits.solver.best import ADVICE, best

LISTED = 8  # with no more numbers left than this, they are named


class Advice(Struct, frozen=True):
    guess: str
    expected: float  # further guesses on average, this one included
    exact: bool  # False if the search was cut short, and this is the best that it found
    remaining: int  # the numbers that fit the tries
    probe: bool  # the guess is not one of those: it cannot win, but it tells more


def advise(tries: Iterable[Try], digits: int | None = None, zero: Zero = "anywhere") -> Advice:
    """The guess that finds the number in the fewest tries on average.

    `digits` is that of the tries, or else 4. Tries that contradict each other are refused by row.
    After a hit the advice is that same number, with no further guesses expected.
    """
    tries = tuple(Try(guess, Score(*score)) for guess, score in tries)
    if len(tries) > MOST_TRIES:
        raise BadInput(f"A game has at most {MOST_TRIES} tries.")
    numbers = candidates(tries, digits, zero)
    choice = best(tries, len(tries[0].guess) if tries else digits or 4, ADVICE, zero)
    expected = 0.0 if any(attempt.hit for attempt in tries) else choice.total / len(numbers)
    return Advice(choice.guess, expected, choice.exact, len(numbers), choice.guess not in numbers)


def describe(advice: Advice, tries: Sequence[Try], zero: Zero = "anywhere") -> list[str]:
    if not advice.expected:
        row = next(row for row, attempt in enumerate(tries, 1) if attempt.hit)
        return [f"The number is {advice.guess}, found in {count(row, 'try', 'tries')}."]
    if advice.remaining == 1:
        return [f"Only one number remains: guess {advice.guess}."]
    named = f": {listed(candidates(tries, zero=zero))}" if advice.remaining <= LISTED else ""
    lines = [
        f"{advice.remaining:,} numbers remain{named}.",
        f"Best guess: {advice.guess}, for {advice.expected:.2f} more tries on average, "
        "this one included.",
    ]
    if advice.probe:
        lines.append("It is a probe: it cannot win, but it tells more than a guess that could.")
    if not advice.exact:
        lines.append("This is the best found in the time allowed, and is not proven best.")
    return lines
