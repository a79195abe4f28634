"""The flexible bidder: a bid that is log-linear in the situation, with weights left to tuning."""

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, best_rival, squash
from parlour.landslide.expert.habits import columns

ALL_IN = 1e9  # more than any purse, however much noise is added
SIGNALS = 16
WEIGHTS = 2 * SIGNALS + 2  # shared by both roles, added as host, and two that say when to go all in


def wish(auctions: Auctions, weights: Array) -> Array:
    """Each seat's bid before any cap, from weights [seat, auction, weight]. Zeros bid market."""
    left = auctions.open_electors
    bid = auctions.market * np.exp((signals(auctions) * weights[..., :-2]).sum(-1).clip(-6, 4))
    to_win = auctions.lead + 2 * auctions.size * np.exp(weights[..., -2]) > left
    to_stay_in = -auctions.lead + 2 * auctions.size * np.exp(weights[..., -1]) > left
    must_buy = to_win | (to_stay_in & (auctions.lead + left >= 0))
    return np.where(must_buy, ALL_IN, bid)


def signals(auctions: Auctions) -> Array:
    """Purse, lead, phase and more, [seat, auction, signal]; then the same again for the host."""
    left, market = auctions.open_electors, auctions.market
    phase = 1 - 2 * left / 540
    lead = np.maximum(auctions.lead / left, -1) * 2
    worth = auctions.electors + auctions.purses * auctions.size / market
    cash = auctions.purses.sum(0) + 500
    purse = np.log((auctions.purses + 500) * auctions.seats / cash)
    liquidity = np.log(cash * auctions.size / (market * left)) + 1
    host = auctions.host, np.arange(len(left))
    shared = columns(
        np.ones(lead.shape),
        purse,
        np.log((auctions.sure_price + 500) * auctions.seats / cash),
        liquidity,
        lead,
        np.abs(lead),
        squash(4 * (worth - best_rival(worth)) / left),
        phase,
        phase**2,
        phase * purse,
        phase * lead,
        np.log(auctions.size * (auctions.remainder.contests + 1) / left),
        auctions.size / left * 3,
        np.log(auctions.rate + 0.2),
        lead[host],
        (auctions.place == 1) * 1.0,
    )
    return np.concatenate([shared, shared * (auctions.place == 0)[..., None]], -1)
