"""Answers worked out in advance by tools/dits_book.py, for positions in their standard frame."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec

from parlour.dits.numbers import Try


class Choice(msgspec.Struct, frozen=True, array_like=True):
    guess: str
    total: int  # guesses from here on, this one included, summed over the numbers that fit
    exact: bool  # whether no strategy has a smaller total


Book = dict[str, Choice]


def heading(tries: Sequence[Try]) -> str:
    return " ".join(f"{guess}={dits},{dats}" for guess, (dits, dats) in tries)


@cache
def book(digits: int) -> Book:
    return msgspec.json.decode((files(__package__) / f"book{digits}.json").read_bytes(), type=Book)
