"""The head-to-head solver must value the real game, and its measure of luck must be fair."""

from itertools import pairwise

import numpy as np
import pytest

from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.head_to_head import Positions, sale_odds
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.slate import Slate, by_region
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES, REGIONS
from tests.landslide.expert.support import positions
from tools.landslide import exploit, flexible
from tools.landslide.duels import Duels
from tools.landslide.exploiter import tuned_weights
from tools.landslide.formula import Formula, quoted
from tools.landslide.luck import experts_luck
from tools.landslide.safe_price import Sale, safe_sale
from tools.landslide.simulator import Games


def as_duels(games):
    """Real games whose turns have ended, as the next host sees each. Seat 0 is the expert."""
    standings = [
        (
            game.purses[1 - game.host],
            game.purses[game.host] + game.award,
            game.electors[1 - game.host] - game.electors[game.host],
        )
        for game in games
    ]
    sizes = np.concatenate([by_region(game.open_states) for game in games])
    expert = np.array([game.host == 1 for game in games])
    now = Positions(*np.array(standings, np.float32).T, expert, Slate.of(sizes))
    return Duels(np.arange(len(games)), sizes, now)


def turns(seed, rival="decent"):
    real = positions([SPARRING["decent"](seed), SPARRING[rival](seed + 1)], seed, CENSUSES[seed])
    return list({game.turn: game for game in real if game.phase in ("award", "result")}.values())


@pytest.mark.parametrize("seed", range(5))
def test_the_solvers_turns_follow_a_real_game(seed):
    for before, after in pairwise(turns(seed, "hoarder")):
        duels, real = as_duels([before]), as_duels([after])
        if after.award:
            reached = duels.positions.after_award(after.award)
        else:
            sale, picks = after.elections[-1], duels.picks(choosy=np.array([True]))
            there = picks.index[1] == REGIONS.index(sale.state.region)
            pick = np.flatnonzero(there & (picks.size == sale.state.electors))
            assert np.array_equal(picks.rest[pick], real.sizes)
            host_buys = np.array([sale.winner == sale.host])
            reached = picks.hosts.at(pick).after_sale(picks.size[pick], max(sale.bids), host_buys)
        assert np.array_equal(reached[:-1], real.positions[:-1])


def test_a_region_is_drawn_in_proportion_to_its_open_states():
    game = turns(0)[40]
    shares = [np.mean([state.region == name for state in game.open_states]) for name in REGIONS]
    assert as_duels([game]).region_odds[0] == pytest.approx(shares)


def test_the_simulator_and_a_view_give_the_same_slate():
    games, first = (
        Games(2, np.array([0]), np.array([0])),
        positions([SPARRING["fair"]()] * 2, 1, 1980)[0],
    )
    assert np.array_equal(
        games.later(np.array([3])), by_region([*first.open_states[:3], *first.open_states[4:]])
    )


def test_the_safe_price_is_as_good_as_any_bid_against_the_worst_reply():
    picks = as_duels(turns(1)[:30]).picks(choosy=np.zeros(30, bool))
    network, hosts = brain_for(2).player, picks.hosts
    prices = np.linspace(0, np.minimum(hosts.own, hosts.other), 200, dtype=np.float32)
    bought, sold = sale_odds(network, hosts, picks.size, prices)
    assured = np.minimum(bought, sold)
    assured[-1] = np.where(hosts.own >= hosts.other, bought[-1], assured[-1])
    safe = safe_sale(network, hosts, picks.size).odds(host_buys=hosts.own >= hosts.other)
    assert np.abs(logistic(safe) - logistic(assured.max(0))).mean() < 0.003


def test_a_formula_fitted_to_another_formulas_prices_bids_as_it_does():
    picks = as_duels(turns(2)[:50]).picks(choosy=np.ones(50, bool))
    auctions, seat = picks.auctions, picks.hosts.expert * 1
    each = seat, np.arange(len(seat))
    model = np.append(np.random.default_rng(1).normal(0, 0.1, flexible.WEIGHTS - 2), [-9, -9])
    prices, formula = flexible.wish(auctions, model)[each], Formula(0.5, 1)
    formula.refit([quoted(auctions, seat, Sale(prices, 0 * prices, 0 * prices), 0 * seat)], line=0)
    fitted = flexible.wish(auctions, np.append(formula.weights[:-2], [-9, -9]))[each]
    assert np.median(np.abs(fitted / prices - 1)) < 0.01


def test_luck_averages_nothing_and_explains_most_of_who_won():
    games = 120
    played = exploit.challenge(brain_for(2), 2, np.tile(tuned_weights(2), (games, 1)), 0, seed=1)
    luck = experts_luck(brain_for(2).player, played)
    assert abs(luck.mean()) < 3 * luck.std() / games**0.5
    assert (played.wins[0] - luck).std() < played.wins[0].std() / 2
