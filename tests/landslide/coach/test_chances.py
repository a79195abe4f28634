import pytest
from msgspec.structs import replace

from parlour.landslide.coach.chances import chances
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


def test_two_players_stay_level_while_they_draw_the_same_small_awards():
    game, shown = game_between("easy", "hard")[1], []
    for _ in range(4):
        shown.append(chances(game.scene(None))[0])
        game = game.play(Award(250))
    assert shown == pytest.approx([0.5] * 4, abs=0.05) and max(shown) - min(shown) < 0.03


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
