"""The solver's short cuts must read a rival and bid as the real expert does."""

import numpy as np
import pytest

from parlour.landslide.expert.habits import terms
from parlour.landslide.expert.head_to_head import worth
from parlour.landslide.expert.networks import brain_for
from tools.landslide import flexible
from tools.landslide.bouts import Bouts
from tools.landslide.exploiter import tuned_weights
from tools.landslide.league import CHALLENGER, PERFECT, League, Rivals
from tools.landslide.quick_bids import quick_appraisal
from tools.landslide.reading import DOUBT, MISFIT, Reader, write_book
from tools.landslide.rounds import play_round, rivals_scores
from tools.landslide.seasons import CLOSING

BRAIN = brain_for(2)


def play(weights, kind=CHALLENGER, explore=0, games=24):
    rng, each = np.random.default_rng(1), np.ones(games, int)
    rivals = Rivals(kind * each, each, np.tile(weights, (games, 1)), 0.015 * each)
    bouts = Bouts(BRAIN.player, BRAIN.book, rivals, rng)
    return bouts, play_round(bouts, explore, rng)


@pytest.fixture(scope="module")
def exploring():
    return play(tuned_weights(2), explore=0.2)


def test_the_quick_reader_ends_where_the_regression_would(exploring):
    rows, book = exploring[0].sample[0][::20], BRAIN.book
    bids, game = np.random.default_rng(1).normal(rows @ book.weights, 0.05), np.zeros(1, int)
    reader = Reader(book, noise=np.array([0.02]))
    for row, bid in zip(rows, bids, strict=True):
        reader.learn(game, row[None], bid)
    ridged = rows.T @ rows + book.firmness * (0.02**2 + MISFIT**2) / DOUBT**2
    departure = np.linalg.solve(ridged, rows.T @ (bids - rows @ book.weights))
    expected, _ = reader.expect(game.repeat(len(rows)), rows)
    assert expected == pytest.approx(rows @ (book.weights + departure), abs=1e-3)


def test_a_bid_cut_short_by_a_purse_is_not_taken_for_the_rivals_wish(exploring):
    for told in exploring[0].revealed:
        wishes = told.signals @ tuned_weights(2)[:-2]
        assert (np.abs(np.log(told.rivals) - wishes) < 0.1).all()


def test_a_book_bids_as_its_bidders_do_and_doubts_where_they_differ(exploring):
    rows, signals = exploring[0].sample
    bidders = np.tile(tuned_weights(2), (2, 1))
    bidders[:, 0] += [-0.1, 0.1]
    reader = Reader(write_book(rows, signals, bidders), noise=np.zeros(1))
    expected, error = reader.expect(np.zeros(len(rows), int), rows)
    assert np.median(np.abs(expected - signals @ tuned_weights(2)[:-2])) < 0.005
    assert np.median(error) == pytest.approx(0.1, abs=0.01)


def test_a_quick_bid_is_worth_what_it_promises(exploring):
    gaps = []
    for turn in exploring[1]:
        picks = turn.duels.picks(turn.duels.positions.expert)
        hosts, auctions, each = picks.hosts, picks.auctions, np.arange(len(picks.size))
        seat = 1 - hosts.expert
        expected = terms(auctions)[1 - seat, each] @ BRAIN.book.weights + np.log(auctions.market)
        options = quick_appraisal(BRAIN.player, hosts, auctions, expected, 0 * expected + 0.02)
        rivals = np.floor(np.minimum(np.exp(expected), auctions.ceiling[1 - seat, each]))
        assert (options.best <= 1.11 * rivals + 4).all()
        buyer = np.where(options.best + hosts.expert > rivals, seat, 1 - seat)
        price = np.maximum(options.best, rivals)[:, None]
        real = worth(BRAIN.player, auctions, hosts.slate, seat, price)[buyer, each, 0]
        gaps += list(np.abs(real - options.values.max(1)))
    assert np.mean(gaps) < 0.002


def test_rivals_score_by_how_well_they_price_states():
    market, tuned = np.zeros(flexible.WEIGHTS), tuned_weights(2)
    careless, careful, perfect = (
        rivals_scores(play(*rival)[1]).mean() for rival in [(market,), (tuned,), (tuned, PERFECT)]
    )
    assert careless + 0.1 < careful < perfect


def test_challengers_evolve_towards_what_scores_and_are_remembered():
    rng = np.random.default_rng(1)
    league = League(rng)
    for _ in range(5):
        rivals = league.deal(CLOSING, 400)
        league.evolve(rivals, rivals.weights[:, 3], CLOSING.pace)
    assert [challenger.weights.argmax() for challenger in league.challengers] == [3, 3]
    assert 0 < league.all_comers(1000)[:, 3].mean() < league.challengers[0].weights[3]
