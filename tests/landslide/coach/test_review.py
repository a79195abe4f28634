from functools import cache
from itertools import pairwise
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from parlour.core.game import Turn
from parlour.core.text import width
from parlour.landslide.coach.findings import CostlyBid, TurningPoint
from parlour.landslide.coach.hints import hint
from parlour.landslide.coach.retry import judge_bid
from parlour.landslide.coach.review import Review, describe, review
from parlour.landslide.coach.wording import costly_bid, percent, points, turning_point
from parlour.landslide.expert.player import Expert
from parlour.landslide.moves import AWARDS, LENGTHS, Award, Bid, Choose, Region
from parlour.landslide.sparring import AllIn, Hoarder
from tests.landslide.expert.support import (
    NAMES,
    STATE,
    game_between,
    late_auction,
    motley_game,
    positions,
)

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
    swings = {
        after.turn: max(new - old for new, old in zip(after.chances, before.chances, strict=True))
        for before, after in pairwise(reviewed().points)
    }
    largest = sorted(sorted(swings, key=swings.get)[-3:])
    assert [point.turn for point in reviewed().turning_points] == largest


def test_a_bid_costs_the_same_whatever_the_rival_turned_out_to_bid():
    auction = Region("West"), Choose("WY"), Bid(0, 9_000)
    games = (opening(*auction, Bid(1, votes)) for votes in (0, 8_000))
    (one,), (other,) = (review(game).seats[0].costliest_bids for game in games)
    assert (one.cost, one.better) == (other.cost, other.better)
    assert one.bid == 9_000 and one.better < 1_500 and one.cost > 0.05
    assert (one.fault, other.fault) == ("overpaid", "too-dear")


def test_a_rash_bid_that_lost_cost_nothing():
    games = opening(Region("West"), Choose("WY"), Bid(0, 9_000), Bid(1, 9_500))
    assert review(games).seats[0].costliest_bids == ()


def test_nobody_is_blamed_for_the_bid_of_a_stand_in():
    games = opening(Region("West"), Choose("WY"), Bid(0, 9_000), Bid(1, 0))
    assert review(games, stood_in={Turn(0, "bid", 1)}).seats[0].costliest_bids == ()


def test_a_certain_win_that_was_let_slip_is_named():
    game = late_auction((9_000, 4_000), (262, 265), ["OH"], host=1)
    before = replace(game, phase="result", turn=79, host=0, state=None, bids=())
    games = [before, game, game.play(Bid(0, 3_000)), game.play(Bid(0, 3_000)).play(Bid(1, 4_000))]
    assert [point.cause for point in review(games).turning_points] == ["slipped"]
    (blunder,) = review(games).seats[0].costliest_bids
    assert costly_bid(blunder, 0, NAMES).startswith(
        "Turn 80: Ann bid 3,000 for Ohio (17), and lost it to Bob. "
        "The coach's 4,001 would have won the presidency"
    )


def some_reviews(length):
    games = (motley_game(seed, length) for seed in range(4 if length == "full" else 15))
    return [(game, _review_of(tuple(game))) for game in games]


_review_of = cache(review)


@pytest.mark.parametrize("length", LENGTHS)
def test_what_is_said_of_a_costly_bid_is_what_happened(length):
    checked = 0
    for games, found in some_reviews(length):
        for seat, card in enumerate(found.seats):
            for bid in card.costliest_bids:
                sale, text = games[-1].elections[bid.election - 1], costly_bid(bid, seat, NAMES)
                assert (sale.state, sale.bids[seat]) == (bid.state, bid.bid)
                assert (" paid " in text) == (sale.winner == seat) == (bid.bid > bid.better)
                assert "would have won" not in text or bid.better >= bid.top_rival_bid
                assert "let it go" not in text or bid.better <= bid.top_rival_bid
                checked += 1
    assert checked > 15


@pytest.mark.parametrize("length", LENGTHS)
def test_the_hint_the_review_and_a_retry_agree(length):
    for games, found in some_reviews(length):
        for bid in found.seats[0].costliest_bids:
            view = next(g for g in games if g.turn == bid.turn and g.phase == "bid").view(0)
            assert len(view.elections) + 1 == bid.election
            assert hint(view, NAMES).startswith(f"Bid {bid.better:,}")
            mended, repeated = (judge_bid(view, votes, bid.bid) for votes in (bid.better, bid.bid))
            assert f"better than your {bid.bid:,} by {points(bid.cost)}. It is just" in mended
            assert repeated.endswith(f"{bid.better:,} is {points(bid.cost)} better.")


@pytest.mark.parametrize("length", LENGTHS)
def test_a_turning_point_names_the_turn_that_it_was(length):
    for games, found in some_reviews(length):
        for point in found.turning_points:
            game = [game for game in games if game.turn == point.turn][-1]
            assert (point.cause == "award") == bool(game.award) == (point.election is None)
            if point.election:
                sale = game.elections[point.election - 1]
                assert (point.state, point.taker) == (sale.state, sale.winner)
                assert point.cause not in ("sold", "hosting") or point.seat == sale.host
                assert point.cause not in ("bought", "richest") or point.seat == sale.winner


def test_a_swing_is_put_down_to_the_bid_or_to_the_draw_whichever_did_more():
    games = opening(Region("West"), Choose("WY"), Bid(0, 0), Bid(1, 9_500))
    assert [point.cause for point in review(games).turning_points] == ["sold"]
    last = late_auction((9_000, 8_900), (262, 265), ["OH"], host=1)
    before = replace(last, phase="result", turn=79, host=0, state=None, bids=())
    games = [before, last.play(Bid(0, 9_000)).play(Bid(1, 8_900))]
    assert [point.cause for point in review(games).turning_points] == ["richest"]


def test_the_description_opens_on_the_persons_own_card():
    lines = describe(review(game_between(*LEVELS, length="quick"), people=[2]), NAMES[:3])
    assert lines[0].startswith("Cy: luck")
    assert lines.index("  Costliest bids") < lines.index("Turning points")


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
    sale = TurningPoint(7, 0, 0.31, 0.6, 1, 9_000, ohio, "sold", 1, 4, going_price=6_000)
    assert turning_point(sale, NAMES) == (
        "Turn 7: Bob paid Ann 9,000 for Ohio (17), 50% over the going price. "
        "Ann went from 31% to 60%."
    )
    award = TurningPoint(8, 0, 0.24, 0.34, taker=1, votes=500, state=None, cause="award", loser=1)
    assert turning_point(award, NAMES) == (
        "Turn 8: Bob drew an award of 500 in place of an election. Ann went from 24% to 34%."
    )
    bid = CostlyBid(7, ohio, 9_000, 2_400, 0.123, 4, "overpaid", 0, 2_000, 4_400, STATE["TX"])
    assert costly_bid(bid, 0, NAMES) == (
        "Turn 7: Ann paid 9,000 for Ohio (17), twice the going price, which left too "
        "little for Texas (40). The coach's 2,400 would have won it too, and was 12 points better."
    )


def test_only_a_certainty_reads_as_one():
    assert [*map(percent, (0, 0.001, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]
