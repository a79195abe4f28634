"""The win-chance model for two players.

Whatever one seat gains the other loses, so this network is fitted to the rules' own recursion
instead of to the results of games. Its prices are much the sharper for it. It also sees the rival's
leaning, so it knows which positions that rival will misprice.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, logistic, squash
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.expert.slate import Slate
from parlour.landslide.moves import MEAN_AWARD

DECIDED = 20  # log odds of a game that is over; the network's own stay short of it
NEAR = 6  # the contests that the votes now in hand will be spent on
SWAY = 0.03  # scales the outputs that a leaning multiplies, so that all learn at one pace


class Positions(NamedTuple):
    """Games between turns, as the next host sees them. Arrays are [..., game]."""

    own: Array
    other: Array
    lead: Array
    expert: Array  # whether that seat is the expert's
    slate: Slate

    @property
    def over(self) -> Array:
        return np.asarray((np.abs(self.lead) > self.slate.electors) | (self.slate.electors == 0))

    def after_award(self, votes: Array) -> "Positions":
        return Positions(self.other, self.own + votes, -self.lead, ~self.expert, self.slate)

    def after_sale(self, size: Array, price: Array, host_buys: Array) -> "Positions":
        """The slate must already be without the state. Nobody pays more than they have."""
        spent = np.minimum(price, self.own) * host_buys
        earned = np.minimum(price, self.other) * ~host_buys
        return Positions(
            own=self.other - earned,
            other=self.own - spent + earned,
            lead=size - 2 * size * host_buys - self.lead,
            expert=~self.expert,
            slate=self.slate,
        )


def win_odds(network: DeepNetwork, leaning: Array, positions: Positions) -> Array:
    """The log odds that the next host wins. The leaning [game, way] is of the expert's rival."""
    own, other, lead, expert, slate = positions
    fixed = np.concatenate([slate.inputs, leaning], 1, dtype=np.float32)
    guess = (network(moving_inputs(positions), fixed) * blend(leaning, expert)).sum(-1)
    verdict = np.sign(np.where(lead == 0, own - other, lead))
    return np.where(positions.over, DECIDED * verdict, DECIDED * np.tanh(guess / DECIDED))


def blend(leaning: Array, expert: Array) -> Array:
    """What each output counts for: one for any rival, then one for each way that it may lean."""
    ways = np.where(expert, SWAY, -SWAY)[:, None] * leaning
    return np.concatenate([np.ones((len(ways), 1)), ways], 1, dtype=np.float32)


def worth(
    network: DeepNetwork, leaning: Array, auctions: Auctions, later: Slate, seat: Array, bids: Array
) -> Array:
    """The expert's win chance [buyer, auction, bid], if that buyer pays the bid or its ceiling."""
    each, host = np.arange(len(seat)), auctions.host
    own, other, lead, size, prices = (
        part.astype(np.float32)
        for part in (
            auctions.purses[host, each],
            auctions.purses[1 - host, each],
            auctions.lead[host, each],
            auctions.size,
            np.minimum(bids.T, auctions.ceiling.max(0)),
        )
    )
    hosts, host_buys = Positions(own, other, lead, host == seat, later), np.array([True, False])
    odds = -win_odds(network, leaning, hosts.after_sale(size, prices, host_buys[:, None, None]))
    odds = np.where(host == 0, odds, odds[::-1]) * np.where(host == seat, 1.0, -1.0)
    return np.where(np.abs(odds) == DECIDED, odds > 0, logistic(odds)).swapaxes(1, 2)


def moving_inputs(positions: Positions) -> Array:
    inputs = measures(positions, positions.slate.lumpiness(positions.lead))
    # Unlike `columns`, this fills one unbroken row at a time.
    table = np.empty((len(inputs), *np.broadcast(*positions[:3]).shape), np.float32)
    for row, values in zip(table, inputs, strict=True):
        row[:] = values
    return np.moveaxis(table, 0, -1)


def measures(positions: Positions, lumpiness: Array) -> tuple[Array, ...]:
    """Plain arithmetic only, like the moves of `Positions`: training compiles it for one game."""
    own, other, lead, expert, slate = positions
    left, spread = np.maximum(slate.electors, 1), slate.spread
    cash, richer_by = own + other + 500, own - other
    votes = cash + slate.contests * MEAN_AWARD
    near_votes = cash + np.minimum(slate.contests, NEAR) * MEAN_AWARD
    # The lead once the difference in purses is spent, at today's prices and at the whole game's.
    near_gap = (lead + richer_by * np.minimum(NEAR * slate.coming, left) / near_votes) / spread
    far_gap = (lead + richer_by * left / votes) / spread
    own_need, other_need = np.maximum(left - lead, 1), np.maximum(left + lead, 1)
    return (
        expert * 2.0 - 1,
        lead / left * 3,
        lead / spread,
        lumpiness * 12,
        np.log((other_need + 2) / (own_need + 2)),
        np.minimum(2 * slate.largest / own_need, 1.2),
        np.minimum(2 * slate.largest / other_need, 1.2),
        near_gap,
        squash(near_gap * 2) * 2,
        far_gap,
        own / 10_000,
        other / 10_000,
        np.log(own / 5000 + 0.15),
        np.log(other / 5000 + 0.15),
        np.log(votes / cash) - 1,
        richer_by / cash * 2,
        richer_by / votes * 4,
        # One vote more than the rival is enough for any state, so the chances jump there.
        (richer_by >= 0) - 0.5,
        np.minimum(np.maximum(richer_by, -250), 250) / 500,
        squash(richer_by / 2000),
        np.minimum(np.maximum(richer_by, -5000), 5000) / 4000,
        squash((own - 2 * other) / 2000),
        squash((2 * own - other) / 2000),
    )
