"""The easy, normal and hard candidates."""

from collections.abc import Callable
from math import exp

from msgspec import Struct

from parlour.core.chance import dice
from parlour.landslide.prices import (
    adaptive_price,
    fair_share,
    largest,
    market_price,
    on_offer,
    open_electors,
    past_markets,
    rivals,
    sure_price,
)
from parlour.landslide.states import State
from parlour.landslide.temperaments import Temperament
from parlour.landslide.views import View

FOLLOWING = 0.78  # of the leader's usual bid: the boldest of several then about matches it


class Skill(Struct, frozen=True):
    nerve: float  # the usual bid, as a share of what the state seems worth
    whim: float  # the spread of bids, as a standard deviation of their logarithm
    leaning: float  # how far temperament sways a bid
    step: int  # bids are round numbers, as people's are
    worth: Callable[[View], float]  # what the state on offer seems to be worth


def _price_with_an_eye_on_the_leader(view: View) -> float:
    """A crowd that only spent evenly would let one bold bidder have every large state."""
    past = list(past_markets(view))
    if len(view.purses) == 2 or not past:
        return fair_share(view)
    others = (seat for seat in range(len(view.purses)) if seat != view.seat)
    leader = max(others, key=view.electors.__getitem__)
    rate = sum(election.bids[leader] for election, _ in past) / sum(market for _, market in past)
    return max(fair_share(view), FOLLOWING * min(1.0, rate) * market_price(view))


def _studied_price(view: View) -> float:
    # Head to head there is no crowd to outbid, and steady spending does better.
    return fair_share(view) if len(view.purses) == 2 else adaptive_price(view)


SKILLS = {
    "easy": Skill(nerve=0.65, whim=0.5, leaning=0.4, step=100, worth=fair_share),
    "normal": Skill(
        nerve=0.93, whim=0.45, leaning=0.3, step=25, worth=_price_with_an_eye_on_the_leader
    ),
    "hard": Skill(nerve=1.0, whim=0.04, leaning=0.06, step=1, worth=_studied_price),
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
        wish = skill.nerve * skill.worth(view) * mood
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
