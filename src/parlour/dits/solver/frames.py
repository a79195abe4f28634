"""One name for all the positions that differ only in the labels of their digits and slots."""

from collections.abc import Sequence
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from parlour.dits.numbers import DIGITS, Try, Zero


class Frame(NamedTuple):
    """A relabelling. Applied to a secret and a guess alike, it leaves their score as it was."""

    slots: tuple[int, ...]  # where each slot of the framed number comes from
    labels: str  # the digits that become 0, 1, 2 and so on

    def apply(self, number: str) -> str:
        return "".join(DIGITS[self.labels.index(number[slot])] for slot in self.slots)

    def undo(self, number: str) -> str:
        by_slot = sorted(zip(self.slots, number, strict=True))
        return "".join(self.labels[int(digit)] for _, digit in by_slot)


def standardise(
    tries: Sequence[Try], digits: int, zero: Zero = "anywhere"
) -> tuple[tuple[Try, ...], Frame]:
    """The tries relabelled to come first in dictionary order, and the frame that does it."""
    # Two tries say the same in either order, which halves the book's openings.
    orders = list(permutations(tries)) if len(tries) == 2 else [tries]
    framings = (
        (
            [score for _, score in order],
            *_relabel("".join(guess for guess, _ in order), digits, zero),
        )
        for order in orders
    )
    scores, text, frame = min(framings, key=itemgetter(0, 1))  # a tie keeps the tries in order
    guesses = (text[start : start + digits] for start in range(0, len(text), digits))
    return tuple(map(Try, guesses, scores)), frame


def _relabel(guesses: str, digits: int, zero: Zero) -> tuple[str, Frame]:
    """Under each order of slots, label the digits as they first appear. Keep the least result.

    What the rule for zero singles out stays where it is: the digit 0, and perhaps the first slot.
    """
    kept = "" if zero == "anywhere" else "0"
    columns = [guesses[slot::digits] for slot in range(digits)]
    framings = []
    for slots in permutations(range(digits)):
        if zero == "not-first" and slots[0]:
            break
        text = "".join(map("".join, zip(*[columns[slot] for slot in slots], strict=True)))
        labels = "".join(dict.fromkeys(kept + text + DIGITS))
        framings.append((text.translate(str.maketrans(labels, DIGITS)), slots, labels))
    text, slots, labels = min(framings)
    return text, Frame(slots, labels)
