"""The solver's compiled games must follow the real rules, and reckon as the shipped code does."""

from itertools import pairwise

import numpy as np
import pytest
from msgspec.structs import replace

from parlour.landslide.expert import habits
from parlour.landslide.expert.head_to_head import Positions, win_odds
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.slate import Slate, by_region
from parlour.landslide.expert.study import Study
from parlour.landslide.states import REGIONS
from tests.tools.duel_support import as_duel, offer_of, real_game, turns
from tools.landslide import flexible, reading, rival
from tools.landslide.compiled import after_award, after_sale
from tools.landslide.duels import NO_REGION, offers, over, states_by_region, without
from tools.landslide.judging import host_odds, judge_for
from tools.landslide.simulator import Games


@pytest.mark.parametrize("seed", range(5))
def test_the_solvers_turns_follow_a_real_game(seed):
    for before, after in pairwise(turns(seed, "hoarder")):
        (now, sizes), (real, left) = as_duel(before), as_duel(after)
        assert not over(now)
        if after.award:
            reached = after_award(now, float(after.award))
        else:
            sale = after.elections[-1]
            offer, price = offer_of(sale.state, now, sizes), float(max(sale.bids))
            assert np.array_equal(without(sizes, offer.region, offer.slot), left)
            reached = after_sale(offer.hosts, offer.size, price, sale.winner == sale.host)
        assert reached[:-1] == real[:-1]
    assert over(as_duel(real_game(seed)[-1])[0])


def test_a_host_that_searches_no_region_offers_each_regions_largest_state():
    game = turns(0)[40]
    by_name = [[s.electors for s in game.open_states if s.region == name] for name in REGIONS]
    assert [offer.size for offer in offers(*as_duel(game), NO_REGION)] == list(map(max, by_name))
    assert list(states_by_region(as_duel(game)[1])) == list(map(len, by_name))


def test_the_simulator_and_a_view_give_the_same_slate():
    games, first = Games(2, np.array([0]), np.array([0])), real_game(0)[0]
    rest = [*first.open_states[:3], *first.open_states[4:]]
    assert np.array_equal(games.later(np.array([3])), by_region(rest))


@pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")  # of passing lists in
@pytest.mark.parametrize("seed", range(3))
def test_a_judge_gives_the_networks_odds_for_any_leaning(seed):
    network = brain_for(2).player
    leaning = np.random.default_rng(seed).normal(0, 0.3, habits.DUEL_TERMS).astype(np.float32)
    for game in turns(seed):
        now, sizes = as_duel(game)
        for lead in now.lead, now.lead % 2:  # a close game is where the lumps matter
            one = now._replace(lead=lead)
            many = Positions(*(np.array([part]) for part in one[:-1]), Slate.of(sizes[None]))
            shipped = win_odds(network, leaning[None], many)
            assert host_odds(judge_for(network, leaning), [one]) == pytest.approx(shipped, abs=2e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_rival_is_read_and_bids_as_in_a_real_game(seed):
    weights = np.random.default_rng(seed).normal(0, 0.1, flexible.WEIGHTS).astype(np.float32)
    for game in (game for game in real_game(seed) if game.phase == "bid"):
        auction = Study.of(game.view(1), game.state).auction
        offer, rate = offer_of(game.state, *as_duel(game, game.host)), auction.rate[1, 0]
        assert reading.terms(offer, rate) == pytest.approx(habits.terms(auction)[1, 0], abs=1e-5)
        real = flexible.wish(auction, weights)[1, 0]
        assert rival.wish(weights, offer, rate) == pytest.approx(real, rel=1e-4)


@pytest.mark.parametrize("host", [0, 1])
@pytest.mark.parametrize("purses", [(900, 4_000), (4_000, 900), (900, 900), (0, 900)])
def test_the_rival_has_gone_all_out_at_the_same_bid_as_in_a_real_game(purses, host):
    game = next(game for game in real_game(0) if game.phase == "bid")
    game = replace(game, purses=purses, host=host)
    auction = Study.of(game.view(1), game.state).auction
    offer = offer_of(game.state, *as_duel(game, host))
    assert rival.ceiling(offer) == auction.ceiling[1, 0]
    assert rival.all_out(offer) == auction.all_out[1, 0]
