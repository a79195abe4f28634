"""What the solver's games write down: each turn's values, and each sale's safe price."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.head_to_head import Positions
from tools.landslide.compiled import after_award, after_sale, clip, compiled
from tools.landslide.duels import VOTES, Offer, market
from tools.landslide.flexible import SIGNALS
from tools.landslide.judging import Judge, dot, host_odds, write_inputs
from tools.landslide.reading import terms
from tools.landslide.rival import signals
from tools.landslide.safe_price import keenness, safe_sale

MOVING_INPUTS, SLATE_INPUTS = 23, 19
TURN = np.dtype(
    [
        ("inputs", np.float32, MOVING_INPUTS + SLATE_INPUTS),
        ("leaning", np.float32, DUEL_TERMS),
        ("expert", bool),  # whether it is the host
        ("contests", np.float32),
        ("guess", np.float32),  # the network's, of the host's chance
        ("deeper", np.float32),  # that chance, by the mean of the next draw
        ("settled", bool),  # whether the game was then tampered with
    ],
    align=True,
)
QUOTE = np.dtype(
    [
        ("terms", np.float32, 2 * SIGNALS),
        ("signals", np.float32, 2 * SIGNALS),
        ("telling", bool),  # whether the rival bid what it wished
        ("price", np.float32),  # log(safe price / market price)
        ("keen", bool),  # whether both would pay more if they could
        ("stake", np.float32),
        ("undecided", np.float32),  # electors
    ],
    align=True,
)


class Bids(NamedTuple):
    expert: float
    rival: float


@compiled
def sold(offer: Offer, bids: Bids) -> Positions:
    host_buys = bids.expert >= bids.rival if offer.hosts.expert else bids.rival >= bids.expert
    return after_sale(offer.hosts, offer.size, max(bids), host_buys)


@compiled
def note_turn(
    turn: np.void,
    judge: Judge,
    now: Positions,
    choices: list[Offer],
    bids: list[Bids],
    odds: Array,
    pick: int,
) -> None:
    """The position, with the host's chance as it stands, and by the mean of the next draw.

    Searching every region is slow. The pick's gain over the largest state, in the one region
    that was drawn, is a fair sample of what the host gains by choosing.
    """
    positions, shares = [now], [0.0]
    for votes in VOTES:
        positions.append(after_award(now, votes))
        shares.append(1 / len(VOTES))
    for at, offer in enumerate(choices):
        share = (at == pick) * 1.0
        if offer.slot == 0:
            share += odds[offer.region] - (offer.region == choices[pick].region)
        if share:
            positions.append(sold(offer, bids[at]))
            shares.append(share)
    chances = logistic(host_odds(judge, positions))
    turn.guess, turn.deeper = chances[0], 1 - dot(chances, shares) / 2
    turn.expert, turn.contests = now.expert, now.slate.contests
    write_inputs(now, turn.inputs)


@compiled
def note_quote(quote: np.void, judge: Judge, offer: Offer, rate: float, telling: bool) -> None:
    safe = safe_sale(judge, offer)
    chance = logistic(safe.bought)
    now, known = terms(offer, rate), signals(offer, rate)
    for column in range(len(now)):
        quote.terms[column], quote.signals[column] = now[column], known[column]
    quote.telling, quote.keen = telling, keenness(safe) > 0.02
    quote.price = clip(np.log((safe.price + 1) / market(offer)), -3.0, 3.0)
    quote.stake = np.sqrt(chance * (1 - chance)) * offer.size * (safe.price > 0)
    quote.undecided = offer.hosts.slate.spread + offer.size
