"""One name for all the positions that differ only in the labels of their digits and slots."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from parlour.dits.numbers import DIGITS, Try


class Frame(NamedTuple):
    """A relabelling. Applied to a secret and a guess alike, it leaves their score as it was."""

    slots: tuple[int, ...]  # where each slot of the framed number comes from
    labels: str  # the digits that become 0, 1, 2 and so on

    def apply(self, number: str) -> str:
        return "".join(DIGITS[self.labels.index(number[slot])] for slot in self.slots)

    def undo(self, number: str) -> str:
        by_slot = sorted(zip(self.slots, number, strict=True))
        return "".join(self.labels[int(digit)] for _, digit in by_slot)


def standardise(tries: Sequence[Try], digits: int) -> tuple[tuple[Try, ...], Frame]:
    """The tries relabelled to come first in dictionary order, and the frame that does it."""
    orders = permutations(tries) if len(tries) == 2 else [tries]  # halves the book's openings
    return min(_relabel(order, slots) for order in orders for slots in permutations(range(digits)))


def _relabel(tries: Sequence[Try], slots: tuple[int, ...]) -> tuple[tuple[Try, ...], Frame]:
    text = "".join([guess[slot] for guess, _ in tries for slot in slots])
    labels = "".join(dict.fromkeys(text + DIGITS))
    text, width = text.translate(str.maketrans(labels, DIGITS)), len(slots)
    framed = [Try(text[row * width :][:width], score) for row, (_, score) in enumerate(tries)]
    return tuple(framed), Frame(slots, labels)
