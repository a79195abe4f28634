"""The easy, normal and hard guessers. They differ in how much of the board they keep in mind."""

from msgspec import Struct

from parlour.core.chance import dice
from parlour.dits.clashes import contradiction
from parlour.dits.numbers import Score, everything, members, part_sizes, scoring, sharing
from parlour.dits.views import View


class Skill(Struct, frozen=True):
    """The latest clue is always honoured. An older one may count only for its digits."""

    slots: float  # the chance that an older clue is honoured in full
    digits: float  # failing that, the chance that it still says which digits are in
    ideas: int = 1  # guesses thought of, from which the most telling is played


SKILLS = {
    "easy": Skill(slots=0.08, digits=0.3),
    "normal": Skill(slots=0.35, digits=0.6),
    "hard": Skill(slots=1.0, digits=1.0, ideas=3),
}


class Guesser(Struct, frozen=True):
    skill: Skill
    seed: int

    def guess(self, view: View) -> str:
        luck = dice(self.seed, *(f"{guess}{tuple(score)}" for guess, score in view.tries))
        plausible = everything(view.digits, view.zero)
        for age, (guess, score) in enumerate(reversed(view.tries)):
            # Nobody forgets a guess that had none of the digits, or all of them.
            striking = sum(score) in (0, view.digits)
            if age == 0 or striking or luck.random() < self.skill.slots:
                plausible &= scoring(guess, Score(*score))
            elif luck.random() < self.skill.digits:
                plausible &= sharing(guess, sum(score))
        tried = {guess for guess, _ in view.tries}
        if not plausible:
            raise contradiction(view.tries, view.zero)
        numbers = members(plausible, view.digits)
        untried = [number for number in numbers if number not in tried] or numbers
        ideas = luck.choices(untried, k=self.skill.ideas)
        return min(ideas, key=lambda idea: sum(size**2 for size in part_sizes(idea, plausible)))
