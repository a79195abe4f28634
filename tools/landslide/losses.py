"""What training minimises. Each function gives a loss, and its gradient at the outputs."""

import numpy as np

from parlour.landslide.expert.arrays import Array, logistic, softmax
from parlour.landslide.expert.opponent_model import CEILING, GUESSES, ZERO, Features, Forecast

PRECISION = 0.004  # a forecast is asked to place a bid no more closely than this share of it


def chance_loss(odds: Array, target: Array) -> tuple[float, Array]:
    """The squared gap between two chances, on a scale that still tells long shots apart."""
    angle = np.arctan(np.exp(odds.clip(-30, 30) / 2))  # the arcsine of the chance's root
    gap = angle - np.arcsin(np.sqrt(target))
    return float((gap**2).mean()), gap * np.sin(2 * angle) / 2


def winner_loss(outputs: Array, contending: Array, target: Array) -> tuple[float, Array]:
    """Cross-entropy of the win chances."""
    chances = softmax(outputs[..., 0], contending)
    loss = -(target * np.log(chances + 1e-12)).sum(0).mean()
    return float(loss), (chances - target)[..., None]


def bid_loss(
    outputs: Array, guesses: Array, doubts: Array, bids: Array, ceiling: Array
) -> tuple[float, Array]:
    """How surprised the forecast is by each bid, among seats that had votes to bid."""
    weights, centres, widths = Forecast.of(outputs, Features(outputs, outputs, guesses, doubts))
    able, zero, capped = (ceiling > 0)[..., None], bids == 0, (bids >= ceiling) & (bids > 0)
    bids = np.maximum(np.minimum(bids, ceiling), 1)
    low = (np.log((bids - 0.5) * (1 - PRECISION))[..., None] - centres) / widths
    high = (np.log((bids + 0.5) * (1 + PRECISION))[..., None] - centres) / widths
    below, within = logistic(low.clip(-25, 25)), logistic(high.clip(-25, 25))
    within[capped] = 1
    likelihood = np.zeros_like(weights)
    likelihood[..., :GUESSES] = (within - below) * ~zero[..., None]
    likelihood[..., ZERO], likelihood[..., CEILING] = zero, capped
    total = (weights * likelihood).sum(-1, keepdims=True) + 1e-7
    pull = weights[..., :GUESSES] * ~zero[..., None] / total
    at_low, at_high = below * (1 - below), within * (1 - within)
    slopes = [
        weights - weights * likelihood / total,
        (pull * (at_high - at_low) * doubts / widths).clip(-10, 10),
        pull * (at_high * high - at_low * low),
    ]
    return float(-(np.log(total) * able).mean()), np.concatenate(slopes, -1) * able
