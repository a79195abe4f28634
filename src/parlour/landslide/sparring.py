"""Simple bidders to measure others against. Each is a function of its seed and its view."""

from collections.abc import Callable
from math import exp
from statistics import fmean

from parlour.core.chance import dice, fresh_seed
from parlour.landslide.prices import (
    RECENT,
    adaptive_price,
    fair_share,
    largest,
    market_price,
    on_offer,
    open_electors,
    rivals,
    sure_price,
)
from parlour.landslide.states import State
from parlour.landslide.views import Bot, View


class Bidder:
    """Picks the largest state, and bids what it wishes as far as its purse allows."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = fresh_seed() if seed is None else seed

    def choose(self, view: View) -> State:
        return largest(view.choices)

    def bid(self, view: View) -> int:
        return max(0, min(int(self.wish(view)), view.purses[view.seat]))

    def wish(self, view: View) -> float:
        raise NotImplementedError


class AtRandom(Bidder):
    def choose(self, view: View) -> State:
        return dice(self.seed, "state", len(view.elections)).choice(view.choices)

    def wish(self, view: View) -> float:
        return dice(self.seed, len(view.elections)).randint(0, view.purses[view.seat])


class AllIn(Bidder):
    def wish(self, view: View) -> float:
        return view.purses[view.seat]


class PlusOne(Bidder):
    def wish(self, view: View) -> float:
        return sure_price(view)


class Sniper(Bidder):
    def wish(self, view: View) -> float:
        large = on_offer(view).electors * len(view.open_states) >= open_electors(view)
        return sure_price(view) if large else 0


class Fair(Bidder):
    def wish(self, view: View) -> float:
        return fair_share(view)


class Decent(Bidder):
    """The stand-in for a casual player."""

    def wish(self, view: View) -> float:
        noise = exp(dice(self.seed, len(view.elections)).gauss(0, 0.3))
        return min(fair_share(view) * noise, sure_price(view))


class Hoarder(Bidder):
    def choose(self, view: View) -> State:
        return view.choices[-1] if self._waiting(view) else largest(view.choices)

    def wish(self, view: View) -> float:
        return 0 if self._waiting(view) else fair_share(view)

    @staticmethod
    def _waiting(view: View) -> bool:
        return sum(view.electors) < open_electors(view)


class Market(Bidder):
    def wish(self, view: View) -> float:
        return min(market_price(view), sure_price(view))


class Seller(Market):
    def wish(self, view: View) -> float:
        return 0 if view.seat == view.host else super().wish(view)


class Adaptive(Bidder):
    def wish(self, view: View) -> float:
        return min(adaptive_price(view), sure_price(view))


class Follower(Bidder):
    """A rule of thumb that people find: a tenth over what rivals have lately bid an elector."""

    def wish(self, view: View) -> float:
        rates = [
            max(rivals(election.bids, view.seat)) / election.state.electors
            for election in view.elections[-RECENT:]
        ]
        return min(1.1 * fmean(rates or [100]) * on_offer(view).electors, sure_price(view))


class Pacer(Bidder):
    """Another: spend the purse a little faster than the electors needed would have it."""

    def wish(self, view: View) -> float:
        to_go = max(1, view.needed - view.electors[view.seat])
        return min(1.3 * view.purses[view.seat] * on_offer(view).electors / to_go, sure_price(view))


SPARRING: dict[str, Callable[[int | None], Bot]] = {
    "random": AtRandom,
    "all-in": AllIn,
    "plus-one": PlusOne,
    "sniper": Sniper,
    "fair": Fair,
    "decent": Decent,
    "hoarder": Hoarder,
    "market": Market,
    "seller": Seller,
    "adaptive": Adaptive,
    "follower": Follower,
    "pacer": Pacer,
}
