import pytest
from msgspec.structs import replace

from parlour import landslide
from parlour.landslide.computers import candidate
from parlour.landslide.prices import in_the_race, recent_price, would_elect
from parlour.landslide.sparring import SPARRING, Bidder
from parlour.landslide.states import states
from parlour.landslide.views import Election, View
from tests.support import CASUAL

BY_CODE = {state.code: state for state in states(2020)}


def wins(make, level, rivals, length, games):
    def lineup(seed):
        return [make(seed), *(landslide.computer(level, 9 * seed + n) for n in range(rivals))]

    return sum(landslide.play(lineup(n), n, length=length).winner == 0 for n in range(games))


def bidding(codes, electors, seat=2, elections=()):
    left = tuple(BY_CODE[code] for code in codes.split())
    purses = (20_000,) * len(electors)
    return View(seat, 0, purses, electors, 200, left, state=left[0], elections=elections)


def sale(code, price):
    return Election(0, BY_CODE[code], (price, 0, 0), 0, (20_000,) * 3)


@pytest.mark.parametrize("name", ["follower", "pacer", "decent"])
@pytest.mark.parametrize(("length", "games"), [("full", 30), ("quick", 80)])
def test_l10_one_computer_is_fairly_easy_to_beat_and_more_are_harder(name, length, games):
    one, three, five = (wins(SPARRING[name], "normal", n, length, games) for n in (1, 3, 5))
    assert one > games / 3
    assert one > three >= five


def test_l10_a_crowd_of_computers_does_not_let_a_steady_bold_bidder_run_away():
    class Bold(Bidder):
        def wish(self, view):
            return 170 * view.state.electors

    assert wins(lambda seed: Bold(), "normal", 5, "full", 20) <= 4


@pytest.mark.parametrize("length", ["full", "quick"])
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below_head_to_head(better, worse, length):
    assert wins(lambda seed: landslide.computer(better, -seed), worse, 1, length, 40) > 26


@pytest.mark.parametrize("level", CASUAL)
def test_a_computer_that_cannot_win_leaves_the_state_to_those_who_can(level):
    view = bidding("NY OH", (150, 140, 104))
    assert (in_the_race(view), would_elect(view, view.state)) == ((0, 1), (0, 1))
    assert landslide.computer(level, 1).bid(view) == 0
    assert landslide.computer(level, 1).bid(replace(view, electors=(150, 140, 105))) == 20_000


def test_the_recent_price_is_what_an_elector_cost_in_the_last_three_sales():
    sales = [sale("CA", 1), sale("TX", 8_000), sale("FL", 1_000), sale("WI", 3_000)]
    assert (recent_price([]), recent_price(sales)) == (None, 150)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_bids_more_after_dear_sales(level):
    cheap, dear = (
        landslide.computer(level, 1).bid(bidding("OH CA TX FL NY", (10, 0, 0), 2, (sale("WI", p),)))
        for p in (500, 9_000)
    )
    assert dear > 1.3 * cheap


def test_a_temperament_shows_in_the_bids():
    def keenness(name):
        large, small = (bidding(codes, (0, 0, 0)) for codes in ("CA OH WI TX", "WI OH CA TX"))
        return candidate(name, "normal", 1).bid(large) / candidate(name, "normal", 1).bid(small)

    assert keenness("Gizmo") > 1.3 * keenness("Ledger") > 1.7 * keenness("Quill")
