"""Training is only as good as the simulator's likeness to the real game."""

import numpy as np
import pytest

from parlour.landslide.expert.analysis import Analysis
from parlour.landslide.expert.bid_history import BidHistory
from parlour.landslide.expert.open_states import HELD, sizes_of
from parlour.landslide.moves import AWARDS, LENGTHS
from parlour.landslide.prices import rivals
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES, REGIONS
from tests.landslide.expert.support import motley_game, positions
from tools.landslide.population import KINDS, Field
from tools.landslide.simulator import Games

STEADY = [name for name in SPARRING if name not in ("random", "decent")]


def opening(real):
    return next(game for game in real if game.phase == "lot")


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("seed", range(10))
def test_the_simulator_follows_a_real_game_move_for_move(seed, length):
    real = motley_game(seed, length)
    games = Games.of([opening(real)])
    for game in {game.turn: game for game in real if game.phase in ("award", "result")}.values():
        assert games.host.tolist() == [game.host]
        if game.award:
            games = games.award(np.array([game.award]))
            continue
        sale = game.elections[-1]
        row = HELD if sale.state == game.held else REGIONS.index(sale.state.region)
        slot = games.sizes[0, row].tolist().index(sale.state.electors)
        games = games.sell(np.array([row]), np.array([slot]), np.array(sale.bids, float)[:, None])
        assert (*games.purses[:, 0], *games.electors[:, 0]) == (*game.purses, *game.electors)
        assert np.array_equal(games.sizes, sizes_of(game.open_states, game.held))
        over, shares = games.results()
        assert over[0] == (game.over or not game.open_states)
    assert shares[real[-1].winner, 0] == 1 / len(real[-1].front_runners)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("names", [STEADY[:5], STEADY[5:], STEADY[-2:]])
def test_simulated_bidders_and_their_history_match_the_real_ones(names, length):
    real = positions([SPARRING[name](1) for name in names], 1, CENSUSES[len(names) % 5], length)
    field, rng = Field.plain(np.array([[KINDS.index(n)] for n in names])), np.random.default_rng(1)
    history, seats = BidHistory.empty(len(names), 1), range(len(names))
    for game in {len(game.elections): game for game in real if game.phase == "bid"}.values():
        auction, sold = Analysis(game.view(0), game.state).auction, len(game.elections)
        assert all(
            map(np.allclose, BidHistory.of(len(names), game.elections, game.open_states), history)
        )
        tops = [
            [[max(rivals(sale.bids, seat)) / sale.state.electors] for seat in seats]
            for sale in game.elections[-3:]
        ]
        bids = np.array(real[-1].elections[sold].bids, float)[:, None]
        recent = np.mean(tops, 0) if tops else np.array(100)
        assert field.bid(auction, sold, recent, rng) == pytest.approx(bids, abs=1)
        history = history.after(auction, bids)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_simulator_draws_awards_and_regions_with_the_real_odds(length):
    first, rng = opening(motley_game(4, length)), np.random.default_rng(1)
    before = Games.of([first]).at(np.zeros(20_000, int))
    games, windfall = before.until_election(rng)
    assert np.mean(games.host == first.host) == pytest.approx(0.5 / (1 - 0.5**6), abs=0.015)
    awards = (games.purses - before.purses)[first.host, games.host == (first.host + 1) % 6]
    assert [np.mean(awards == award) for award in AWARDS] == pytest.approx([1 / 6] * 6, abs=0.03)
    assert windfall.mean(1) == pytest.approx([0] * 6, abs=40)
    odds = [np.mean([state.region == name for state in first.available]) for name in REGIONS]
    assert np.bincount(games.draw_row(rng), minlength=4) / 20_000 == pytest.approx(odds, abs=0.015)
