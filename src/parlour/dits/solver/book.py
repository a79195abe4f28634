"""Answers worked out in advance by tools/dits_book.py, for positions in their standard frame."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from parlour.dits.numbers import Try, Zero, everything


class Choice(msgspec.Struct, frozen=True, array_like=True):
    guess: str
    total: int  # guesses from here on, this one included, summed over the numbers that fit
    exact: bool  # whether no strategy has a smaller total


class Book(msgspec.Struct, frozen=True):
    choices: dict[str, Choice]  # by heading
    pace: dict[int, tuple[int, ...]]  # by band: how often the book needs 1, 2, 3... more tries


def band(remaining: int) -> int:
    """Groups counts of numbers that are about as hard, two bands to each doubling."""
    return round(2 * math.log2(remaining))


def heading(tries: Sequence[Try]) -> str:
    return " ".join(f"{guess}={dits},{dats}" for guess, (dits, dats) in tries)


def book_path(digits: int, zero: Zero) -> Path:
    return Path(__file__).with_name(f"book{digits}{'' if zero == 'anywhere' else '-' + zero}.json")


@cache
def book(digits: int, zero: Zero = "anywhere") -> Book:
    if digits == 5 and zero != "anywhere":  # no book would be proven, so these are searched in play
        return Book({}, book(digits).pace)
    return msgspec.json.decode(book_path(digits, zero).read_bytes(), type=Book)


def perfect_mean(digits: int, zero: Zero) -> float | None:
    """The mean tries of the best strategy, where that is proven."""
    opening = book(digits, zero).choices.get("")
    return (
        opening.total / everything(digits, zero).bit_count() if opening and opening.exact else None
    )


@cache
def race_openings() -> dict[str, str]:
    """By heading, the second guess for whoever starts a race with 4 digits."""
    data = Path(__file__).with_name("race4.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, str])
