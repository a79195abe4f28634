"""One head-to-head game: what is left of its map, and what the host may put up for sale.

`Positions` and `Slate` hold plain numbers here, where the expert's hold one for each game.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Facts, logistic
from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.slate import FEW, NEARNESS, PATIENCE, SLOTS, Slate, by_region
from parlour.landslide.moves import AWARDS, MEAN_AWARD
from parlour.landslide.states import CENSUSES, states
from tools.landslide.compiled import clip, compiled

MAPS = np.concatenate([by_region(states(census)) for census in CENSUSES]).astype(float)
VOTES = np.array(AWARDS, float)
NO_REGION = -1
HORIZONS = len(PATIENCE)


class Offer(NamedTuple):
    """A state that the host might pick."""

    region: int
    slot: int
    size: float
    hosts: Positions  # with the slate that it would leave


@compiled
def over(position: Positions) -> bool:
    return abs(position.lead) > position.slate.electors or position.slate.electors == 0


@compiled
def offers(position: Positions, sizes: Array, searched: int) -> list[Offer]:
    """Each region's largest state, and one of each other size in the region searched, if any."""
    own, other, lead, expert, _ = position
    found = []
    for region, row in enumerate(sizes):
        for slot, size in enumerate(row):
            if size > 0 and (slot == 0 or (region == searched and size < row[slot - 1])):
                later = slate_of(without(sizes, region, slot))
                found.append(Offer(region, slot, size, Positions(own, other, lead, expert, later)))
    return found


@compiled
def without(sizes: Array, region: int, slot: int) -> Array:
    rest = sizes.copy()
    for gap in range(slot, SLOTS):
        rest[region, gap] = sizes[region, gap + 1] if gap + 1 < SLOTS else 0
    return rest


@compiled
def states_by_region(sizes: Array) -> Array:
    counts = np.zeros(len(sizes), np.int64)
    for region in range(len(sizes)):
        for slot in range(SLOTS):
            counts[region] += sizes[region, slot] > 0
    return counts


@compiled
def market(offer: Offer) -> float:
    own, other, _, _, later = offer.hosts
    votes = own + other + contests(later) * MEAN_AWARD
    return max(votes * offer.size / (later.electors + offer.size), 1)


@compiled
def contests(slate: Slate) -> float:
    return slate.contests * (slate.electors > 0)


@compiled
def rivals_side(offer: Offer) -> tuple[float, float, float]:
    """The rival's purse, the expert's, and the rival's lead."""
    own, other, lead, expert, _ = offer.hosts
    return (other, own, -lead) if expert else (own, other, lead)


@compiled
def rivals_facts(offer: Offer, rate: float) -> Facts:
    """The twin of `Auctions.facts`."""
    (purse, experts, lead), size, later = rivals_side(offer), offer.size, offer.hosts.slate
    left, electors_a_vote = later.electors + size, size / market(offer)
    return Facts(
        purse=purse,
        sure_price=experts + 1,
        all_purses=purse + experts,
        seats=2,
        votes=left / electors_a_vote,
        size=size,
        left=left,
        contests=contests(later) + 1,
        lead=lead,
        hosts_lead=offer.hosts.lead,
        edge=lead + (purse - experts) * electors_a_vote,
        rate=rate,
        place=int(offer.hosts.expert),
    )


@compiled
def by_role(values: tuple[float, ...], offer: Offer) -> Array:
    """The values, and then the same again if the rival is the host."""
    row = np.empty(2 * len(values), np.float32)
    for column, value in enumerate(values):
        row[column], row[len(values) + column] = value, value * (not offer.hosts.expert)
    return row


@compiled
def slate_of(sizes: Array) -> Slate:
    """The twin of `Slate.of`, from electors [region, slot]."""
    in_region = states_by_region(sizes)
    total = in_region.sum()
    count, means, squares = max(total, 1.0), np.full(HORIZONS, 0.1), np.zeros(HORIZONS)
    electors = squared = largest = largest_odds = smallest = second = 0.0
    for region, held in enumerate(in_region):
        for slot in range(held):
            size = sizes[region, slot]
            electors, squared = electors + size, squared + size**2
            for horizon in range(HORIZONS):
                means[horizon] += size * NEARNESS[held, total, slot, horizon]
                squares[horizon] += size**2 * NEARNESS[held, total, slot, horizon]
        if sizes[region, 0] > largest:
            largest, largest_odds = sizes[region, 0], held / count
        smallest += held / count * sizes[region, max(held - 1, 0)]
        second += held / count * sizes[region, 1]
    left, largest, spread = max(electors, 1.0), max(largest, 1.0), np.sqrt(squared) + 0.5
    inputs = (
        1.0,
        left / 270 - 1,
        np.log(left / 100) / 2,
        count / 26 - 1,
        1 / count,
        largest / 25 - 1,
        largest / left,
        spread / left,
        np.log(means[0] * count / left) * 1.5,
        np.log(means[1] * count / left) * 1.5,
        np.log(means[2] * count / left) * 1.5,
        np.log(means[3] * count / left) * 1.5,
        np.log((np.sqrt(squares[0]) + 0.1) / means[0]) * 4,
        np.log((np.sqrt(squares[2]) + 0.1) / means[2]) * 4,
        means[0] / 15 - 1,
        np.log(means[0] / 12),
        np.log(smallest / 3 + 0.03),
        second / means[0],
        largest_odds * 3 - 1,
    )
    return Slate(electors, count, spread, largest, means[2], inputs, _tosses(sizes, electors))


@compiled
def lumpiness(slate: Slate, lead: float) -> float:
    """The twin of `Slate.lumpiness`."""
    if slate.electors >= FEW:
        return 0.0
    level = (slate.electors + lead) / 2
    short = slate.tosses[int(clip(np.ceil(level), 0, FEW))]
    no_more = slate.tosses[int(clip(np.floor(level + 1), 0, FEW))]
    return (short + no_more) / 2 - logistic(1.65 * lead / slate.spread)


@compiled
def _tosses(sizes: Array, electors: float) -> Array:
    under = np.ones(FEW + 1 if electors < FEW else 1)
    under[0] = 0
    for size in sizes.flat:
        if size > 0:
            for count in range(len(under) - 1, 0, -1):
                under[count] = (under[count] + under[max(count - int(size), 0)]) / 2
    return under
