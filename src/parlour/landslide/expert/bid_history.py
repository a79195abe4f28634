"""What the revealed bids tell about each seat, as exponentially fading sums.

A simulator keeps the sums up as it goes, and a player gets the same ones from its view.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.arrays import Array, best_rival, columns, squash
from parlour.landslide.expert.auctions import Auctions, market_price
from parlour.landslide.expert.open_states import Remainder
from parlour.landslide.moves import AWARDS
from parlour.landslide.states import State
from parlour.landslide.views import Election

REFERENCES = 7  # the reference prices
MARKET, FAIR_SHARE = 0, 1  # among them
TRAITS = 6
REGRESSORS = 20
TALLY = 1 + 2 * REFERENCES + TRAITS
RECENT, LASTING = 0.55, 0.93  # what is left of a piece of evidence after one more election
FADING = np.repeat([RECENT, LASTING], [2 * TALLY, 2 * TALLY + (REGRESSORS + 1) ** 2])

FIRST_RATE, RATE_STEP = 0.8, 0.3
FIRST_PRICE = 200.0

_AGES = np.arange(53)  # in elections
_FADED = FADING ** _AGES[:, None]
_RATE_WEIGHTS = np.triu(RATE_STEP * (1 - RATE_STEP) ** (_AGES - _AGES[:, None] - 1), 1)


class Tally(NamedTuple):
    """Sums over one seat's bids. A bid is free when it is neither 0 nor at the seat's ceiling."""

    sums: Array

    @property
    def free_bids(self) -> Array:
        return self.sums[..., :1]

    @property
    def offsets(self) -> Array:
        """The mean of log(bid / price) over the free bids, for each reference price."""
        return np.asarray(self.sums[..., 1 : 1 + REFERENCES] / (self.free_bids + 1e-20))

    @property
    def scatter(self) -> Array:
        """How far free bids stray from each offset. It starts wide, and narrows with evidence."""
        squares = self.sums[..., 1 + REFERENCES : -TRAITS] - self.offsets**2 * self.free_bids
        doubt = 0.3 / (1 + self.free_bids) ** 4
        return np.asarray(np.sqrt(np.abs(squares) / (self.free_bids + 0.01) + doubt + 1e-4))

    @property
    def traits(self) -> Array:
        """The weight of evidence, then the means of the other traits that `_evidence` lists."""
        traits = self.sums[..., -TRAITS:]
        return np.asarray(traits / (traits[..., :1] + 0.3))


class BidHistory(NamedTuple):
    sums: Array  # [seat, game, sum]
    rate: Array  # these two are as in Auctions
    last_price: Array

    @classmethod
    def empty(cls, seats: int, games: int) -> Self:
        sums = np.zeros((seats, games, len(FADING)))
        return cls(sums, np.full((seats, games), FIRST_RATE), np.full(games, FIRST_PRICE))

    @classmethod
    def of(cls, seats: int, elections: Sequence[Election], open_states: Sequence[State]) -> Self:
        """What `after` would make of one game's elections, worked out all at once."""
        sold = len(elections)
        rows = [(e.host, e.winner, e.state.electors, *e.bids, *e.purses) for e in elections]
        table = np.array(rows, float).reshape(sold, 3 + 2 * seats).T
        (host, winner, size), bids, purses = table[:3], table[3:-seats], table[-seats:]
        won = size * (winner == np.arange(seats)[:, None])
        left = sum(state.electors for state in open_states) + size.sum() - size.cumsum()
        unused = np.zeros((3, sold))
        later = Remainder(left, len(open_states) + _AGES[:sold][::-1], *unused)
        top_bids = best_rival(bids) / market_price(purses, size, later)
        rates = FIRST_RATE + (top_bids - FIRST_RATE) @ _RATE_WEIGHTS[:sold, : sold + 1]
        prices = np.append(FIRST_PRICE, bids.max(0) / size)
        auctions = Auctions(
            purses, won.cumsum(1) - won, host, size, np.array(later), rates[:, :-1], prices[:-1]
        )
        sums = np.einsum("sea,ea->sa", _evidence(auctions, bids), _FADED[:sold][::-1])
        return cls(sums[:, None], rates[:, -1:], prices[-1:])

    def after(self, auctions: Auctions, bids: Array) -> Self:
        sums = _evidence(auctions, bids)
        sums += self.sums * FADING
        rate = self.rate + RATE_STEP * (best_rival(bids) / auctions.market - self.rate)
        return type(self)(sums, rate, bids.max(0) / auctions.size)

    def at(self, games: Array) -> Self:
        return type(self)(self.sums[:, games], self.rate[:, games], self.last_price[games])

    @property
    def tallies(self) -> Array:
        """Indexed [seat, game, recent or lasting, as guest or as host, sum]."""
        return self.sums[..., : 4 * TALLY].reshape(*self.rate.shape, 2, 2, TALLY)

    @property
    def moments(self) -> Array:
        """The summed products of the regressors, with the bid itself as one more."""
        return self.sums[..., 4 * TALLY :].reshape(*self.rate.shape, REGRESSORS + 1, -1)

    @property
    def styles(self) -> Array:
        """Each seat's way of bidding in a few numbers, for a value network."""
        sums = self.tallies
        guest, host = Tally(sums[:, :, 1, 0]), Tally(sums[:, :, 1, 1])
        parts = [
            guest.traits,
            host.traits,
            Tally(sums[:, :, 0, 0]).traits[..., -2:],
            guest.offsets[..., [MARKET, FAIR_SHARE]].clip(-3, 3),
            np.log(guest.scatter[..., :5]) / 2,
        ]
        return np.concatenate(parts, -1)


def reference_prices(auctions: Auctions) -> Array:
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


def regressors(auctions: Auctions) -> Array:
    """What log(bid / market price) is regressed on, for bidders who weigh many things at once."""
    left, cushion = auctions.open_electors, min(AWARDS)
    cash = auctions.purses.sum(0) + cushion
    votes = auctions.market * left / auctions.size  # in play and to come
    worth = auctions.electors + left * auctions.purses / votes
    lead, phase = (2 * auctions.lead / left).clip(-2, 2), left / 270 - 1
    either_role = [
        np.ones(lead.shape),
        np.log((auctions.purses + cushion) * auctions.seats / cash),
        np.log((auctions.sure_price + cushion) * auctions.seats / cash),
        np.log(3 * cash / votes),
        lead,
        phase,
        np.log(auctions.size * (auctions.remainder.contests + 1) / left),
    ]
    return columns(
        *either_role,
        *(term * (auctions.place == 0) for term in either_role),
        np.abs(lead),
        squash(3 * (worth - best_rival(worth)) / left),
        phase**2,
        3 * auctions.size / left,
        np.log(auctions.rate + 0.1),
        phase * either_role[1],
    )


def _evidence(auctions: Auctions, bids: Array) -> Array:
    """What these bids add to each seat's sums."""
    able = (auctions.purses > 0)[..., None]
    free = ((bids > 0) & (bids < auctions.ceiling))[..., None]
    log_bid = np.log(np.maximum(bids, 1))[..., None]
    offsets = free * (log_bid - reference_prices(auctions))
    traits = able * columns(
        np.ones(bids.shape),
        bids == 0,
        bids >= auctions.ceiling,
        bids > auctions.sure_price,
        bids / np.maximum(auctions.purses, 1),
        np.log(np.minimum(bids / auctions.market, 5) + 0.2),
    )
    tally = np.concatenate([free, offsets, offsets**2, traits], -1)
    hosting = (auctions.place == 0)[..., None]
    by_role = [tally * ~hosting, tally * hosting]
    row = np.concatenate([free * regressors(auctions), offsets[..., :1]], -1)
    products = (row[..., None] * row[..., None, :]).reshape(*bids.shape, (REGRESSORS + 1) ** 2)
    return np.concatenate([*by_role, *by_role, products], -1)
