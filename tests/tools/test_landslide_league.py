import numpy as np
import pytest

from parlour.landslide.expert.networks import WEIGHTS
from tools.landslide import flexible, recruit, scouting
from tools.landslide.exploiter import tuned_weights
from tools.landslide.league import KEPT, League, veterans
from tools.landslide.rounds import Rivals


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


def test_an_intake_is_stored_after_the_older_veterans(league, tmp_path, monkeypatch):
    monkeypatch.setattr(recruit, "SURVEYED", 20)
    monkeypatch.setattr(recruit, "REFRESHER", recruit.REFRESHER._replace(rounds=2, games=4))
    for name, value in {"FITTING_ROUNDS": 1, "GENERATIONS": 1, "GAMES": 12}.items():
        monkeypatch.setattr(scouting, name, value)
    recruit.recruit(1, WEIGHTS, tmp_path / "veterans.json", np.random.default_rng(1))
    stored = np.array(veterans(tmp_path / "veterans.json"))
    assert np.array_equal(stored[:-3], league.stock[3 - KEPT :])
    assert all(
        np.isfinite(new).all() and new.tolist() not in league.stock.tolist() for new in stored[-3:]
    )
