"""The value of a sale among three to six players.

No value holds against every rival, since a seat that cannot win may still decide who does. So this
network is learned from played games, and sees each seat's style: votes go further at a table of
low bidders.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array, log_odds, logistic, softmax
from parlour.landslide.expert.auctions import Auctions, price_scale
from parlour.landslide.expert.endgame import SOLVED_CONTESTS
from parlour.landslide.expert.networks import SeatNetwork
from parlour.landslide.expert.standings import Standings, contenders, fixed_inputs, moving_inputs

KNOTS = 7  # the prices that the network values; the rest are interpolated


class CrowdValues(NamedTuple):
    network: SeatNetwork

    @property
    def margins(self) -> Array:
        return np.array([3])

    @property
    def pick_gain(self) -> float:
        return 0.03

    def weighs_picks(self, contests: int) -> bool:
        """Earlier on, the network's errors are larger than what a pick can gain."""
        return contests <= SOLVED_CONTESTS + 1

    def of_sales(
        self, auctions: Auctions, later: Array, styles: Array, seat: Array, prices: Array
    ) -> Array:
        seats, count = auctions.purses.shape
        ceilings, scale = auctions.ceiling[..., None], auctions.market[:, None] / 2
        knots = price_scale(np.arange(KNOTS) / (KNOTS - 1), ceilings, scale)
        standings = Standings(*auctions.sales(knots), auctions.host + 1, auctions.remainder)
        chance = self.win_chances(standings, styles, seat)[seat, np.arange(count)]
        odds = log_odds(chance.reshape(count, seats, KNOTS).swapaxes(0, 1)).ravel()
        paid = np.minimum(prices, ceilings)
        along = np.log1p(paid / scale) / np.log1p(np.maximum(ceilings, 1) / scale) * (KNOTS - 1)
        first_knot = KNOTS * np.arange(seats * count).reshape(seats, count, 1)
        knot = first_knot + np.minimum(along.astype(int), KNOTS - 2)
        low, high = knots.ravel()[knot], knots.ravel()[knot + 1]
        part = (paid - low) / np.maximum(high - low, 1e-9)
        return logistic(odds[knot] + part * (odds[knot + 1] - odds[knot]))

    def win_chances(self, standings: Standings, styles: Array, expert: Array) -> Array:
        """Indexed [seat, game, way]. Exact for a seat that has won, or cannot catch the leader."""
        fixed = table_inputs(standings, styles, expert)[:, :, None]
        scores = self.network(moving_inputs(standings), fixed)[..., 0]
        still_playing = standings.remainder.contests[:, None] > 0  # or else a lot decides, evenly
        return softmax(scores.astype(float) * still_playing, contenders(standings))


def table_inputs(standings: Standings, styles: Array, expert: Array) -> Array:
    """The fixed inputs, with who is playing: each seat's style, and which is the expert's."""
    is_expert = (np.arange(len(styles))[:, None] == expert)[..., None]
    return np.concatenate([fixed_inputs(standings), is_expert, styles], -1, dtype=np.float32)
