"""Training is only as good as the simulator's likeness to the real game."""

from itertools import pairwise

import numpy as np
import pytest

from parlour.landslide.bot_games import ask
from parlour.landslide.expert.past import Past
from parlour.landslide.expert.player import Expert
from parlour.landslide.moves import AWARDS
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES, REGIONS, states
from tests.landslide.expert.support import positions
from tools.landslide.lockstep import Match, play_together
from tools.landslide.population import KINDS, Field
from tools.landslide.simulator import Games

STEADY = [name for name in SPARRING if name not in ("random", "decent")]


@pytest.mark.parametrize("seed", range(15))
def test_the_simulator_and_its_bidders_follow_a_real_game_move_for_move(seed):
    rng, seats, census = np.random.default_rng(seed), 2 + seed % 5, CENSUSES[seed // 3]
    names = ["random", *rng.choice(STEADY, seats - 1)][:: 1 if seed % 2 else -1]
    real = positions([SPARRING[name](seed) for name in names], seed, census)
    games = Games(seats, np.array([seed // 3]), np.array([real[1].host]))
    field = Field.plain(np.array([[KINDS.index(name)] for name in names]))
    steady = np.array(names) != "random"
    for game in {game.turn: game for game in real if game.phase in ("award", "result")}.values():
        assert games.host.tolist() == [game.host]
        if game.award:
            games.award(np.array([game.award]))
            continue
        election = game.elections[-1]
        state = np.array([states(census).index(election.state)])
        if steady[game.host]:
            choices = (games.sizes > 0) & (games.regions == REGIONS.index(game.region))
            assert field.choose(games, choices, rng) == state
        auctions, bids = games.offer(state), np.array(election.bids, float)[:, None]
        assert field.bid(games, auctions, rng)[steady] == pytest.approx(bids[steady], abs=1)
        games.sell(state, auctions, bids)
        assert (*games.purses[:, 0], *games.electors[:, 0]) == (*game.purses, *game.electors)
        past = Past(seats, game.elections, game.open_states)
        assert np.allclose(past.habits, games.habits) and np.allclose(past.rate, games.rate)
        finished, shares = games.retire(games.standings(None, None))
        assert len(finished) == (game.over or not game.open_states)
    assert shares[real[-1].winner, 0] == 1 / len(real[-1].front_runners)


def test_the_simulator_draws_awards_and_regions_with_the_real_odds():
    count = 20_000
    games = Games(6, np.full(count, CENSUSES.index(2020)), np.zeros(count, int))
    before = games.purses.copy()
    choices = games.draw(np.random.default_rng(1))
    assert np.mean(games.host == 0) == pytest.approx(0.5 / (1 - 0.5**6), abs=0.015)
    first_award = (games.purses - before)[0, games.host == 1]
    assert [np.mean(first_award == award) for award in AWARDS] == pytest.approx(
        [1 / 6] * 6, abs=0.03
    )
    in_region = [
        sum(other.region == state.region for other in states(2020)) for state in states(2020)
    ]
    assert choices.mean(0) == pytest.approx(np.array(in_region) / 52, abs=0.015)
    assert games.windfall.mean(1) == pytest.approx([0] * 6, abs=40)


@pytest.mark.parametrize("seats", [2, 4])
def test_games_played_in_step_have_the_moves_that_each_bot_would_make(seats):
    def bots(seed):
        return [Expert(seed), SPARRING["decent"](seed), SPARRING["adaptive"](), Expert(9)][:seats]

    matches = [Match(bots(seed), seed, CENSUSES[seed]) for seed in range(3)]
    play_together(matches)
    same = [
        after == before.play(ask(match.bots[turn.seat], before.view(turn.seat)))
        for match in matches
        for before, after in pairwise(match.positions)
        for turn in before.awaited[:1]
    ]
    assert all(match.game.over for match in matches)
    assert np.mean(same) > 0.99  # rounding may settle a tie between two bids the other way
