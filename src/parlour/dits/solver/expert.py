"""The expert level."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.numbers import DIGITS, Score, Try, all_numbers
from parlour.dits.solver.best import MOVE, best, fitting
from parlour.dits.solver.book import heading, race_openings
from parlour.dits.solver.frames import Frame, standardise
from parlour.dits.solver.rival import stakes
from parlour.dits.views import View

LARGEST_RACE = 2_000_000  # secrets times guesses: beyond it there is no time to weigh the stakes


class Expert(Struct, frozen=True):
    seed: int

    def guess(self, view: View) -> str:
        # Any fixed strategy has secrets that take it longest. Seen through digits shuffled
        # afresh for each game, every secret is as likely as any other to be one of those.
        labels = "".join(dice(self.seed, "labels").sample(DIGITS, len(DIGITS)))
        disguise = Frame(tuple(range(view.digits)), labels)
        tries = [Try(disguise.apply(guess), Score(*score)) for guess, score in view.tries]

        guess = _racing(tries, view) if view.rival_tries else None
        return disguise.undo(guess or best(tries, view.digits, MOVE).guess)


def _racing(tries: list[Try], view: View) -> str | None:
    """The guess to win the race with, or None if the quickest on average will do."""
    framed, frame = standardise(tries, view.digits)
    if len(tries) < 2:
        starting = len(view.rival_tries) == len(tries) and not view.equal_turns
        guess = race_openings().get(heading(framed)) if starting else None
        return guess and frame.undo(guess)
    left = fitting(tries, view.digits).bit_count()
    if not 2 < left <= LARGEST_RACE / len(all_numbers(view.digits)):
        return None

    from parlour.dits.solver.race import racing_guess  # loads numpy

    return frame.undo(racing_guess(framed, view.digits, stakes(view))[0])
