"""What the revealed bids tell about each seat.

Habits are sums of evidence, most of them fading, indexed [seat, auction, sum]. A simulator can keep
them up as it goes, and a fresh player gets the same sums from the elections in its view.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, Facts, squash
from parlour.landslide.moves import AWARDS
from parlour.landslide.states import CENSUSES, states

CONTESTS = len(states(CENSUSES[-1]))
YARDSTICKS = 7
MARKET, FAIR_SHARE = 0, 1  # among the yardsticks
TRAITS = 6
DUEL_TERMS, CROWD_TERMS = 32, 20  # of the regression
TALLY = 1 + 2 * YARDSTICKS + TRAITS
RECENT, LASTING = 0.55, 0.93  # what is left of a piece of evidence after one more election

FIRST_RATE, RATE_STEP = 0.8, 0.3
FIRST_PRICE = 200.0
CUSHION = min(AWARDS)


class Tally(NamedTuple):
    """Sums over one seat's bids. A bid is free when it is neither 0 nor all out."""

    sums: Array

    @property
    def free_bids(self) -> Array:
        return self.sums[..., :1]

    @property
    def offsets(self) -> Array:
        """The mean of log(bid / yardstick) over the free bids, for each yardstick."""
        return np.asarray(self.sums[..., 1 : 1 + YARDSTICKS] / (self.free_bids + 1e-20))

    @property
    def scatter(self) -> Array:
        """How far free bids stray from each offset. It starts wide, and narrows with evidence."""
        squares = self.sums[..., 1 + YARDSTICKS : -TRAITS] - self.offsets**2 * self.free_bids
        doubt = 0.3 / (1 + self.free_bids) ** 4
        return np.asarray(np.sqrt(np.abs(squares) / (self.free_bids + 0.01) + doubt + 1e-4))

    @property
    def traits(self) -> Array:
        """The weight of evidence, then the means of the other traits that `evidence` lists."""
        traits = self.sums[..., -TRAITS:]
        return np.asarray(traits / (traits[..., :1] + 0.3))


@cache
def fading(seats: int) -> Array:
    """What is left of each sum after one more election."""
    if seats == 2:
        return np.repeat([RECENT, LASTING, 1], [2 * TALLY, 2 * TALLY, CONTESTS * (DUEL_TERMS + 1)])
    return np.repeat([RECENT, LASTING], [2 * TALLY, 2 * TALLY + (CROWD_TERMS + 1) ** 2])


def tallies(habits: Array) -> Array:
    """Indexed [seat, auction, recent or lasting, as guest or as host, sum]."""
    return habits[..., : 4 * TALLY].reshape(*habits.shape[:2], 2, 2, TALLY)


def moments(habits: Array) -> Array:
    """For three or more: the summed products of the terms, with the bid itself as the last."""
    return habits[..., 4 * TALLY :].reshape(*habits.shape[:2], CROWD_TERMS + 1, CROWD_TERMS + 1)


def diary(habits: Array) -> Array:
    """For two: a row for each election so far, of the terms and then the bid, or 0 if not free."""
    rows = habits[..., 4 * TALLY :].reshape(*habits.shape[:2], CONTESTS, DUEL_TERMS + 1)
    return rows[:, :, rows[..., 0].any((0, 1))]


def yardsticks(auctions: Auctions) -> Array:
    """The logarithms of the prices that a bidder might be going by."""
    prices = columns(
        auctions.market,
        auctions.fair_share,
        auctions.purses,
        auctions.sure_price,
        auctions.rate * auctions.market,
        auctions.size * FIRST_PRICE,
        auctions.size * auctions.last_price,
    )
    return np.asarray(np.log(np.maximum(prices, 1)))


def terms(auctions: Auctions) -> Array:
    """What log(bid / market price) is regressed on, for bidders who weigh many things at once."""
    values = term_values(auctions.facts)
    # The finer fit is for two, where one per cent off each winning bid is worth it.
    plain, subtle = (values, ()) if auctions.seats == 2 else (values[:7], values[7:13])
    return columns(*plain, *(term * (auctions.place == 0) for term in plain), *subtle)


def term_values(facts: Facts) -> tuple[Array, ...]:
    """Plain arithmetic only: training compiles it for one seat."""
    left, cash = facts.left, facts.all_purses + CUSHION
    lead, phase = np.minimum(np.maximum(2 * facts.lead / left, -2), 2), left / 270 - 1
    purse = np.log((facts.purse + CUSHION) * facts.seats / cash)
    return (
        0 * lead + 1,
        purse,
        np.log((facts.sure_price + CUSHION) * facts.seats / cash),
        np.log(3 * cash / facts.votes),
        lead,
        phase,
        np.log(facts.size * facts.contests / left),
        np.abs(lead),
        squash(3 * facts.edge / left),
        phase**2,
        3 * facts.size / left,
        np.log(facts.rate + 0.1),
        phase * purse,
        phase * lead,
        400 / (400 + facts.purse),
        400 / (400 + facts.sure_price),
    )


def evidence(auctions: Auctions, bids: Array) -> Array:
    """What these bids add to each seat's habits."""
    marks = yardsticks(auctions)
    able = (auctions.purses > 0)[..., None]
    free = ((bids > 0) & (bids < auctions.all_out))[..., None]
    log_bid = np.log(np.maximum(bids, 1))[..., None]
    offsets = free * (log_bid - marks)
    traits = able * columns(
        np.ones(bids.shape),
        bids == 0,
        bids >= auctions.all_out,
        bids > auctions.sure_price,
        bids / np.maximum(auctions.purses, 1),
        np.log(np.minimum(bids / auctions.market, 5) + 0.2),
    )
    tally = np.concatenate([free, offsets, offsets**2, traits], -1)
    hosting = (auctions.place == 0)[..., None]
    by_role = [tally * ~hosting, tally * hosting]
    row = np.concatenate([free * terms(auctions), offsets[..., :1]], -1)
    if auctions.seats == 2:  # this election's line of the diary
        lines = np.arange(CONTESTS)[::-1] == auctions.remainder.contests[:, None]
    else:  # every line of the moments
        lines = row
    entry = lines[..., None] * row[..., None, :]
    entry = entry.reshape(*bids.shape, lines.shape[-1] * row.shape[-1])
    return np.concatenate([*by_role, *by_role, entry], -1)


def styles(habits: Array) -> Array:
    """Each seat's way of bidding in a few numbers, for the win-chance model."""
    sums = tallies(habits)
    guest, host = Tally(sums[:, :, 1, 0]), Tally(sums[:, :, 1, 1])
    scatter = np.log(guest.scatter) / 2
    parts = [
        guest.traits,
        host.traits,
        Tally(sums[:, :, 0, 0]).traits[..., -2:],
        guest.offsets[..., [MARKET, FAIR_SHARE]].clip(-3, 3),
        scatter[..., :5],
    ]
    return np.concatenate(parts, -1)


def columns(*values: Array, dtype: type = np.float64) -> Array:
    """The values side by side on a new last axis, each repeated as far as it needs to be."""
    table: Array = np.empty((*np.broadcast(*values).shape, len(values)), dtype)
    for column, value in enumerate(values):
        table[..., column] = value
    return table
