"""The flexible bidder, as the expert's rival in one game."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, squash
from tools.landslide.compiled import clip, compiled
from tools.landslide.duels import Offer, contests, market, rivals_side
from tools.landslide.flexible import ALL_IN, SIGNALS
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
    """The twin of `flexible.signals`."""
    (purse, experts, lead), size, later = rivals_side(offer), offer.size, offer.hosts.slate
    left, cash, hosting = later.electors + size, purse + experts + 500, not offer.hosts.expert
    votes, phase = market(offer) * left / size, 1 - 2 * left / 540
    ahead, share = max(lead / left, -1.0) * 2, np.log((purse + 500) * 2 / cash)
    shared = (
        1.0,
        share,
        np.log((experts + 501) * 2 / cash),
        np.log(cash / votes) + 1,
        ahead,
        abs(ahead),
        squash(4 * (lead / left + (purse - experts) / votes)),
        phase,
        phase**2,
        phase * share,
        phase * ahead,
        np.log(size * (contests(later) + 1) / left),
        size / left * 3,
        np.log(rate + 0.2),
        ahead if hosting else -ahead,
        1.0 - hosting,
    )
    row = np.empty(2 * SIGNALS, np.float32)
    for column, value in enumerate(shared):
        row[column], row[SIGNALS + column] = value, value * hosting
    return row
