"""The solver's short cuts must read a rival and bid as the real expert does."""

import numpy as np
import pytest

from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.habits import DUEL_TERMS, YARDSTICKS, diary
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.player import Expert
from parlour.landslide.expert.reading import leanings
from parlour.landslide.expert.rivals import gather_clues
from parlour.landslide.expert.study import Study
from parlour.landslide.sparring import SPARRING
from tests.landslide.expert.support import positions
from tests.tools.duel_support import as_duel, offer_of, turns
from tools.landslide import exploit, flexible
from tools.landslide.book import AGEING, PAGES, Survey, write_book
from tools.landslide.duels import NO_REGION, market, offers, rivals_side
from tools.landslide.exploiter import Exploiter, tuned_weights
from tools.landslide.formula import Formula
from tools.landslide.judging import judge_for
from tools.landslide.luck import experts_luck
from tools.landslide.quick_bids import quick_bids
from tools.landslide.reading import Guess, Reader, consensus, guess_bid, leaning_of, learn, terms
from tools.landslide.rounds import Rivals, heed, play_round
from tools.landslide.safe_price import safe_sale, sale_at

BRAIN = brain_for(2)
BOOK = BRAIN.book
USUAL, LENS = BOOK.weights.astype(np.float32), BOOK.lens.astype(np.float32)


def play(weights, games=200, explore=0):
    each = np.ones(games, bool)
    copies, seeds = np.tile(weights, (games, 1)), np.arange(games)
    rivals = Rivals(copies, 0.02 * each, seeds, explore * each, each)
    return play_round(BRAIN.player, BOOK, rivals)


@pytest.fixture(scope="module")
def quotes():
    return np.concatenate(play(tuned_weights(2), explore=0.2).quotes)


@pytest.fixture(scope="module")
def survey(quotes):
    return Survey.blank().updated(quotes, 1)


@pytest.fixture(scope="module")
def judge():
    return judge_for(BRAIN.player, np.zeros(DUEL_TERMS, np.float32))


@pytest.fixture(scope="module")
def for_sale():
    return [offer for game in turns(1)[:30] for offer in offers(*as_duel(game), NO_REGION)]


@pytest.mark.parametrize("rival", [Exploiter, SPARRING["market"]])
def test_the_quick_reader_finds_the_guess_and_the_leaning_that_the_expert_does(rival):
    reader, games = Reader.of(BOOK), positions([Expert(1), rival(1)])
    opened = {len(game.elections): game for game in games if game.phase == "bid"}
    for held, game in opened.items():
        study = Study.of(game.view(0), game.state)
        auction, rate = study.auction, study.auction.rate[1, 0]
        offer = offer_of(game.state, *as_duel(game, game.host))
        clues, at = gather_clues(BOOK, auction, study.habits), (1, 0, YARDSTICKS)
        if not auction.would_win.any():
            real = clues.guesses[at], clues.doubts[at]
            assert guess_bid(consensus(reader), offer, rate) == pytest.approx(real, abs=2e-3)
        real = leanings(BOOK, diary(study.habits))[1, 0]
        assert leaning_of(consensus(reader).weights, USUAL, LENS) == pytest.approx(real, abs=0.02)
        if 0 < (bid := games[-1].elections[held].bids[1]) < auction.ceiling[1, 0]:
            learn(reader, terms(offer, rate), np.log(bid / market(offer)))
    assert len(opened) > 20


def test_a_book_bids_as_its_bidders_do_and_doubts_where_they_differ(survey, quotes):
    usual, told = tuned_weights(2), quotes[quotes["telling"]]
    bidders = np.tile(usual, (2, 1))
    bidders[:, 0] += [-0.09, 0.09]
    book, sure = write_book(survey, bidders), write_book(survey, bidders[[0, 0]])
    gaps = told["terms"] @ book.weights - told["signals"] @ usual[:-2]
    assert np.median(np.abs(gaps)) < 0.005
    added = np.vecdot(told["terms"] @ (book.doubts - sure.doubts), told["terms"])
    assert np.median(added, 1) == pytest.approx([p.variety * 0.09**2 for p in PAGES], rel=0.02)
    leaning = (survey.readings(bidders) - book.weights) @ book.lens
    lengths = 6 * np.array([1, AGEING]) / (1 + AGEING)  # the book is nearer the later bidder
    assert np.linalg.norm(leaning, axis=1) == pytest.approx(lengths, rel=0.02)


def test_one_odd_bidder_widens_the_later_pages_and_leaves_the_first_as_it_was(survey):
    bidders = np.tile(tuned_weights(2), (8, 1))
    alike = write_book(survey, bidders)
    bidders[0, 0] += 0.2
    book = write_book(survey, bidders)
    assert book.weights == pytest.approx(alike.weights)
    added = (book.doubts - alike.doubts)[:, 0, 0]
    assert added[0] == pytest.approx(0) and np.all(added[1:] > 0.005)


def test_the_book_leans_to_the_later_of_two_bidders(survey):
    bidders = np.tile(tuned_weights(2), (2, 1))
    bidders[1, 0] += 0.2
    earlier, later = np.abs(survey.readings(bidders) - write_book(survey, bidders).weights)[:, 0]
    assert later < earlier


def test_games_with_the_same_seed_have_the_same_luck():
    assert np.array_equal(*(play(tuned_weights(2), games=5).scores for _ in range(2)))


def test_a_stray_moves_a_bidders_bids_by_about_its_size(survey):
    steps = survey.strays(np.full(500, 0.03), np.random.default_rng(1))[:, :-2]
    assert np.sqrt(np.vecdot(steps @ survey.signals, steps).mean()) == pytest.approx(0.03, rel=0.2)


@pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")  # of passing lists in
@pytest.mark.parametrize("share", [0.7, 1.3])
def test_a_quick_bid_tops_a_cheap_bid_and_leaves_a_dear_one(judge, for_sale, share):
    gaps = []
    for offer in for_sale:
        rivals = np.floor(share * safe_sale(judge, offer).price)
        if 100 < rivals < 0.9 * min(rivals_side(offer)[:2]):
            (plan,) = quick_bids(judge, [offer], [Guess(np.log(rivals), 0.02)])
            assert rivals < plan.bid < 1.08 * rivals if share < 1 else plan.bid < rivals
            sale = sale_at(judge, offer, max(plan.bid, rivals))
            hosts = logistic(sale.bought if (share < 1) == offer.hosts.expert else sale.sold)
            gaps.append(abs(plan.promise - (hosts if offer.hosts.expert else 1 - hosts)))
    assert len(gaps) > 50 and np.mean(gaps) < 0.005


def test_the_safe_price_is_as_good_as_any_bid_against_the_worst_reply(judge, for_sale):
    gaps = []
    for offer in for_sale:
        own, other = offer.hosts[:2]
        sales = [sale_at(judge, offer, price) for price in np.linspace(0, min(own, other), 200)]
        assured = [min(sale.bought, sale.sold) for sale in sales]
        best = max(*assured, sales[-1].bought) if own >= other else max(assured)
        safe = safe_sale(judge, offer)
        gaps.append(abs(logistic(safe.bought if own >= other else safe.sold) - logistic(best)))
    assert np.mean(gaps) < 0.003


def test_a_formula_fitted_to_another_formulas_prices_bids_as_it_does(quotes):
    model, priced = np.random.default_rng(1).normal(0, 0.1, 2 * flexible.SIGNALS), quotes.copy()
    priced["price"], priced["keen"], formula = priced["signals"] @ model, False, Formula(0.5, 1)
    formula.refit(priced)
    assert np.median(np.abs(priced["signals"] @ (formula.weights[:-2] - model))) < 0.01


def test_a_rival_scores_in_the_solvers_games_what_it_wins_from_the_shipped_expert():
    games = 120
    played = exploit.challenge(BRAIN, 2, np.tile(tuned_weights(2), (games, 1)), 0.02, seed=1)
    luck = experts_luck(BRAIN, played)
    assert abs(luck.mean()) < 3 * luck.std() / games**0.5
    assert (played.wins[0] - luck).std() < played.wins[0].std() / 2
    careful, careless = (play(it).scores.mean() for it in (tuned_weights(2), 0 * tuned_weights(2)))
    assert careless + 0.1 < careful == pytest.approx((played.wins[1] + luck).mean(), abs=0.035)


@pytest.mark.parametrize("level", [-0.08, 0.08])
def test_a_rival_that_bids_too_high_or_too_low_is_advised_back(level):
    slopes = play(tuned_weights(2) + level * np.eye(flexible.WEIGHTS)[0]).slopes[:, 0]
    assert -np.sign(level) * slopes.mean() > 3 * slopes.std() / len(slopes) ** 0.5


def test_a_late_position_counts_for_less_in_training_but_never_for_nothing():
    last, late, middle, first = heed({"contests": np.array([1, 10, 25, 52])})
    assert 0.01 < last < late < middle == first == 1
