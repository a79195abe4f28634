import numpy as np
import pytest
from msgspec.structs import replace

from parlour.landslide.expert.player import Expert
from parlour.landslide.expert.rivals import CONSENSUS, WIDTH, ZERO, gather_clues
from parlour.landslide.expert.study import Study
from parlour.landslide.prices import fair_share, market_price
from parlour.landslide.sparring import Bidder, Decent
from parlour.landslide.views import Election
from tests.landslide.expert.support import STATE, late_auction, positions
from tools.landslide.exploiter import Exploiter


class ByRule(Bidder):
    def __init__(self, rule):
        self.wish = rule


def chances_of_being_close(rule, elections, guess=None, margin=0.05, seats=3):
    """The forecast's weight near seat 0's bid, or near a guess, in each of these elections."""
    found = []
    for game in positions([ByRule(rule), *map(Decent, range(1, seats))]):
        if game.phase == "bid" and game.awaited[0].seat == 0 and len(game.elections) in elections:
            study, bid = Study.of(game.view(1), game.state), ByRule(guess or rule).bid(game.view(0))
            bid = min(bid, study.auction.ceiling[0, 0])
            edges = np.array([[[bid / (1 + margin) - 1, bid * (1 + margin) + 1]]])
            found.append(np.diff(study.forecast.at_most(edges, study.auction.ceiling)[0, 0])[0])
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
@pytest.mark.parametrize(("seats", "weight"), [(2, 0.6), (3, 0.8)])
def test_a_steady_bidder_is_read_within_a_dozen_elections(rule, seats, weight):
    assert np.median(chances_of_being_close(rule, range(12, 24), seats=seats)) > weight


def test_the_forecast_follows_a_bidder_that_changes_its_ways():
    def old(view):
        return 0.2 * market_price(view)

    def rule(view):
        return old(view) if len(view.elections) < 10 else market_price(view)

    new, stale = (chances_of_being_close(rule, range(16, 28), way, 0.3) for way in (rule, old))
    assert np.median(new) > 3 * np.median(stale)


def test_head_to_head_an_orthodox_rival_is_forecast_by_the_theories_just_as_they_stand():
    shares, at = [], (1, 0, CONSENSUS)
    for game in positions([Expert(1), Exploiter(1)]):
        if game.phase == "bid":
            study = Study.of(game.view(0), game.state)
            weights, centres, widths = study.forecast
            clues = gather_clues(study.brain.book, study.auction, study.habits)
            assert centres[at] == clues.guesses[at]
            assert widths[at] == pytest.approx(WIDTH * clues.doubts[at])
            shares.append(weights[at] / weights[1, 0, :ZERO].sum())
    assert np.median(shares) > 0.8


@pytest.mark.parametrize(("share", "trusted"), [(0.9, 0.99), (0.5, 0.75), (0, 0)])
def test_head_to_head_the_expert_trusts_the_theories_more_the_better_they_fit(share, trusted):
    game = late_auction((7_000, 5_000), (100, 110), ["OH", "CA", "VA", "WA", "OR", "VT"], host=0)
    study = Study.of(game.view(0), game.state)
    weights = np.zeros_like(study.forecast.weights)
    weights[..., [CONSENSUS, 0, ZERO]] = 0.8 * share, 0.8 * (1 - share), 0.2
    wary = study.forecast._replace(weights=weights).wary(study.auction).weights[1, 0]
    assert wary[[CONSENSUS, 0, ZERO]] == pytest.approx([0.8 * trusted, 0.8 * (1 - trusted), 0.2])


def test_a_host_that_bids_exactly_its_guests_purse_is_not_expected_to_bid_less():
    past = {"TX": 900, "FL": 1_046, "NY": 1_200, "PA": 800}
    game = late_auction((1_000, 14_000), (0, 117), [c for c in STATE if c not in past], host=1)
    elections = (Election(1, STATE[c], (n, n), 1, (n, 15_000)) for c, n in past.items())
    study = Study.of(replace(game, elections=tuple(elections)).view(0), game.state)
    assert study.forecast.at_most(np.array([[[999]]]), study.auction.ceiling)[1] < 0.03
