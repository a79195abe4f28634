"""The head-to-head expert's bid from four valuations, for a rival that it reads well.

Only prices near the expected bid matter then, and there a sale's worth is nearly a straight line.
"""

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, logistic
from parlour.landslide.expert.bidding import Appraisal, appraise
from parlour.landslide.expert.head_to_head import Positions, sale_odds
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.expert.rivals import Forecast

WIDTH = 0.57  # of the logistic bell that is most like a normal one
SURPRISE, SURPRISE_WIDTH = 0.02, 0.08  # the share and width of a second bell
NEAR = np.array([-6, -3, -1.5, -0.5, 0.3, 1, 1.6, 2.2, 3, 4, 6])  # bids to try, in widths
FAR = np.array([-0.5, -0.15, 0.1])  # and as logarithms


def quick_appraisal(
    network: DeepNetwork, hosts: Positions, auctions: Auctions, expected: Array, error: Array
) -> Appraisal:
    """The host has the first seat. `expected` is the logarithm of the rival's bid."""
    top, width = auctions.ceiling.max(0), WIDTH * error
    centre = np.minimum(np.exp(expected), top)
    high = np.minimum(centre * np.exp(2 * width) + 1, top)
    low = np.maximum(centre * np.exp(-2 * width) - 1, 0)
    odds = sale_odds(network, hosts, auctions.size, np.array([low, high], np.float32))
    at_low, at_high = logistic(np.where(hosts.expert, odds, -odds).astype(float)).swapaxes(0, 1)
    slope = (at_high - at_low) / np.maximum(high - low, 1)  # [buyer, auction]
    slope = np.abs(slope) * np.where(hosts.expert, [[-1], [1]], [[1], [-1]])  # paying never helps
    safe = low + (at_low[0] - at_low[1]) / (slope[1] - slope[0] + 1e-15)

    offsets = np.concatenate([width[:, None] * NEAR, np.tile(FAR, (len(top), 1))], 1)
    rungs = centre[:, None] * np.exp(offsets)
    highest = np.minimum(rungs.max(1) + 2, top).round()
    edges = np.array([0 * top, safe, highest - 1, highest]).T
    bids = np.sort(np.concatenate([rungs, edges], 1).clip(0, highest[:, None]).round())
    worth = (at_low[..., None] + slope[..., None] * (bids - low[:, None])).clip(0, 1)
    forecast = Forecast(
        weights=np.broadcast_to(np.float32([1 - SURPRISE, SURPRISE, 0, 0]), (2, len(top), 4)),
        centres=np.float32([expected, expected]).T[None],
        widths=np.float32([width, width + SURPRISE_WIDTH]).T[None],
    )
    return appraise(auctions, forecast, 1 - hosts.expert, bids, worth)
