"""The easy, normal and hard guessers. They differ in how much of the board they keep in mind."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.numbers import everything, members, scoring, sharing
from parlour.dits.views import View


class Memory(Struct, frozen=True):
    whole: int  # this many of the latest clues are honoured in full
    rough: float  # the chance that an older one still counts, for its digits but not their slots


MEMORIES = {
    "easy": Memory(whole=1, rough=0.8),
    "normal": Memory(whole=2, rough=0.8),
    "hard": Memory(whole=15, rough=1.0),
}


class Guesser(Struct, frozen=True):
    memory: Memory
    seed: int

    def guess(self, view: View) -> str:
        luck = dice(self.seed, *(f"{guess}{tuple(score)}" for guess, score in view.tries))
        plausible = everything(view.digits)
        for age, (guess, score) in enumerate(reversed(view.tries)):
            # Nobody forgets that a whole guess was wrong, or that all of its digits were right.
            striking = sum(score) in (0, view.digits)
            if age < self.memory.whole:
                plausible &= scoring(guess, score)
            elif striking or luck.random() < self.memory.rough:
                plausible &= sharing(guess, sum(score))
        tried = {guess for guess, _ in view.tries}
        return luck.choice([n for n in members(plausible, view.digits) if n not in tried])
