"""What a bid gave up against the expert's, on what could be known before the reveal."""

from functools import cached_property

import numpy as np

from parlour.landslide.coach.advice import unbeatable
from parlour.landslide.coach.meter import Boards, meter
from parlour.landslide.expert.analysis import Analysis
from parlour.landslide.expert.arrays import Array, log_odds
from parlour.landslide.expert.best_response import weigh_bids
from parlour.landslide.expert.standings import Standings
from parlour.landslide.prices import on_offer, would_elect
from parlour.landslide.views import View

LEAST_COST = 0.005
LEAST_ERROR = 0.02  # in log odds: the expert's own bids differ by less from one seed to another


class BidCosts:
    """For one seat in one election. Seats may share an analysis, since it is all public."""

    def __init__(self, view: View, analysis: Analysis | None = None) -> None:
        self.view, self.seat = view, view.seat
        self.analysis = analysis or Analysis(view, on_offer(view))
        self.candidates = self.analysis.candidates()

    @cached_property
    def better(self) -> int:
        """The bid that a hint would have given."""
        return self.analysis.best_bid(self.seat, self.analysis.weigh(self.seat, self.candidates))

    def cost(self, bid: int) -> float:
        """In chance on the meter, so that it fits the chart; 0 unless the expert minds it too."""
        bids = np.sort(np.append(self.candidates, bid))[None]
        made, better = np.searchsorted(bids[0], [bid, self.better])
        elects = self.seat in would_elect(self.view, on_offer(self.view))
        if elects and unbeatable(self.view, bid):
            return 0
        on_meter = self._on_meter(bids)
        cost = float(on_meter[better] - on_meter[made])
        if elects and unbeatable(self.view, self.better):
            return max(cost, LEAST_COST)  # to risk a certain win is always a mistake
        if bid <= self.analysis.auction.ceiling[self.seat, 0]:
            odds = log_odds(self.analysis.weigh(self.seat, bids).values[0].clip(1e-12, 1 - 1e-12))
            cost *= bool(odds[better] - odds[made] >= LEAST_ERROR)
        return cost if cost >= LEAST_COST else 0

    def _on_meter(self, bids: Array) -> Array:
        """The reading to expect after each bid."""
        auction, seat = self.analysis.auction, self.seat
        sold = auction.sales(np.minimum(bids, auction.purses[..., None]))
        boards = Boards(Standings(*sold, auction.host + 1, auction.remainder), np.zeros(1))
        sales = meter().chances(boards)[seat].reshape(auction.seats, 1, -1)
        options = weigh_bids(auction, self.analysis.forecast, np.array([seat]), bids, sales)
        sure = bids[0] > auction.ceiling[seat]
        return np.asarray(np.where(sure, sales[seat, 0], options.values[0]))
