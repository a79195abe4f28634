"""The flexible bidder: a bid that is log-linear in the situation, with weights left to tuning."""

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, Facts, squash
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
    shared = columns(*signal_values(auctions.facts))
    return np.concatenate([shared, shared * (auctions.place == 0)[..., None]], -1)


def signal_values(facts: Facts) -> tuple[Array, ...]:
    """Plain arithmetic only, so that it can be compiled for one seat."""
    left, cash = facts.left, facts.all_purses + 500
    lead, phase = np.maximum(facts.lead / left, -1) * 2, 1 - 2 * left / 540
    purse = np.log((facts.purse + 500) * facts.seats / cash)
    return (
        0 * lead + 1,
        purse,
        np.log((facts.sure_price + 500) * facts.seats / cash),
        np.log(cash / facts.votes) + 1,
        lead,
        np.abs(lead),
        squash(4 * facts.edge / left),
        phase,
        phase**2,
        phase * purse,
        phase * lead,
        np.log(facts.size * facts.contests / left),
        facts.size / left * 3,
        np.log(facts.rate + 0.2),
        np.maximum(facts.hosts_lead / left, -1) * 2,
        (facts.place == 1) * 1.0,
    )
