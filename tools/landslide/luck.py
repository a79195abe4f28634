"""How much of a head-to-head result was luck.

Each draw is valued against the mean of all that might have come. Whatever the network's errors,
that averages 0, so a result less its luck is a fair measure, and a far steadier one.
"""

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.networks import Brain
from tools.landslide.compiled import after_award, compiled
from tools.landslide.duels import NO_REGION, VOTES, offers, slate_of, states_by_region
from tools.landslide.judging import Judge, host_odds, judge_for
from tools.landslide.safe_price import safe_sale
from tools.landslide.selfplay import Played


def experts_luck(brain: Brain, played: Played) -> Array:
    """In each game, with the expert in the first seat."""
    luck = np.zeros(played.wins.shape[1])
    judge = judge_for(brain.player, np.zeros(brain.book.lens.shape[1], np.float32))
    for step in played.steps:
        purses, hosts, sizes, awards, regions = step.draw
        for game, host in enumerate(hosts):
            standing = purses[host, game], purses[1 - host, game], step.auctions.lead[host, game]
            drawn = sizes[game].astype(float), awards[:, game].astype(float), regions[game]
            luck[step.number[game]] += _luck_to_election(judge, *standing, host == 0, *drawn)
    return luck


@compiled
def _luck_to_election(
    judge: Judge,
    own: float,
    other: float,
    lead: float,
    expert: bool,
    sizes: Array,
    awards: Array,
    region: int,
) -> float:
    """Over a run of awards, which a 0 ends, and the election in this region."""
    now, luck = Positions(own, other, lead, expert, slate_of(sizes)), 0.0
    odds = states_by_region(sizes) / now.slate.contests
    for votes in awards:
        awarded = logistic(-host_odds(judge, [after_award(now, award) for award in VOTES]))
        elected = np.zeros(len(sizes))
        for offer in offers(now, sizes, NO_REGION):
            safe = safe_sale(judge, offer)
            elected[offer.region] = logistic(safe.bought if now.own >= now.other else safe.sold)
        drawn = awarded[np.searchsorted(VOTES, votes)] if votes else elected[region]
        luck += (drawn - (awarded.mean() + (odds * elected).sum()) / 2) * (1 if now.expert else -1)
        if not votes:
            break
        now = after_award(now, votes)
    return luck
