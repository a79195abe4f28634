"""Reading a rival in one game: the expert's theories, each kept up as a Kalman filter."""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import DuelBook
from parlour.landslide.expert.reading import RECALL, SHAKES, first_odds
from tools.landslide.compiled import compiled, familiarity, term_values
from tools.landslide.duels import Offer, by_role, market, rivals_facts
from tools.landslide.flexible import ALL_IN
from tools.landslide.judging import dot


class Reader(NamedTuple):
    """Indexed [theory, ...]."""

    weights: Array
    doubts: Array  # their covariance
    drifts: Array
    shakes: Array
    first_odds: Array
    record: Array
    odds: Array

    @classmethod
    def of(cls, book: DuelBook) -> Self:
        odds = first_odds(book)
        pages = (np.repeat(part, len(SHAKES), 0) for part in (book.doubts, book.drifts))
        weights, shakes = np.tile(book.weights, (len(odds), 1)), np.tile(SHAKES, len(book.odds))
        parts = weights, *pages, shakes, odds, 0 * odds, odds
        return cls(*(part.astype(np.float32) for part in parts))


class Guess(NamedTuple):
    log_bid: float
    error: float


class Consensus(NamedTuple):
    """All the theories as one, for quick guesses."""

    weights: Array
    doubts: Array  # their covariance, with the shake as a doubt of the constant term
    shake: float


@compiled
def guess_bid(read: Consensus, offer: Offer, rate: float) -> Guess:
    """The twin of the first of `reading.guesses`."""
    now = terms(offer, rate)
    mean, error = dot(read.weights, now), np.sqrt(abs(dot(np.dot(read.doubts, now), now)))
    if abs(offer.hosts.lead) + offer.size > offer.hosts.slate.electors:  # it could end the game
        return Guess(np.log(ALL_IN), error)
    return Guess(mean + np.log(market(offer)), error)


@compiled
def learn(reader: Reader, now: Array, bid: float) -> None:
    """The bid is given as log(bid / market price)."""
    record, odds = reader.record, reader.odds
    for theory, sway in enumerate(_sways(reader, now)):
        weights, doubt, drift = reader.weights[theory], reader.doubts[theory], reader.drifts[theory]
        miss = bid - dot(weights, now)
        variance = abs(dot(sway, now)) + reader.shakes[theory] ** 2
        record[theory] = RECALL * record[theory] - (miss**2 / variance + np.log(variance)) / 2
        for term in range(len(now)):
            gain = np.float32(sway[term] / variance)
            weights[term] += gain * miss
            for other in range(len(now)):
                doubt[term, other] += drift[term, other] - gain * sway[other]
    # Odds that fade to nearly nothing would slow the processor.
    odds[:] = reader.first_odds * np.exp(np.maximum(record - record.max(), -25))
    odds /= odds.sum()


@compiled
def consensus(reader: Reader) -> Consensus:
    weights = np.dot(reader.odds, reader.weights)
    apart = reader.weights - weights
    doubts = np.dot(apart.T * reader.odds, apart)
    doubts += np.dot(reader.odds, reader.doubts.reshape(len(apart), -1)).reshape(doubts.shape)
    shake = np.sqrt(dot(reader.odds, reader.shakes**2))
    doubts[0, 0] += shake**2
    return Consensus(weights, doubts, shake)


@compiled
def leaning_of(weights: Array, usual: Array, lens: Array) -> Array:
    leaning = np.dot(weights - usual, lens)
    return leaning * np.float32(familiarity(dot(leaning, leaning)))


@compiled
def terms(offer: Offer, rate: float) -> Array:
    return by_role(term_values(rivals_facts(offer, rate)), offer)


@compiled
def _sways(reader: Reader, now: Array) -> Array:
    """[theory, term]: the covariance of each weight with this bid."""
    return np.dot(reader.doubts.reshape(-1, len(now)), now).reshape(-1, len(now))
