from itertools import chain, product

import numpy as np
import pytest
from msgspec.structs import replace

from parlour.landslide.coach.hints import walk_away_price
from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.endgame import Duel
from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.head_to_head import Positions, win_odds
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.player import Expert
from parlour.landslide.expert.slate import Slate, by_region
from parlour.landslide.expert.study import Study
from parlour.landslide.game import start
from parlour.landslide.moves import Bid, Setup
from parlour.landslide.states import CENSUSES, states
from tests.landslide.expert.support import STATE, late_auction, positions

pytestmark = pytest.mark.filterwarnings("error")


def slate(*codes):
    return Slate.of(by_region([STATE[code] for code in codes]))


@pytest.mark.parametrize("census", CENSUSES)
def test_a_slate_holds_every_state_of_a_map(census):
    whole = Slate.of(by_region(states(census)))
    assert whole.contests == len(states(census))
    assert whole.electors == sum(state.electors for state in states(census))


def test_a_large_state_counts_for_more_the_likelier_its_region_is_to_be_drawn():
    west, midwest = ["WY", "AK"], ["ND", "SD"]  # of three electors each
    in_a_busy_region = slate("CA", *west, "VT")
    alone_in_its_region = slate("CA", *midwest, "VT")
    assert in_a_busy_region.electors == alone_in_its_region.electors
    assert in_a_busy_region.coming > alone_in_its_region.coming


@pytest.mark.parametrize(
    "codes", [["VT"], ["OR", "IA", "VT", "WY", "ME"], ["CA", "OH", "NH", "DE"]]
)
def test_lumpiness_matches_tossing_a_coin_for_each_state_in_every_way(codes):
    left, sizes = slate(*codes), [STATE[code].electors for code in codes]
    swings = np.array(list(product([-1, 1], repeat=len(sizes)))) @ sizes
    leads = np.arange(-sum(sizes) - 2, sum(sizes) + 3)[:, None]
    tossed = (np.sign(leads + swings).mean(1, keepdims=True) + 1) / 2
    assert left.lumpiness(leads) + logistic(1.65 * leads / left.spread) == pytest.approx(
        tossed, abs=1e-5
    )


@pytest.mark.parametrize(("host", "seat", "buyer"), list(product([0, 1], repeat=3)))
def test_a_sale_is_worth_what_the_position_after_it_on_the_real_rules_is(host, seat, buyer):
    game = late_auction((7_000, 5_000), (210, 215), ["OH", "CA", "VA", "WA", "OR", "VT"], host)
    appraisal = Study.of(game.view(seat), game.state).for_expert(seat, np.array([[0.0, 3_000]]))
    for bidder in host, 1 - host:
        game = game.play(Bid(bidder, 3_000 * (bidder == buyer)))
    turn = 1 - host
    standing = game.purses[turn], game.purses[host], game.electors[turn] - game.electors[host]
    left = Slate.of(by_region(game.open_states))
    after = Positions(*np.array(standing, np.float32)[:, None], np.array([turn == seat]), left)
    chance = logistic(win_odds(brain_for(2).player, np.zeros((1, DUEL_TERMS)), after))[0]
    assert appraisal.worth[buyer, 0, 1] == pytest.approx(
        chance if turn == seat else 1 - chance, abs=1e-5
    )


def test_the_network_is_close_to_the_solved_endgame_that_it_was_never_shown():
    rng, later = np.random.default_rng(1), [STATE[code] for code in ("OR", "IA", "ME")]
    purses = rng.integers(8_000, size=(2, 300)).astype(np.float32)
    lead = rng.integers(-8, 9, 300).astype(np.float32) * 2
    solved = Duel(9_000).chances(purses, np.array([lead, 0 * lead]), later, host=0)[0]
    left = Slate.of(by_region(later).repeat(300, 0))
    network, usual = brain_for(2).player, np.zeros((300, DUEL_TERMS))
    as_each_seat = [
        logistic(win_odds(network, usual, Positions(*purses, lead, np.full(300, expert), left)))
        for expert in (True, False)
    ]
    assert np.abs(np.mean(as_each_seat, 0) - solved).mean() < 0.05


def test_a_host_picks_california_unless_too_poor_to_get_a_price_for_it():
    def pick(purses):
        game = replace(
            start(Setup(2)), purses=purses, phase="choose", host=0, region="West", turn=1
        )
        return Expert(1).choose(game.view(0))

    assert pick((12_000, 10_000)) == STATE["CA"]
    assert pick((2_500, 12_000)) != STATE["CA"]


def test_a_host_weighs_every_size_of_state_and_picks_the_most_promising():
    ranks = []
    for game in chain(*(positions([Expert(1), Expert(2)], seed) for seed in (1, 2, 3))):
        if game.phase == "bid" and game.awaited[0].seat == game.host and game.turn < 80:
            offered = [state for state in game.open_states if state.region == game.state.region]
            chances = {}
            for state in offered:
                study = Study.of(game.view(game.host), state)
                chances[state.electors] = study.for_expert(game.host, study.ladder()).values.max()
            assert chances[game.state.electors] > max(chances.values()) - 0.001
            ranks.append(sorted(chances, reverse=True).index(game.state.electors))
    assert 0 in ranks and max(ranks) > 0


def test_it_bids_all_it_has_for_a_last_state_that_would_elect_a_richer_rival():
    game = late_auction((500, 9_000), (260, 260), ["OH"], host=1)
    assert Expert(1).bid(game.view(0)) == 500


def test_any_state_that_would_elect_a_richer_rival_is_contested_and_worth_the_whole_purse():
    # It may keep votes back: only a slip can save it, and California would elect the rival too.
    game = late_auction((500, 9_000), (200, 260), ["OH", "CA", "VT", "WY", "AK", "DE"], host=1)
    study = Study.of(game.view(0), game.state)
    assert walk_away_price(study, study.for_expert(0, study.ladder()), 0) == 500
    assert Expert(1).bid(game.view(0)) > 0
