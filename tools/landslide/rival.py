"""The flexible bidder, as the expert's rival in one game."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from tools.landslide.compiled import clip, compiled, signal_values
from tools.landslide.duels import Offer, by_role, market, rivals_facts, rivals_side
from tools.landslide.flexible import ALL_IN
from tools.landslide.judging import dot


class Rival(NamedTuple):
    weights: Array
    noise: float


@compiled
def wish(weights: Array, offer: Offer, rate: float) -> float:
    """The twin of `flexible.wish`."""
    lead, left = rivals_side(offer)[2], offer.hosts.slate.electors + offer.size
    to_win = lead + 2 * offer.size * np.exp(weights[-2]) > left
    to_stay_in = -lead + 2 * offer.size * np.exp(weights[-1]) > left
    if to_win or to_stay_in:
        return ALL_IN
    return market(offer) * np.exp(clip(dot(signals(offer, rate), weights), -6.0, 4.0))


@compiled
def signals(offer: Offer, rate: float) -> Array:
    return by_role(signal_values(rivals_facts(offer, rate)), offer)


@compiled
def rivals_bid(rival: Rival, offer: Offer, rate: float, shake: float) -> float:
    return np.floor(min(wish(rival.weights, offer, rate) * shake, ceiling(offer)))


@compiled
def ceiling(offer: Offer) -> float:
    """The twin of `Auctions.ceiling`."""
    purse, experts, _ = rivals_side(offer)
    return min(purse, experts + 1)


@compiled
def all_out(offer: Offer) -> float:
    """The twin of `Auctions.all_out`."""
    purse, experts, _ = rivals_side(offer)
    return max(min(purse, experts + offer.hosts.expert), 1.0)
