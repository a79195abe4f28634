"""The easy, normal and hard candidates."""

from math import exp

from msgspec import Struct

from parlour.core.chance import dice
from parlour.landslide.prices import (
    adaptive_price,
    fair_share,
    largest,
    on_offer,
    open_electors,
    rivals,
    sure_price,
)
from parlour.landslide.states import State
from parlour.landslide.temperaments import Temperament
from parlour.landslide.views import View


class Skill(Struct, frozen=True):
    nerve: float  # the usual bid, as a share of what the state seems worth
    whim: float  # the spread of bids, as a standard deviation of their logarithm
    leaning: float  # how far temperament sways a bid
    step: int  # bids are round numbers, as people's are
    studies_rivals: bool = False


SKILLS = {
    "easy": Skill(nerve=0.65, whim=0.5, leaning=0.4, step=100),
    "normal": Skill(nerve=1.0, whim=0.45, leaning=0.3, step=25),
    "hard": Skill(nerve=1.0, whim=0.04, leaning=0.06, step=1, studies_rivals=True),
}


class Candidate(Struct, frozen=True):
    skill: Skill
    temperament: Temperament
    seed: int

    def choose(self, view: View) -> State:
        return largest(view.choices)

    def bid(self, view: View) -> int:
        skill, ceiling = self.skill, min(view.purses[view.seat], _enough(view))
        if _decides_the_game(view):
            return ceiling
        whim = dice(self.seed, len(view.elections)).gauss(0, skill.whim)
        mood = exp(whim + skill.leaning * self.temperament.keenness(view))
        worth = _studied_price(view) if skill.studies_rivals else fair_share(view)
        wish = skill.nerve * worth * mood
        step = skill.step if wish >= 3 * skill.step else 1
        return min(round(wish / step) * step, ceiling)


def _enough(view: View) -> int:
    """The least bid that is sure to win. The host wins ties."""
    return sure_price(view) - (view.seat == view.host)


def _decides_the_game(view: View) -> bool:
    """Whether this state would elect the seat or, failing that, a rival: no time for thrift."""
    worth, left = on_offer(view).electors, open_electors(view) - on_offer(view).electors
    return not left or any(
        electors + worth > max(rivals(view.electors, seat)) + left
        for seat, electors in enumerate(view.electors)
    )


def _studied_price(view: View) -> float:
    # Head to head there is no crowd to outbid, and steady spending does better.
    return fair_share(view) if len(view.purses) == 2 else adaptive_price(view)
