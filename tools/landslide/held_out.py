"""Bidders that no training game has seen, to show what the expert makes of a stranger."""

from collections.abc import Callable
from math import sin

from parlour.landslide.prices import (
    fair_share,
    market_price,
    on_offer,
    open_electors,
    past_markets,
    rivals,
    sure_price,
)
from parlour.landslide.sparring import Bidder
from parlour.landslide.views import Bot, View


class Copycat(Bidder):
    """Bids a little over what the leading rival last bid, in terms of the market price."""

    def wish(self, view: View) -> float:
        leader = max(
            rivals(tuple(range(len(view.purses))), view.seat), key=view.electors.__getitem__
        )
        rates = [election.bids[leader] / market for election, market in past_markets(view)]
        return min(1.05 * (rates[-1] if rates else 1) * market_price(view), sure_price(view))


class Baiter(Bidder):
    """Bids low for small states, to be thought cheap, and pounces on the large ones."""

    def wish(self, view: View) -> float:
        large = on_offer(view).electors * len(view.open_states) >= 1.5 * open_electors(view)
        return min(fair_share(view) * (1.3 if large else 0.45), sure_price(view))


class Blocker(Bidder):
    """Will not enrich a host who leads, and fights hard against everyone else."""

    def wish(self, view: View) -> float:
        leading = view.host != view.seat and view.electors[view.host] == max(view.electors)
        return min(market_price(view) * (0.4 if leading else 1.1), sure_price(view))


class Regional(Bidder):
    """Wants the South and the West, and little else."""

    def wish(self, view: View) -> float:
        wanted = on_offer(view).region in ("South", "West")
        return min(market_price(view) * (1.1 if wanted else 0.5), sure_price(view))


class Chaser(Bidder):
    """Raises its offer after every loss, and drops it after every win."""

    def wish(self, view: View) -> float:
        nerve = 0.8
        for election in view.elections:
            nerve = min(2, nerve * (0.8 if election.winner == view.seat else 1.15))
        return min(nerve * market_price(view), sure_price(view))


class Moody(Bidder):
    """Swings between thrift and extravagance, about every nine elections."""

    def wish(self, view: View) -> float:
        mood = 1.1 + 0.5 * sin(0.7 * len(view.elections) + self.seed % 9)
        return min(mood * fair_share(view), sure_price(view))


class Shadow(Bidder):
    """Bids just over the largest fair share that any rival could justify."""

    def wish(self, view: View) -> float:
        needed = [max(1, view.needed - electors) for electors in view.electors]
        rates = tuple(p // need for p, need in zip(view.purses, needed, strict=True))
        return min(1.1 * max(rivals(rates, view.seat)) * on_offer(view).electors, sure_price(view))


HELD_OUT: dict[str, Callable[[int | None], Bot]] = {
    "copycat": Copycat,
    "baiter": Baiter,
    "blocker": Blocker,
    "regional": Regional,
    "chaser": Chaser,
    "moody": Moody,
    "shadow": Shadow,
}
