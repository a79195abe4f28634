from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from parlour import landslide
from parlour.landslide.expert.networks import WEIGHTS
from parlour.landslide.expert.player import Expert
from parlour.landslide.moves import Bid
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES
from tests.landslide.expert.support import STATE, game_between, late_auction

pytestmark = pytest.mark.filterwarnings("error")  # numpy's warnings would reach the player


@pytest.mark.parametrize("length", ["full", "quick"])
@pytest.mark.parametrize(("seats", "census"), list(zip(range(2, 7), CENSUSES, strict=True)))
def test_it_plays_legally_to_the_end_at_every_table_and_on_every_map(seats, census, length):
    others = [SPARRING[name](1) for name in ("random", "all-in", "hoarder", "sniper", "adaptive")]
    assert landslide.play([Expert(1), *others[: seats - 1]], seats, census, length).over


@pytest.mark.parametrize("name", SPARRING)
def test_it_beats_each_sparring_bidder_head_to_head(name):
    games = (landslide.play([Expert(seed), SPARRING[name](seed)], seed) for seed in range(3))
    assert sum(game.winner == 0 for game in games) >= 2


def test_a_fresh_expert_on_any_thread_bids_as_one_that_played_all_game():
    games = game_between("expert", "normal", "hard")
    asked = [game for game in games if game.phase == "bid" and game.awaited[0].seat == 0]
    with ThreadPoolExecutor(4) as pool:
        again = list(pool.map(lambda game: Expert(0).bid(game.view(0)), reversed(asked)))
    assert again[::-1] == [games[-1].elections[len(game.elections)].bids[0] for game in asked]


def test_the_seed_keeps_its_bids_from_being_known_to_the_vote():
    views = [game.view(0) for game in game_between("hard", "normal") if game.phase == "bid"]
    assert any(Expert(1).bid(view) != Expert(2).bid(view) for view in views[:20])


@pytest.mark.parametrize("host", [0, 1])
def test_it_takes_no_chances_on_a_state_that_wins_the_game(host):
    game = late_auction((9_000, 8_999, 20), (200, 198, 100), ["CA", "VT", "WY", "AK", "DE"], host)
    for move in Bid(0, Expert(1).bid(game.view(0))), Bid(1, 8_999), Bid(2, 20):
        game = game.play(move)
    assert game.winner == 0


def test_it_blocks_a_state_that_would_elect_its_rival():
    game = late_auction((9_000, 4_000), (240, 262), ["OH", "VA", "WA", "VT", "WY"], host=1)
    assert Expert(1).bid(game.view(0)) == 4_001


def test_a_host_does_not_offer_a_state_that_a_richer_rival_would_be_elected_by():
    codes = ["OH", "ND", "VA", "WA", "OR", "VT", "WY"]
    game = late_auction((4_000, 9_000, 500), (215, 245, 23), codes)
    assert Expert(1).choose(replace(game, phase="choose", state=None).view(0)) == STATE["ND"]


def test_it_keeps_the_larger_purse_when_the_last_state_would_level_the_electors():
    game = late_auction((9_000, 2_000), (269, 272), ["VT"], host=1)
    assert 2_000 < Expert(1).bid(game.view(0)) < 3_500


def test_a_seat_that_cannot_win_plays_no_kingmaker():
    game = late_auction((50_000, 900, 800), (20, 240, 238), ["OH", "VA", "WA", "VT"])
    assert Expert(1).bid(game.view(0)) == 0


@given(st.data())
def test_its_bid_is_within_its_purse_however_odd_the_position(data):
    seats = data.draw(st.integers(2, 6))
    purse = st.sampled_from([0, 1, 2, 250, 10_000, 400_000]) | st.integers(0, 30_000)
    purses = data.draw(st.tuples(*[purse] * seats))
    electors = data.draw(st.tuples(*[st.integers(80, 83)] * seats))
    codes = data.draw(st.lists(st.sampled_from(list(STATE)), min_size=1, max_size=5, unique=True))
    game = late_auction(purses, electors, codes, host=data.draw(st.integers(0, seats - 1)))
    bid = Expert(1).bid(game.view(0))
    assert type(bid) is int
    assert 0 <= bid <= min(purses[0], max(purses[1:]) + 1)


def test_the_weights_are_under_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 1_000_000
