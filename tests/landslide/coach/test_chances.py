import numpy as np
import pytest
from msgspec.structs import replace

from parlour.landslide.coach.chances import chances
from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.habits import DUEL_TERMS
from parlour.landslide.expert.head_to_head import Positions, win_odds
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.slate import Slate, by_region
from parlour.landslide.moves import Award, Bid, Lot
from tests.landslide.expert.support import game_between, late_auction

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("levels", [("easy", "hard"), ("normal", "easy", "hard", "normal", "easy")])
def test_chances_add_up_to_one_in_every_phase(levels):
    for game in game_between(*levels, census=1990)[::3]:
        shown = chances(game.scene(None))
        assert len(shown) == len(levels)
        assert sum(shown) == pytest.approx(1)
        assert all(type(chance) is float and 0 <= chance <= 1 for chance in shown)


def test_a_game_starts_level_and_ends_certain():
    games = game_between("easy", "hard")
    assert chances(games[0].scene(None)) == (0.5, 0.5)
    assert chances(games[-1].scene(None)) == tuple(float(s == games[-1].winner) for s in (0, 1))


def solved_chance(game):
    """Seat 0's before the first election, by the network that was fitted to the rules."""
    purses = [purse + game.award * (seat == game.host) for seat, purse in enumerate(game.purses)]
    host, slate = 1 - game.host, Slate.of(by_region(game.open_states).repeat(2, 0))
    own, other, lead = np.float32([purses[host], purses[1 - host], 0])[:, None].repeat(2, 1)
    either_as_expert = Positions(own, other, lead, np.array([True, False]), slate)
    odds = win_odds(brain_for(2).player, np.zeros((2, DUEL_TERMS)), either_as_expert).mean()
    return logistic(-odds if host else odds)


@pytest.mark.parametrize("awards", [(250, 250, 250), (3_000, 500, 1_000), (1_000, 1_000, 5_000)])
def test_head_to_head_the_meter_gives_the_first_awards_their_solved_worth(awards):
    game = game_between("easy", "hard")[1]
    for votes in awards:
        game = game.play(Award(votes))
        assert chances(game.scene(None))[0] == pytest.approx(solved_chance(game), abs=0.03)


def test_an_announced_award_counts_before_it_reaches_the_purse():
    seated = game_between("easy", "hard")[1]
    small, large = (chances(seated.play(Award(v)).scene(None))[seated.host] for v in (250, 5_000))
    assert large > small + 0.02


def test_the_meter_gives_no_sealed_bid_away():
    game = next(game for game in game_between("easy", "hard") if game.phase == "bid")
    low, high = game.play(Bid(0, 0)), game.play(Bid(0, 9_000))
    assert chances(low.scene(0)) == chances(high.scene(0)) == chances(game.scene(None))


def test_a_seat_out_of_reach_of_the_leader_has_no_chance():
    game = late_auction((50_000, 900, 800), (20, 240, 238), ["OH", "VA", "WA"])
    assert chances(game.scene(None))[0] == 0


def test_those_awaiting_the_lot_share_the_chance():
    game = late_auction((5, 5, 5), (200, 197, 144), ["VT"], host=1)
    for seat in range(3):
        game = game.play(Bid(seat, 0))
    assert not game.over
    assert chances(game.scene(None)) == (0.5, 0.5, 0)
    assert chances(game.play(Lot(1)).scene(None)) == (0, 1, 0)


def test_more_electors_are_a_better_chance():
    game = late_auction((5_000, 5_000), (220, 220), ["OH", "VA", "WA", "OR", "IA", "GA", "NJ"])
    ahead = replace(game, electors=(235, 205))
    assert chances(ahead.scene(None))[0] > chances(game.scene(None))[0] + 0.1
