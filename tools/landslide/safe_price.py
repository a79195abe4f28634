"""The price at which two players are both safe: neither minds which of them buys."""

from typing import NamedTuple

from tools.landslide.compiled import after_sale, clip, compiled
from tools.landslide.duels import Offer
from tools.landslide.judging import Judge, host_odds

REFINEMENTS = 2


class Sale(NamedTuple):
    """A price, with the host's log odds if it buys and if it sells there."""

    price: float
    bought: float
    sold: float


@compiled
def safe_sale(judge: Judge, offer: Offer) -> Sale:
    """Found by false position. If both are keen to the end, it is the smaller purse."""
    high = sale_at(judge, offer, min(offer.hosts.own, offer.hosts.other))
    if keenness(high) >= 0:
        return high
    low = sale_at(judge, offer, 0.0)
    for _ in range(REFINEMENTS):
        middle = sale_at(judge, offer, _crossing(low, high).price)
        low, high = (middle, high) if keenness(middle) > 0 else (low, middle)
    return _crossing(low, high)


@compiled
def sale_at(judge: Judge, offer: Offer, price: float) -> Sale:
    sales = [after_sale(offer.hosts, offer.size, price, host_buys) for host_buys in (True, False)]
    odds = host_odds(judge, sales)
    return Sale(price, -odds[0], -odds[1])


@compiled
def keenness(sale: Sale) -> float:
    """Above 0, both would rather buy."""
    return sale.bought - sale.sold


@compiled
def _crossing(low: Sale, high: Sale) -> Sale:
    part = clip(keenness(low) / max(keenness(low) - keenness(high), 1e-6), 0.0, 1.0)
    return Sale(
        low.price + part * (high.price - low.price),
        low.bought + part * (high.bought - low.bought),
        low.sold + part * (high.sold - low.sold),
    )
