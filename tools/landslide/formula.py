"""The flexible bidder's weights, fitted to the safe prices of a head-to-head game."""

from collections import deque

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, logistic
from tools.landslide import flexible
from tools.landslide.safe_price import Sale

REMEMBERED = 500  # batches of prices: those of about four rounds


class Formula:
    """`underbid_cost` is what a bid too low is thought to cost, where one too high costs 1.

    A bid too high is always punished, and one too low only if it is foreseen. With a
    `lateness` of 0 each price matters as its state's size does, and with 1 as its share of what is
    left, so that the last contests count as much as the first.
    """

    def __init__(self, underbid_cost: float, lateness: float) -> None:
        self.underbid_cost, self.lateness = underbid_cost, lateness
        self.weights = np.zeros(flexible.WEIGHTS)
        self.seen: deque[tuple[Array, ...]] = deque(maxlen=REMEMBERED)

    def note(self, auctions: Auctions, seat: Array, safe: Sale) -> None:
        chance = logistic(safe.bought)
        undecided = (auctions.remainder.spread + auctions.size) ** self.lateness
        stake = np.sqrt(chance * (1 - chance)) * auctions.size / undecided
        signals = flexible.signals(auctions)[seat, np.arange(len(seat))]
        price = np.log((safe.price + 1) / auctions.market).clip(-3, 3)
        self.seen.append((signals, price, stake * (safe.price > 0), safe.keenness > 0.02))

    def refit(self) -> None:
        """Least absolute error, by reweighting. Where both are keen, a higher wish is no error."""
        if not self.seen:
            return
        signals, price, stake, keen = map(np.concatenate, zip(*self.seen, strict=True))
        for _ in range(2):
            error = signals @ self.weights[:-2] - price
            weight = stake * np.where(error < 0, self.underbid_cost, 1) / np.abs(error).clip(0.01)
            aim = price + keen * error.clip(0)
            weighted, ridge = signals.T * weight, 1e-5 * weight.sum() + 1e-9
            self.weights[:-2] = np.linalg.solve(
                weighted @ signals + ridge * np.eye(signals.shape[1]), weighted @ aim
            )
