"""Reading a rival in one game: the expert's regression, kept as a Kalman filter."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, squash
from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.moves import AWARDS
from tools.landslide.compiled import clip, compiled, familiarity
from tools.landslide.duels import Offer, contests, market, rivals_side
from tools.landslide.flexible import ALL_IN
from tools.landslide.judging import dot

MISFIT = 0.005  # of a bid, since no rival goes by just the terms of the regression
CUSHION = min(AWARDS)


class Reader(NamedTuple):
    """Unlike the expert, it is told the rival's noise, and forgets nothing."""

    weights: Array
    doubt: Array  # their covariance
    noise: float


class Guess(NamedTuple):
    log_bid: float
    error: float


@compiled
def guess_bid(reader: Reader, offer: Offer, rate: float) -> Guess:
    now = terms(offer, rate)
    error = np.sqrt(_variance(reader, now, _sway(reader, now)))
    if rivals_side(offer)[2] + offer.size > offer.hosts.slate.electors:  # it would be elected
        return Guess(np.log(ALL_IN), error)
    return Guess(dot(reader.weights, now) + np.log(market(offer)), error)


@compiled
def learn(reader: Reader, now: Array, bid: float) -> None:
    """The bid is given as log(bid / market price)."""
    sway, surprise = _sway(reader, now), bid - dot(reader.weights, now)
    variance = _variance(reader, now, sway)
    for term in range(len(now)):
        gain = np.float32(sway[term] / variance)
        reader.weights[term] += gain * surprise
        for other in range(len(now)):
            reader.doubt[term, other] -= gain * sway[other]


@compiled
def leaning_of(weights: Array, usual: Array, lens: Array) -> Array:
    leaning = np.dot(weights - usual, lens)
    return leaning * np.float32(familiarity(dot(leaning, leaning)))


@compiled
def terms(offer: Offer, rate: float) -> Array:
    """The twin of `habits.terms`, for the rival's seat."""
    (purse, experts, lead), size, later = rivals_side(offer), offer.size, offer.hosts.slate
    left, cash = later.electors + size, purse + experts + CUSHION
    votes, phase = market(offer) * left / size, left / 270 - 1
    ahead, share = clip(2 * lead / left, -2.0, 2.0), np.log((purse + CUSHION) * 2 / cash)
    plain = (
        1.0,
        share,
        np.log((experts + 1 + CUSHION) * 2 / cash),
        np.log(3 * cash / votes),
        ahead,
        phase,
        np.log(size * (contests(later) + 1) / left),
        abs(ahead),
        squash(3 * (lead / left + (purse - experts) / votes)),
        phase**2,
        3 * size / left,
        np.log(rate + 0.1),
        phase * share,
        phase * ahead,
        400 / (400 + purse),
        400 / (401 + experts),
    )
    row = np.empty(DUEL_TERMS, np.float32)
    for column, value in enumerate(plain):
        row[column], row[len(plain) + column] = value, value * (not offer.hosts.expert)
    return row


@compiled
def _sway(reader: Reader, now: Array) -> Array:
    return np.dot(reader.doubt, now)


@compiled
def _variance(reader: Reader, now: Array, sway: Array) -> float:
    return abs(dot(sway, now)) + reader.noise**2 + MISFIT**2
