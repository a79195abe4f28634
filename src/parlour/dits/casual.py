"""The easy, normal and hard guessers. They differ in how much of the board they keep in mind."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.numbers import everything, members, scoring, sharing
from parlour.dits.views import View


class Memory(Struct, frozen=True):
    """The latest clue is always honoured. An older one may count only for its digits."""

    slots: float  # the chance that an older clue is honoured in full
    digits: float  # failing that, the chance that it still says which digits are in


MEMORIES = {
    "easy": Memory(slots=0.08, digits=0.3),
    "normal": Memory(slots=0.35, digits=0.6),
    "hard": Memory(slots=1.0, digits=1.0),
}


class Guesser(Struct, frozen=True):
    memory: Memory
    seed: int

    def guess(self, view: View) -> str:
        luck = dice(self.seed, *(f"{guess}{tuple(score)}" for guess, score in view.tries))
        plausible = everything(view.digits)
        for age, (guess, score) in enumerate(reversed(view.tries)):
            # Nobody forgets a guess that had none of the digits, or all of them.
            striking = sum(score) in (0, view.digits)
            if age == 0 or striking or luck.random() < self.memory.slots:
                plausible &= scoring(guess, score)
            elif luck.random() < self.memory.digits:
                plausible &= sharing(guess, sum(score))
        tried = {guess for guess, _ in view.tries}
        return luck.choice([n for n in members(plausible, view.digits) if n not in tried])
