"""What a solver knows, and what clues say, in the one form that all reasoning works on.

Knowledge is, for each digit, the places still open to it: some slots, and perhaps "out".
Everything that a clue says is a *count*: exactly so many of these claims are true.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from parlour.dits.numbers import Try, Zero

Places = int  # bit 0 is the first slot, and so on; OUT is being in no slot
Knowledge = tuple[Places, ...]  # by digit
OUT: Places = 1 << 5


class Claim(NamedTuple):
    """That a digit is in one of these places."""

    digit: int
    places: Places

    @property
    def denied(self) -> "Claim":
        return Claim(self.digit, ~self.places & (2 * OUT - 1))


# What is counted: a clue's digits that are in the number, the number's digits that are not in the
# clue, the clue's DATS, its DITS, the digits in one slot, or all the digits of the number.
Kind = Literal["present", "others", "dats", "dits", "slot", "length"]


class Count(NamedTuple):
    kind: Kind
    source: int  # the clue, or the slot, from 0
    claims: tuple[Claim, ...]
    total: int

    def undecided(self, known: Knowledge) -> tuple[list[Claim], int]:
        """The claims still in doubt, and how many of them must be true."""
        doubtful, needed = [], self.total
        for claim in self.claims:
            places = known[claim[0]]
            if overlap := places & claim[1]:
                if overlap == places:
                    needed -= 1
                else:
                    doubtful.append(claim)
        return doubtful, needed


def all_slots(digits: int) -> Places:
    return (1 << digits) - 1


def at_first(digits: int, zero: Zero) -> Knowledge:
    anywhere = all_slots(digits) | OUT
    return ({"anywhere": anywhere, "not-first": anywhere - 1, "never": OUT}[zero], *[anywhere] * 9)


def counts(clues: Sequence[Try], digits: int) -> list[Count]:
    """All that the clues and the rules say, with what people see first coming first."""
    slots, found = all_slots(digits), []
    for row, (guess, (dits, dats)) in enumerate(clues):
        shown = [(int(digit), 1 << slot) for slot, digit in enumerate(guess)]
        others = tuple(Claim(digit, slots) for digit in range(10) if str(digit) not in guess)
        found += [
            Count("present", row, tuple(Claim(digit, slots) for digit, _ in shown), dits + dats),
            Count("dats", row, tuple(Claim(digit, slot) for digit, slot in shown), dats),
            Count("dits", row, tuple(Claim(digit, slots - slot) for digit, slot in shown), dits),
            Count("others", row, others, digits - dits - dats),
        ]
    found.append(Count("length", 0, tuple(Claim(digit, slots) for digit in range(10)), digits))
    for slot in range(digits):
        found.append(Count("slot", slot, tuple(Claim(digit, 1 << slot) for digit in range(10)), 1))
    order = ("present", "length", "dats", "slot", "dits", "others")
    return sorted(found, key=lambda count: order.index(count.kind))


def learn(known: Knowledge, claims: Iterable[Claim]) -> Knowledge:
    places = list(known)
    for digit, allowed in claims:
        places[digit] &= allowed
    return tuple(places)


def is_placed(places: Places) -> bool:
    return places != OUT and places.bit_count() == 1


def number_of(known: Knowledge, digits: int) -> str | None:
    """The number, once every slot has its digit."""
    slots = [1 << slot for slot in range(digits)]
    if all(slot in known for slot in slots):
        return "".join(str(known.index(slot)) for slot in slots)
    return None
