"""How a rival's weights should change, worked out from one of its games.

A higher weight changes each bid, and what the expert expects of the later ones. Both have a price
on the network, so one game tells as much as a hundred or more of trial and error.
"""

from math import erf
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from tools.landslide.compiled import compiled
from tools.landslide.duels import Offer, rivals_side
from tools.landslide.flexible import ALL_IN
from tools.landslide.judging import dot
from tools.landslide.quick_bids import Plan, best_bid, worth_at
from tools.landslide.reading import Consensus, Guess, terms
from tools.landslide.rival import Rival, signals, wish

NUDGE = 0.01  # to a bid, as a share of it
STEADIEST = 0.015  # a steadier hand's slopes are rare and steep, so it is taken as this shaky


class Advice(NamedTuple):
    slopes: Array  # [signal]: of the rival's chance, by each weight
    echoes: Array  # [term, signal]: of the expert's reading so far, likewise


@compiled
def note_bid(
    advice: Advice, rival: Rival, offer: Offer, rate: float, guess: Guess, plan: Plan
) -> None:
    wanted, noise = wish(rival.weights, offer, rate), max(rival.noise, STEADIEST)
    if wanted == ALL_IN:
        return
    by_bid = by_guess = 0.0
    for nudge in (-NUDGE, NUDGE):
        misled = Guess(guess.log_bid + nudge, guess.error)
        reply = best_bid(offer, misled, plan.buying, plan.losing)
        by_bid -= _experts_chance(offer, plan, wanted * np.exp(nudge), noise) / (2 * nudge)
        by_guess -= _experts_chance(offer, reply, wanted, noise) / (2 * nudge)
    foreseen = np.dot(terms(offer, rate), advice.echoes)
    advice.slopes[:] += by_bid * signals(offer, rate) + by_guess * foreseen


@compiled
def note_reading(advice: Advice, read: Consensus, offer: Offer, rate: float) -> None:
    """Follows the expert's reading of a free bid, as if its theories were one Kalman filter."""
    now = terms(offer, rate)
    sway = np.dot(read.doubts, now)
    variance = dot(sway, now)
    sway[0] -= read.shake**2
    advice.echoes[:] += np.outer(sway / variance, signals(offer, rate) - np.dot(now, advice.echoes))


@compiled
def _experts_chance(offer: Offer, plan: Plan, wanted: float, noise: float) -> float:
    """With the plan's bid, against a rival whose bid is lognormal up to its ceiling."""
    theirs, own, _ = rivals_side(offer)
    top, beats = min(theirs, own + 1), plan.bid + int(offer.hosts.expert)
    if beats > top:
        return worth_at(plan.buying, plan.bid)
    low, high = np.log((beats + 1e-9) / wanted) / noise, np.log((top + 1e-9) / wanted) / noise
    paid = wanted * (_below(high - noise) - _below(low - noise)) + top * (1 - _below(high))
    wins = _below(low)
    outbid = worth_at(plan.losing, paid / (1 - wins + 1e-9))
    return wins * worth_at(plan.buying, plan.bid) + (1 - wins) * outbid


@compiled
def _below(deviations: float) -> float:
    return (1 + erf(deviations / 2**0.5)) / 2
