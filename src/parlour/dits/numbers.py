"""Numbers, how a guess is scored, and which numbers fit the scores so far."""

from collections.abc import Iterable
from functools import cache
from itertools import compress, permutations, product
from operator import eq
from typing import Literal, NamedTuple, get_args

from parlour.core.errors import BadInput
from parlour.core.text import count, listed

DIGITS = "0123456789"
LENGTHS = (3, 4, 5)
SLOTS = ("first", "second", "third", "fourth", "fifth")

Zero = Literal["anywhere", "not-first", "never"]  # where 0 may stand, in numbers and guesses alike
ZEROS: tuple[Zero, ...] = get_args(Zero)

# A set of numbers as one integer: bit i stands for the i-th number in order. Whole sets are then
# filtered by a few `&` and `|`, which is fast enough that ordinary play never loads numpy.
NumberSet = int


class Score(NamedTuple):
    dits: int  # right digit, wrong slot
    dats: int  # right digit, right slot

    def __str__(self) -> str:
        return f"{count(self.dits, 'DIT', 'DITS')}, {count(self.dats, 'DAT', 'DATS')}"


class Try(NamedTuple):
    guess: str
    score: Score

    @property
    def hit(self) -> bool:
        return self.score[1] == len(self.guess)


def check_length(digits: int) -> int:
    if digits not in LENGTHS:
        raise BadInput("A number has 3, 4 or 5 digits.")
    return digits


def check_zero(zero: Zero) -> Zero:
    if zero not in ZEROS:
        raise BadInput(f"The rule for zero is {listed(ZEROS, 'or')}.")
    return zero


def allowed(number: str, zero: Zero) -> bool:
    return zero == "anywhere" or "0" not in (number if zero == "never" else number[0])


def check_number(
    number: str, digits: int | None = None, zero: Zero = "anywhere", *, discreet: bool = False
) -> str:
    """Rule D1. A discreet refusal names no digit, for a number that is typed unseen."""
    if not isinstance(number, str):
        raise BadInput("A number is text, such as '0395', so that it can start with a zero.")
    if number.strip(DIGITS):
        raise BadInput("A number holds only the digits 0 to 9.")
    if len(number) != (digits or check_length(len(number))):
        raise BadInput(f"A number has {digits} digits, and that has {len(number)}.")
    for digit in number:
        if number.count(digit) > 1:
            raise BadInput(f"{'A digit' if discreet else digit} is repeated: they must all differ.")
    if not allowed(number, zero):
        raise BadInput(
            f"In this game no number {'holds a' if zero == 'never' else 'starts with'} 0."
        )
    return number


def check_score(dits: int, dats: int, digits: int) -> Score:
    """Refuse a score that no guess could ever get."""
    if not (isinstance(dits, int) and isinstance(dats, int)) or min(dits, dats) < 0:
        raise BadInput("DITS and DATS are whole numbers from 0.")
    if dits + dats > digits:
        raise BadInput(f"DITS and DATS add up to at most {digits}.")
    if (dits, dats) == (1, digits - 1):
        raise BadInput(f"1 DIT with {dats} DATS cannot be: the last digit has no other slot.")
    return Score(dits, dats)


def score(secret: str, guess: str) -> Score:
    """The DITS and DATS that `guess` gets against `secret` (rule D2)."""
    check_number(guess, len(check_number(secret)))
    return quick_score(secret, guess)


def quick_score(secret: str, guess: str) -> Score:
    """`score` without the checks, which would take most of a review's time."""
    dats = sum(map(eq, secret, guess))
    return Score(sum(map(secret.__contains__, guess)) - dats, dats)


def candidates(
    tries: Iterable[Try], digits: int | None = None, zero: Zero = "anywhere"
) -> tuple[str, ...]:
    """The numbers that fit every try, in order. `digits` is that of the tries, or else 4."""
    tries = tuple(tries)
    if digits is None:
        digits = len(check_number(tries[0][0])) if tries else 4
    fitting = everything(check_length(digits), check_zero(zero))
    for guess, (dits, dats) in tries:
        fitting &= scoring(check_number(guess, digits, zero), check_score(dits, dats, digits))
    return members(fitting, digits)


@cache
def all_numbers(digits: int, zero: Zero = "anywhere") -> tuple[str, ...]:
    numbers = map("".join, permutations(DIGITS, digits))
    return tuple(number for number in numbers if allowed(number, zero))


@cache
def everything(digits: int, zero: Zero = "anywhere") -> NumberSet:
    barred = {"anywhere": 0, "not-first": 1, "never": digits}[zero]  # slots, from the left
    with_zero = sum(placed(digits, slot, "0") for slot in range(barred))
    return (1 << len(all_numbers(digits))) - 1 - with_zero


def members(numbers: NumberSet, digits: int) -> tuple[str, ...]:
    return tuple(compress(all_numbers(digits), map("1".__eq__, reversed(f"{numbers:b}"))))


def sharing(guess: str, common: int) -> NumberSet:
    """The numbers that hold exactly `common` of the guess's digits, in whichever slots."""
    return _by_digits_in_common(guess)[common]


def scoring(guess: str, result: Score) -> NumberSet:
    """The numbers against which the guess gets this score."""
    return sharing(guess, sum(result)) & _by_dats(guess)[result.dats]


def part_sizes(guess: str, numbers: NumberSet) -> list[int]:
    """How many of the numbers would be left after each score that the guess could get."""
    pairs = product(_by_digits_in_common(guess), _by_dats(guess))
    return [part.bit_count() for common, dats in pairs if (part := numbers & common & dats)]


def _by_digits_in_common(guess: str) -> list[NumberSet]:
    digits = len(guess)
    holding = (sum(placed(digits, slot, digit) for slot in range(digits)) for digit in guess)
    return _by_count(holding, digits)


def _by_dats(guess: str) -> list[NumberSet]:
    digits = len(guess)
    return _by_count((placed(digits, slot, digit) for slot, digit in enumerate(guess)), digits)


@cache
def placed(digits: int, slot: int, digit: str) -> NumberSet:
    """The numbers that have this digit in this slot."""
    column = "".join(all_numbers(digits))[slot::digits]
    return int(column.translate({ord(d): str(int(d == digit)) for d in DIGITS})[::-1], 2)


def _by_count(sets: Iterable[NumberSet], digits: int) -> list[NumberSet]:
    """The numbers that are in none of the sets, in exactly one, in exactly two, and so on."""
    by_count = [everything(digits)]
    for numbers in sets:
        stay, rise = [*by_count, 0], [0, *by_count]
        by_count = [a & ~numbers | b & numbers for a, b in zip(stay, rise, strict=True)]
    return by_count
