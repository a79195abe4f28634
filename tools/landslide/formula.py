"""The flexible bidder's weights, fitted to the safe prices of a head-to-head game."""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, logistic
from tools.landslide import flexible
from tools.landslide.safe_price import Sale

REMEMBERED = 4  # rounds of prices


class Quotes(NamedTuple):
    """Safe prices, and what a formula needs to know of their auctions."""

    line: Array  # which formula's games each came from
    signals: Array
    price: Array  # log(price / market price)
    stake: Array
    undecided: Array  # electors
    keen: Array  # whether both would pay more if they could


def quoted(auctions: Auctions, seat: Array, safe: Sale, line: Array) -> Quotes:
    chance = logistic(safe.bought)
    return Quotes(
        line,
        signals=flexible.signals(auctions)[seat, np.arange(len(seat))],
        price=np.log((safe.price + 1) / auctions.market).clip(-3, 3),
        stake=np.sqrt(chance * (1 - chance)) * auctions.size * (safe.price > 0),
        undecided=auctions.remainder.spread + auctions.size,
        keen=safe.keenness > 0.02,
    )


class Formula:
    """`underbid_cost` is what a bid too low is thought to cost, where one too high costs 1.

    A bid too high is always punished, and one too low only if it is foreseen. With a
    `lateness` of 0 each price matters as its state's size does, and with 1 as its share of what is
    left, so that the last contests count as much as the first.
    """

    def __init__(self, underbid_cost: float, lateness: float) -> None:
        self.underbid_cost, self.lateness = underbid_cost, lateness
        self.weights = np.zeros(flexible.WEIGHTS)
        self.seen: deque[list[Array]] = deque(maxlen=REMEMBERED)

    def refit(self, quotes: list[Quotes], line: int) -> None:
        """Least absolute error, by reweighting. Where both are keen, a higher wish is no error."""
        lines, *parts = map(np.concatenate, zip(*quotes, strict=True))
        if line not in lines:
            return
        self.seen.append([part[lines == line] for part in parts])
        signals, price, stake, undecided, keen = map(np.concatenate, zip(*self.seen, strict=True))
        stake /= undecided**self.lateness
        for _ in range(2):
            error = signals @ self.weights[:-2] - price
            weight = stake * np.where(error < 0, self.underbid_cost, 1) / np.abs(error).clip(0.01)
            aim = price + keen * error.clip(0)
            weighted, ridge = signals.T * weight, 1e-5 * weight.sum() + 1e-9
            self.weights[:-2] = np.linalg.solve(
                weighted @ signals + ridge * np.eye(signals.shape[1]), weighted @ aim
            )
