import numpy as np
import pytest

from parlour.landslide.expert.networks import WEIGHTS
from tools.landslide import flexible, recruit, scouting
from tools.landslide.book import STEEPEST, Survey
from tools.landslide.exploiter import tuned_weights
from tools.landslide.league import BLUR, KEPT, TETHER, League, veterans
from tools.landslide.rounds import Rivals
from tools.landslide.seasons import CLOSING


@pytest.fixture
def league():
    return League.stored(np.random.default_rng(1))


def test_the_league_holds_the_latest_veterans_and_the_bidder_last_tuned_once_each(league):
    members = league.stock.tolist()
    for member in [*veterans()[1 - KEPT :], tuned_weights(2)]:
        assert members.count(member.tolist()) == 1


def test_a_league_with_no_veterans_yet_starts_from_the_market_price(tmp_path):
    assert np.array_equal(veterans(tmp_path / "none.json"), np.zeros((1, flexible.WEIGHTS)))


def test_mongrels_are_bred_round_the_veterans_and_differ_as_they_do():
    stock = np.zeros((2, flexible.WEIGHTS))
    stock[1, 0] = 1
    mongrels = League(np.random.default_rng(1), stock).mongrels(2000)
    assert mongrels.mean(0) == pytest.approx(stock.mean(0), abs=0.04)
    assert mongrels[:, 0].std() > 10 * mongrels[:, 1:].std(0).max()


def test_opposite_trials_get_the_same_draws_and_no_others_do():
    rivals = Rivals.in_earnest(np.zeros((6, 1)), np.random.default_rng(1), paired=True)
    assert np.array_equal(*np.split(rivals.seeds, 2)) and len(set(rivals.seeds)) == 3
    assert not rivals.explore.any()


def test_one_recruit_starts_from_a_formula_one_from_the_usual_bids_and_one_far_from_them(league):
    formula, usual, far = recruit.starts(league, [np.ones(flexible.WEIGHTS)])
    assert np.all(formula == 1) and np.array_equal(usual, league.stock.mean(0))
    assert league.survey.distance(far - usual) == pytest.approx(recruit.FAR)


def test_every_veteran_plays_as_often_and_in_earnest_before_the_mongrels(league):
    season = CLOSING._replace(games=2 * len(league.stock) + 6, veterans=2 * len(league.stock))
    rivals = league.deal(season._replace(quoted=2, explore=(0, 0.1)))
    own, mongrels = rivals.at(slice(season.veterans)), rivals.at(slice(season.veterans, None))
    assert own.weights == pytest.approx(np.tile(league.stock, (2, 1)), abs=5 * BLUR)
    assert not own.explore.any() and not own.quoted.any()
    assert mongrels.explore.tolist() == [0, 0.1] * 3 and mongrels.quoted.sum() == 2


def test_a_veteran_climbs_by_all_the_veterans_games_and_most_by_its_own():
    league = League(np.random.default_rng(1), np.zeros((2, flexible.WEIGHTS)))
    slopes = np.zeros((4, 2 * flexible.SIGNALS))
    slopes[::2, 0] = 1  # the first veteran's games
    league.climb(slopes, 0.01)
    assert league.stock[0, 0] > league.stock[1, 0] > 0 and not league.stock[:, 1:].any()


def test_a_veteran_climbs_only_so_far_and_goes_home_when_it_plays_no_games():
    league = League(np.random.default_rng(1), np.zeros((1, flexible.WEIGHTS)))
    slopes = np.eye(1, 2 * flexible.SIGNALS)
    for _ in range(500):
        league.climb(slopes, 0.001)
    assert league.stock[0, 0] == pytest.approx(0.001 / TETHER, rel=0.2)
    for _ in range(500):
        league.climb(slopes[:0], 0.001)
    assert league.stock == pytest.approx(league.veterans, abs=1e-6)


def test_a_recruit_takes_the_place_of_the_oldest_in_a_full_league():
    bidders = np.outer(np.arange(KEPT + 1), np.ones(flexible.WEIGHTS))
    league = League(np.random.default_rng(1), bidders[:-1])
    league.enlist(bidders[-1])
    assert np.array_equal(league.veterans, bidders[1:])
    assert np.array_equal(league.stock, bidders[1:])


def test_one_wild_game_pulls_no_harder_than_a_steep_one():
    steep, wild = Survey.blank().uphill(
        np.outer([2, 200], np.eye(2 * flexible.SIGNALS)[0] * STEEPEST)
    )
    assert wild == pytest.approx(steep) and steep[0] > 0


def test_an_intake_is_stored_after_the_veterans_already_in_the_file(league, tmp_path, monkeypatch):
    few = {"rounds": 2, "games": 4, "veterans": 2, "quoted": 1}
    monkeypatch.setattr(recruit, "SURVEYED", 20)
    monkeypatch.setattr(recruit, "REFRESHER", recruit.REFRESHER._replace(**few))
    for name, value in {"FITTING_ROUNDS": 1, "GENERATIONS": 1, "GAMES": 12}.items():
        monkeypatch.setattr(scouting, name, value)
    older, path = [*league.stock[:4], tuned_weights(2)], tmp_path / "veterans.json"
    League(league.rng, older).save(path)
    recruit.recruit(1, WEIGHTS, path, np.random.default_rng(1))
    stored = np.array(veterans(path))
    assert len(np.unique(stored, axis=0)) == len(older) + 3 and np.isfinite(stored).all()
    assert np.array_equal(stored[:-3], older)
