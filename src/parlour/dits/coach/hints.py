"""Hints in three steps, each giving more away than the last."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.core.text import listed
from parlour.dits.clashes import contradiction
from parlour.dits.coach.advice import advise
from parlour.dits.numbers import DIGITS, SLOTS, Zero, candidates
from parlour.dits.views import View

STEPS = 3


def hint(view: View, step: int) -> str:
    """Step 0: how many numbers remain. 1: what is certain about a digit. 2 on: the best guess."""
    numbers = candidates(view.tries, view.digits, view.zero)
    if not numbers:
        return str(contradiction(view.tries, view.zero))
    if step <= 0:
        return _how_many(len(numbers), bool(view.tries))
    if step == 1:
        return _about_a_digit(numbers, view)
    return _best_guess(view)


def _how_many(remaining: int, any_clues: bool) -> str:
    if not any_clues:
        return f"All {remaining:,} numbers are still possible."
    if remaining == 1:
        return "Only one number fits the clues."
    return f"{remaining:,} numbers still fit the clues."


def _about_a_digit(numbers: Sequence[str], view: View) -> str:
    if not view.tries:
        return "Nothing is certain before the first guess, so any will do."
    facts = list(_certainties(numbers, view.tries[-1].guess, view.zero))
    # Something that the latest guess went against is what the player has most likely missed.
    if facts:
        return max(facts, key=lambda fact: fact[0])[1]
    digit, times = Counter("".join(numbers)).most_common(1)[0]
    return (
        f"Nothing is certain about any digit yet. No digit is likelier than {digit}, "
        f"which is in {times:,} of the {len(numbers):,} numbers left."
    )


def _certainties(numbers: Sequence[str], latest: str, zero: Zero) -> Iterator[tuple[bool, str]]:
    """Facts, the most useful first, each with whether the latest guess went against it."""
    places = {digit: {number.find(digit) for number in numbers} for digit in DIGITS}
    if zero == "never":  # the rule itself is no news
        del places["0"]
    for digit, slots in places.items():
        if len(slots) == 1 and (slot := min(slots)) >= 0:
            yield latest[slot] != digit, f"The {SLOTS[slot]} digit must be {digit}."
    for digit, slots in places.items():
        if len(slots) > 1 and -1 not in slots:
            yield digit not in latest, f"{digit} must be somewhere in the number."
    if out := [digit for digit, slots in places.items() if slots == {-1}]:
        yield any(digit in latest for digit in out), f"The number has no {listed(out, 'or')}."
    for digit, slots in places.items():
        never = [SLOTS[slot] for slot in range(len(latest)) if slot not in slots]
        if (zero, digit) == ("not-first", "0"):
            never.remove(SLOTS[0])
        if never and -1 in slots and len(slots) > 1:
            yield False, f"{digit} cannot be the {listed(never, 'or')} digit."


def _best_guess(view: View) -> str:
    advice = advise(view.tries, view.digits, view.zero)
    if advice.remaining == 1:
        return f"The number must be {advice.guess}."
    if not view.tries and view.zero != "not-first":
        return f"Every first guess is as good as any other: try {advice.guess}."
    verdict = f"The best guess {'is' if advice.exact else 'found is'} {advice.guess}"
    if advice.probe:
        verdict += ": it cannot win, but it tells you most"
    doubt = "" if advice.exact else " It is not proven best."
    return f"{verdict}. Expect {advice.expected:.1f} more tries, counting that one.{doubt}"
