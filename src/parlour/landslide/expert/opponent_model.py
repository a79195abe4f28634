"""The forecast of each seat's next bid, from the bids that it has revealed.

It is a mixture density network. The mixture has a bid of 0, a bid at the seat's ceiling, and a
log-logistic bell round each of several guesses, which the network weighs, shifts and widens. The
guesses come from the reference prices, and from two ridge regressions on the seat's own bids.
"""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.arrays import Array, columns, logistic, squash
from parlour.landslide.expert.auctions import Auctions
from parlour.landslide.expert.bid_history import (
    REFERENCES,
    REGRESSORS,
    BidHistory,
    Tally,
    reference_prices,
    regressors,
)
from parlour.landslide.expert.networks import SeatNetwork

RIDGES = np.array([0.002, 0.1])  # one regression suits a steady hand, the other a shaky one
GUESSES = REFERENCES + len(RIDGES) + 2  # the last two take no notice of the past
ZERO, CEILING = GUESSES, GUESSES + 1  # among a forecast's weights
ALL_IN = 0.9  # the least chance to allow that a rival goes all in for a state that would elect it
OUTPUTS = 3 * GUESSES + 2


class Features(NamedTuple):
    """Indexed [seat, auction, ...]."""

    record: Array  # the network's inputs from the past
    situation: Array  # and from the auction at hand
    guesses: Array  # logarithms of bids
    doubts: Array  # how far off each guess may be


class Forecast(NamedTuple):
    weights: Array
    centres: Array
    widths: Array

    @classmethod
    def of(cls, outputs: Array, features: Features) -> Self:
        scores = outputs[..., : GUESSES + 2]
        shifts, stretches = outputs[..., GUESSES + 2 : -GUESSES], outputs[..., -GUESSES:]
        odds = np.exp(scores - scores.max(-1, keepdims=True)) + 1e-9
        return cls(
            weights=odds / odds.sum(-1, keepdims=True),
            centres=features.guesses + shifts * features.doubts,
            widths=features.doubts * np.exp(stretches.clip(-5, 4)) / 2,
        )

    def at(self, which: Array | slice) -> Self:
        return type(self)(*(part[:, which] for part in self))

    def wary(self, auctions: Auctions) -> Self:
        """A rival may bid low all game, and still go all in for the winning state."""
        all_in = np.float32(ALL_IN) * auctions.would_elect
        weights = self.weights * (1 - all_in[..., None])
        weights[..., CEILING] += all_in
        return self._replace(weights=weights)

    def at_most(self, bids: Array, ceiling: Array) -> Array:
        """The chance that each seat bids no more than these [seat, auction, bid]."""
        logs = np.log(np.maximum(bids, 0) + 0.5, dtype=np.float32)[:, :, None]
        bells = logistic((logs - self.centres[..., None]) / self.widths[..., None])
        chance = (self.weights[:, :, None, :GUESSES] @ bells)[:, :, 0] + self.weights[..., [ZERO]]
        short_of_sure = chance.astype(float) * (1 - 1e-5)  # only the ceiling is certain
        return np.where(bids >= ceiling[..., None], 1, short_of_sure * (bids >= 0))

    def just_over(self, margins: Array) -> Array:
        """[auction, bid]: bids that would beat each seat's likeliest guess, by so many widths."""
        likeliest = self.weights[..., :GUESSES].argmax(-1)[..., None]
        centre = np.take_along_axis(self.centres, likeliest, -1)
        width = np.take_along_axis(self.widths, likeliest, -1)
        bids = np.ceil(np.exp(np.minimum(centre + width * margins, 15), dtype=float))
        return np.concatenate(bids, 1)


class OpponentModel(NamedTuple):
    network: SeatNetwork
    prior: Array  # the regression of the expert's own bids: a first guess at any strong bidder's

    def forecast(self, auctions: Auctions, history: BidHistory) -> Forecast:
        return self.predict(features_of(self.prior, auctions, history))

    def predict(self, features: Features) -> Forecast:
        return Forecast.of(self.network(features.record, features.situation), features)


def features_of(prior: Array, auctions: Auctions, history: BidHistory) -> Features:
    references = reference_prices(auctions)
    market = references[..., :1]
    hosting = (auctions.place == 0)[..., None, None]
    sums = history.tallies
    as_guest, as_host = sums[:, :, :, 0], sums[:, :, :, 1]
    both = as_guest + as_host
    # Until a seat has bid in this role, its bids in the other are the best guide.
    in_role = np.where(hosting, as_host, as_guest) + 1e-7 * both
    recent, lasting, overall = (
        Tally(in_role[:, :, 0]),
        Tally(in_role[:, :, 1]),
        Tally(both[:, :, 1]),
    )
    now = regressors(auctions)
    by_prior = market + (now @ prior)[..., None]
    departures, errors = _regressions(history.moments, prior, now)
    offsets, scatter = recent.offsets, lasting.scatter
    guesses = np.concatenate([references + offsets, by_prior + departures, by_prior, market], -1)
    doubts = np.concatenate([scatter, errors, 0 * market + [0.2, 1]], -1)
    ceiling = np.log(auctions.ceiling + 1)[..., None]
    record = [
        (guesses - market).clip(-4, 4),
        squash(guesses - ceiling),
        np.log(doubts) / 2,
        np.log(overall.scatter) / 2,
        squash((lasting.offsets - offsets) / scatter),
        lasting.offsets.clip(-3, 3) / 2,
        np.log(lasting.free_bids + 0.3),
        recent.traits,
        lasting.traits,
        Tally(both[:, :, 0]).traits,
    ]
    left = auctions.open_electors
    situation = columns(
        np.ones(auctions.purses.shape),
        auctions.place == 0,
        auctions.place / auctions.seats,
        np.array(auctions.seats / 2 - 2),
        np.maximum(auctions.lead / left, -1.2) * 2,
        squash(auctions.lead / (auctions.remainder.spread + auctions.size)),
        auctions.would_elect,
        auctions.electors.max(0) - auctions.electors > left - 2 * auctions.size,  # it must win
        auctions.remainder.contests / 26 - 1,
        auctions.size / left * 2,
        np.log(auctions.size / 10),
        squash(3 * np.log(auctions.size * (auctions.remainder.contests + 1) / left)),
        left / 270 - 1,
        auctions.rate.clip(0, 3),
        *np.moveaxis((references[..., 1:] - market).clip(-4, 4) / 2, -1, 0),
        auctions.remainder.held / left * 2,
        dtype=np.float32,
    )
    return Features(
        np.concatenate(record, -1, dtype=np.float32),
        situation,
        guesses.astype(np.float32),
        doubts.astype(np.float32),
    )


def _regressions(sums: Array, prior: Array, now: Array) -> tuple[Array, Array]:
    """For each ridge, how far this bid will depart from the prior, and the standard error."""
    products, with_bid, bids = sums[..., :-1, :-1], sums[..., :-1, -1], sums[..., :1, 0]
    with_departure = with_bid - products @ prior
    squares = sums[..., -1, -1] - (with_bid + with_departure) @ prior
    ridged = products[:, :, None] + RIDGES[:, None, None] * np.eye(REGRESSORS)
    solved = np.linalg.solve(ridged, columns(with_departure, now)[:, :, None])
    departure, leverage = np.moveaxis((now[:, :, None, None] @ solved)[..., 0, :], -1, 0)
    explained = (solved[..., 0] * with_departure[:, :, None]).sum(-1)
    noise = (np.abs(squares[..., None] - explained) + RIDGES / 400) / (bids + 0.5)
    return departure.clip(-5, 5), np.sqrt(noise * (1 + leverage)).clip(0.004, 2)
