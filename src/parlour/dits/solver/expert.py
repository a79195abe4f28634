"""The expert level."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.numbers import DIGITS, Score, Try, all_numbers, members
from parlour.dits.solver.best import MOVE, best, fitting
from parlour.dits.solver.book import heading, race_openings
from parlour.dits.solver.frames import Frame, standardise
from parlour.dits.solver.rival import WIN, stakes
from parlour.dits.views import View

LAST_CHANCE = WIN // 50  # with less than this on the try after, only a hit now can win
LARGEST_RACE = 2_000_000  # secrets times guesses: beyond it there is no time to weigh the stakes


class Expert(Struct, frozen=True):
    seed: int

    def guess(self, view: View) -> str:
        # Any fixed strategy has secrets that take it longest. Seen through digits shuffled
        # afresh for each game, every secret is as likely as any other to be one of those.
        kept = "" if view.zero == "anywhere" else "0"
        shuffled = DIGITS.removeprefix(kept)
        labels = kept + "".join(dice(self.seed, "labels").sample(shuffled, len(shuffled)))
        disguise = Frame(tuple(range(view.digits)), labels)
        tries = [Try(disguise.apply(guess), Score(*score)) for guess, score in view.tries]

        guess = _racing(tries, view) if view.rival_tries else None
        return disguise.undo(guess or best(tries, view.digits, MOVE, view.zero).guess)


def _racing(tries: list[Try], view: View) -> str | None:
    """The guess to win the race with, or None if the quickest on average will do."""
    numbers = fitting(tries, view.digits, view.zero)
    if numbers.bit_count() <= 2:
        return None
    framed, frame = standardise(tries, view.digits, view.zero)
    opening = race_openings().get(heading(framed)) if view.zero == "anywhere" else None
    at_stake = stakes(view)
    if len(tries) >= 2 and numbers.bit_count() * len(all_numbers(view.digits)) <= LARGEST_RACE:
        from parlour.dits.solver.race import racing_guess  # loads numpy

        return frame.undo(racing_guess(framed, view.digits, at_stake, view.zero)[0])
    if at_stake[1] < LAST_CHANCE:
        return members(numbers, view.digits)[0]
    starting = len(view.rival_tries) == len(tries) and not view.equal_turns
    return frame.undo(opening) if opening and starting else None
