from functools import cache
from itertools import pairwise
from statistics import mean

import msgspec
import pytest

from parlour.core.text import width
from parlour.landslide.coach.findings import CostlyBid, SeatReview, TurningPoint
from parlour.landslide.coach.review import Review, describe, review
from parlour.landslide.coach.wording import costly_bid, percent, turning_point, verdict
from parlour.landslide.expert.player import Expert
from parlour.landslide.moves import AWARDS, Award, Bid, Choose, Region
from parlour.landslide.sparring import AllIn, Hoarder
from tests.landslide.expert.support import NAMES, STATE, game_between, positions

pytestmark = pytest.mark.filterwarnings("error")
LEVELS = ("normal", "expert", "hard")


@cache
def reviewed():
    return review(game_between(*LEVELS))


def opening(*moves):
    """The first moves of a game for two, in which seat 0 goes first."""
    games = next(
        g for s in range(9) if (g := game_between("easy", "easy", seed=s)[:2])[1].host == 0
    )
    for move in moves:
        games.append(games[-1].play(move))
    return games


def test_there_is_a_point_for_every_turn_from_the_start_to_the_win():
    last = game_between(*LEVELS)[-1]
    assert [point.turn for point in reviewed().points] == list(range(last.turn + 1))
    assert reviewed().points[-1].chances[last.winner] == 1


def test_luck_and_skill_account_for_the_whole_result():
    first, *_, last = reviewed().points
    for seat, found in enumerate(reviewed().seats):
        total = first.chances[seat] + found.luck + found.skill
        assert total == pytest.approx(last.chances[seat], abs=1e-3)
    assert sum(found.luck for found in reviewed().seats) == pytest.approx(0, abs=1e-3)


def test_large_awards_are_luck_and_not_skill():
    lucky, unlucky = review(opening(*[Award(5_000), Award(250)] * 2)).seats
    assert (lucky.awards, unlucky.awards) == (10_000, 500)
    assert lucky.luck > 0.05 and unlucky.luck < -0.05
    assert abs(lucky.skill) < lucky.luck / 2


def test_it_is_luckier_to_host_the_region_with_the_larger_state():
    def luck(region, code):
        sale = Region(region), Choose(code), Bid(0, 0), Bid(1, 0)
        return review(opening(*sale)).seats[0].luck

    assert luck("West", "CA") > luck("Midwest", "IL") + 0.02


def test_luck_goes_by_the_draw_whatever_is_then_picked_or_bid():
    sales = ("CA", 9_000, 0), ("CA", 0, 9_000), ("WY", 500, 400)
    games = (opening(Region("West"), Choose(code), Bid(0, a), Bid(1, b)) for code, a, b in sales)
    assert len({review(game).seats[0].luck for game in games}) == 1


def test_the_luck_of_all_the_draws_that_a_turn_might_bring_comes_to_nothing():
    states = opening()[-1].open_states
    elections = ((Region(s.region), Choose(s.code), Bid(0, 0), Bid(1, 0)) for s in states)
    by_kind = [(Award(votes),) for votes in AWARDS], list(elections)
    means = [mean(review(opening(*turn)).seats[0].luck for turn in turns) for turns in by_kind]
    assert sum(means) == pytest.approx(0, abs=1e-3)


def test_turning_points_are_the_largest_swings_in_the_order_that_they_came():
    points = reviewed().points
    swings = {
        after.turn: max(new - old for new, old in zip(after.chances, before.chances, strict=True))
        for before, after in pairwise(points)
    }
    largest = sorted(sorted(swings, key=swings.get)[-3:])
    assert [point.turn for point in reviewed().turning_points] == largest


def test_a_bid_is_judged_the_same_whatever_the_rival_turned_out_to_bid():
    auction = Region("West"), Choose("WY"), Bid(0, 9_000)
    one, other = (review(opening(*auction, Bid(1, votes))).seats[0] for votes in (0, 9_500))
    assert one.costliest_bids == other.costliest_bids
    (blunder,) = one.costliest_bids
    assert blunder.bid == 9_000 and blunder.better < 1_500 and blunder.cost > 0.05


def test_bidding_more_than_any_rival_has_is_a_costly_bid():
    awards = [Award(5_000), Award(250)] * 2
    games = opening(*awards, Region("West"), Choose("CA"), Bid(0, 20_000), Bid(1, 0))
    (blunder,) = review(games).seats[0].costliest_bids
    assert blunder.better <= 11_001 and blunder.cost > 0.05


def test_the_coach_finds_no_fault_with_the_expert():
    assert reviewed().seats[1].costliest_bids == ()
    assert reviewed().seats[0].costliest_bids


def test_a_review_survives_json():
    assert msgspec.json.decode(msgspec.json.encode(reviewed()), type=Review) == reviewed()


@pytest.mark.parametrize("name", ["Sixteen columns!", "漢字漢字漢字漢字"])
def test_the_description_fits_80_columns_and_is_ascii_but_for_names(name):
    bots = [AllIn(), Hoarder(), Expert(1), AllIn(), Hoarder(), AllIn()]
    lines = describe(review(positions(bots)), [name] * 6)
    assert max(map(width, lines)) <= 80
    assert all(line.replace("漢", "").replace("字", "").isascii() for line in lines)


def test_findings_read_as_sentences():
    ohio = STATE["OH"]
    sale = TurningPoint(7, seat=0, before=0.31, after=0.6, taker=1, votes=9_000, state=ohio)
    assert turning_point(sale, NAMES) == (
        "Turn 7: Bob took Ohio (17) for 9,000, and Ann went from 31% to 60%."
    )
    award = TurningPoint(8, seat=0, before=0.24, after=0.34, taker=1, votes=500, state=None)
    assert turning_point(award, NAMES) == (
        "Turn 8: Bob was awarded 500 instead of hosting, and Ann went from 24% to 34%."
    )
    assert costly_bid(CostlyBid(7, ohio, bid=9_000, better=2_400, cost=0.123)) == (
        "Turn 7: 9,000 for Ohio (17) was too much; 2,400 was better by 12 points."
    )


def test_only_a_certainty_reads_as_one():
    assert [*map(percent, (0, 0.001, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(("skill", "explained"), [(0.2, False), (-0.01, False), (-0.2, True)])
def test_a_loss_on_skill_with_no_costly_bid_is_explained(skill, explained):
    (line,) = verdict(SeatReview(awards=0, luck=0, skill=skill, costliest_bids=()))
    assert ("small losses add up" in line) == explained
