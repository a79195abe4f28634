import numpy as np
import pytest

from parlour.landslide.expert.analysis import Analysis
from parlour.landslide.prices import fair_share, market_price
from parlour.landslide.sparring import Bidder, Decent
from tests.landslide.expert.support import positions


class ByRule(Bidder):
    def __init__(self, rule):
        self.wish = rule


def chances_of_being_close(rule, elections, guess=None, margin=0.05):
    """The forecast's weight near seat 0's bid, or near a guess, in each of these elections."""
    found = []
    for game in positions([ByRule(rule), Decent(1), Decent(2)]):
        if game.phase == "bid" and game.awaited[0].seat == 0 and len(game.elections) in elections:
            analysis, bid = (
                Analysis(game.view(1), game.state),
                ByRule(guess or rule).bid(game.view(0)),
            )
            bid = min(bid, analysis.auction.ceiling[0, 0])
            edges = np.array([[[bid / (1 + margin) - 1, bid * (1 + margin) + 1]]])
            found.append(
                np.diff(analysis.forecast.at_most(edges, analysis.auction.ceiling)[0, 0])[0]
            )
    return found


@pytest.mark.parametrize(
    "rule",
    [
        lambda view: view.purses[view.seat] / 7,
        lambda view: 1.2 * fair_share(view),
        lambda view: 0.6 * market_price(view),
        lambda view: 180 * view.state.electors,
        lambda view: market_price(view) * (view.seat != view.host),
    ],
)
def test_a_steady_bidder_is_read_within_a_dozen_elections(rule):
    assert np.median(chances_of_being_close(rule, range(12, 24))) > 0.8


def test_the_forecast_follows_a_bidder_that_changes_its_ways():
    def old(view):
        return 0.2 * market_price(view)

    def rule(view):
        return old(view) if len(view.elections) < 10 else market_price(view)

    new, stale = (chances_of_being_close(rule, range(16, 28), way, 0.3) for way in (rule, old))
    assert np.median(new) > 3 * np.median(stale)
