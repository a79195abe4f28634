import numpy as np
import pytest

from parlour.landslide.expert.habits import diary
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.player import Expert
from parlour.landslide.expert.reading import STRANGE, guesses, leanings
from parlour.landslide.expert.study import Study
from parlour.landslide.sparring import SPARRING
from tests.landslide.expert.support import game_between, positions

pytestmark = pytest.mark.filterwarnings("error")

BOOK = brain_for(2).book


def diary_at(game):
    return diary(Study.of(game.view(0), game.state).habits)


@pytest.fixture(scope="module")
def terms():
    """Of the auctions in which one expert bid freely against another."""
    last = [game for game in game_between("expert", "expert") if game.phase == "bid"][-1]
    rows = diary_at(last)[1, 0, :, :-1]
    return rows[rows[:, 0] > 0]


def read_in_turn(terms, departures):
    """[bid, guess]: how far each guess missed, and the error that it claimed."""
    rows = np.column_stack([terms, terms @ BOOK.weights + departures])[None, None]
    made = [guesses(BOOK, rows[:, :, :at], rows[:, :, at, :-1]) for at in range(len(terms))]
    guessed, errors = np.array(made)[:, :, 0, 0].swapaxes(0, 1)
    return departures[:, None] - guessed, errors


def shakes(size, terms):
    return np.random.default_rng(1).normal(0, size, len(terms))


def test_an_unread_rival_is_expected_to_go_by_the_book(terms):
    nothing = np.zeros((1, 1, 0, terms.shape[1] + 1))
    assert guesses(BOOK, nothing, terms[None, :1])[0] == pytest.approx(0)
    assert leanings(BOOK, nothing) == pytest.approx(0)


def test_a_steady_hand_is_read_more_closely_than_a_shaky_one(terms):
    steady, shaky = (read_in_turn(terms, shakes(size, terms))[1][10:, 0] for size in (0, 0.04))
    assert np.median(steady) < min(0.02, np.median(shaky) / 1.5)


def test_a_rival_that_opens_low_and_closes_high_is_followed(terms):
    misses, _ = read_in_turn(terms, np.linspace(-0.15, 0.15, len(terms)) + shakes(0.02, terms))
    assert abs(misses[5:, 0].mean()) < 0.02


def test_the_second_guess_owns_up_to_its_error_when_no_theory_fits(terms):
    misses, errors = read_in_turn(terms, shakes(0.3, terms))
    first, second = (misses / errors)[10:].std(0)
    assert 0.5 < second < min(2, first / 2)


def test_a_bid_of_nothing_or_of_everything_changes_no_guess(terms):
    rows = np.column_stack([terms, terms @ BOOK.weights + shakes(0.05, terms)])[None, None, :12]
    padded, now = np.insert(rows, [0, 5, 5, 12], 0, 2), terms[None, 12:13]
    assert np.allclose(guesses(BOOK, padded, now), guesses(BOOK, rows, now))
    assert np.allclose(leanings(BOOK, padded), leanings(BOOK, rows))


@pytest.mark.parametrize("name", ["all-in", "hoarder", "random"])
def test_a_rival_unlike_any_in_training_never_gives_the_network_a_leaning_it_has_not_met(name):
    for game in positions([Expert(1), SPARRING[name](1)]):
        if game.phase == "bid":
            assert np.linalg.norm(leanings(BOOK, diary_at(game))[1]) < STRANGE
