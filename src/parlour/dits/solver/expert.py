"""The expert level."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.numbers import DIGITS, Score, Try
from parlour.dits.solver.best import MOVE, best
from parlour.dits.solver.frames import Frame
from parlour.dits.views import View


class Expert(Struct, frozen=True):
    seed: int

    def guess(self, view: View) -> str:
        # Any fixed strategy has secrets that take it longest. Seen through digits shuffled
        # afresh for each game, every secret is as likely as any other to be one of those.
        labels = "".join(dice(self.seed, "labels").sample(DIGITS, len(DIGITS)))
        disguise = Frame(tuple(range(view.digits)), labels)
        tries = [Try(disguise.apply(guess), Score(*score)) for guess, score in view.tries]
        return disguise.undo(best(tries, view.digits, MOVE).guess)
