"""How much of a head-to-head result was luck.

Each draw is valued against the mean of all that might have come. Whatever the network's errors,
that averages 0, so a result less its luck is a fair measure, and a far steadier one.
"""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.expert.slate import Slate
from tools.landslide.duels import VOTES, Duels
from tools.landslide.safe_price import safe_sale
from tools.landslide.selfplay import Played


def experts_luck(network: DeepNetwork, played: Played) -> Array:
    """In each game, with the expert in the first seat."""
    luck = np.zeros(played.wins.shape[1])
    for step in played.steps:
        purses, host, sizes, awards, region = step.draw
        each = np.arange(len(host))
        standing = purses[host, each], purses[1 - host, each], step.auctions.lead[host, each]
        start = Positions(*np.array(standing, np.float32), host == 0, Slate.of(sizes))
        duels = Duels(each, sizes, start)
        for turn in awards.astype(np.float32):
            votes = turn[duels.number]
            gain = _hosts_luck(network, duels, votes, region[duels.number])
            luck[step.number[duels.number]] += np.where(duels.positions.expert, gain, -gain)
            duels = duels._replace(positions=duels.positions.after_award(votes)).at(votes > 0)
    return luck


def _hosts_luck(network: DeepNetwork, duels: Duels, votes: Array, region: Array) -> Array:
    """In one turn: an award of these votes or, where they are 0, an election in this region."""
    picks, each = duels.picks(choosy=np.zeros(len(votes), bool)), np.arange(len(votes))
    odds = safe_sale(network, picks.hosts, picks.size).odds(picks.hosts.own >= picks.hosts.other)
    awarded, elected = duels.draws(network, picks, odds)
    drawn = np.where(votes > 0, awarded[VOTES.searchsorted(votes), each], elected[each, region])
    return drawn - duels.mean_draw(awarded, elected)
