"""The flexible bidder's weights, fitted to the safe prices of a head-to-head game."""

from collections import deque

import numpy as np

from parlour.landslide.expert.auctions import Array
from tools.landslide import flexible

REMEMBERED = 10  # rounds of prices


class Formula:
    """`underbid_cost` is what a bid too low is thought to cost, where one too high costs 1.

    A bid too high is always punished, and one too low only if it is foreseen. With a
    `lateness` of 0 each price matters as its state's size does, and with 1 as its share of what is
    left, so that the last contests count as much as the first.
    """

    def __init__(self, underbid_cost: float, lateness: float) -> None:
        self.underbid_cost, self.lateness = underbid_cost, lateness
        self.weights = np.zeros(flexible.WEIGHTS)
        self.seen: deque[Array] = deque(maxlen=REMEMBERED)

    def refit(self, fresh: Array) -> None:
        """Least absolute error, by reweighting. Where both are keen, a higher wish is no error."""
        self.seen.append(fresh)
        quotes = np.concatenate(self.seen)
        signals, price = quotes["signals"].astype(float), quotes["price"]
        stake = quotes["stake"] / quotes["undecided"] ** self.lateness
        for _ in range(2):
            error = signals @ self.weights[:-2] - price
            weight = stake * np.where(error < 0, self.underbid_cost, 1) / np.abs(error).clip(0.01)
            aim = price + quotes["keen"] * error.clip(0)
            weighted, ridge = signals.T * weight, 1e-5 * weight.sum() + 1e-9
            self.weights[:-2] = np.linalg.solve(
                weighted @ signals + ridge * np.eye(signals.shape[1]), weighted @ aim
            )
