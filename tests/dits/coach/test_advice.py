from random import Random

import pytest

from parlour import dits
from parlour.dits import Score, Try
from parlour.dits.numbers import all_numbers


def board(secret, *guesses):
    return tuple(Try(guess, dits.score(secret, guess)) for guess in guesses)


def test_the_opening_advice_is_the_optimal_mean():
    assert dits.advise([]) == dits.Advice("0123", 26274 / 5040, True, 5040, False)
    assert dits.advise([], digits=3).expected == 3575 / 720


def test_following_the_advice_takes_just_the_tries_that_it_expects():
    start = board("9803", "1234", "5678", "0192")
    total = 0
    for secret in dits.candidates(start):
        tries = start
        while not tries[-1].hit:
            tries += board(secret, dits.advise(tries).guess)
            total += 1
    advice = dits.advise(start)
    assert advice.exact
    assert advice.expected == total / advice.remaining


def test_advice_is_exact_in_the_positions_that_the_hard_level_reaches():
    for seed, secret in enumerate(Random(1).sample(all_numbers(4), 25)):
        tries = dits.solve(dits.computer("hard", seed), secret)
        assert all(dits.advise(tries[:rows]).exact for rows in range(len(tries)))


def test_tries_that_add_nothing_do_not_hide_a_position_in_the_book():
    once = dits.advise(board("9803", "0124"))
    assert dits.advise(board("9803", "0124", "0124", "0124")) == once
    assert once.exact


def test_a_search_cut_short_is_marked():
    advice = dits.advise(board("98034", "01256", "01257"))
    assert not advice.exact
    assert 3 < advice.expected < 6


def test_a_probe_is_flagged_and_is_advised_only_if_it_is_better():
    assert dits.advise(board("0129", "0123", "0124")).probe
    three_left = board("0129", "0123", "0124", "0125", "0126")
    advice = dits.advise(three_left)
    assert (advice.remaining, advice.expected, advice.probe) == (3, 2, False)


def test_plain_pairs_will_do_for_tries():
    assert dits.advise(iter([["0123", [1, 0]]])) == dits.advise([Try("0123", Score(1, 0))])


def test_after_a_hit_no_further_guess_is_expected():
    advice = dits.advise(board("9803", "0123", "9803"))
    assert (advice.guess, advice.expected) == ("9803", 0)


@pytest.mark.parametrize(
    ("tries", "reason"),
    [
        ([("0123", (0, 0)), ("4567", (2, 0)), ("3210", (1, 0))], "rows 1 and 3 contradict"),
        ([("01234", (0, 0)), ("56789", (4, 0))], "rows 1 and 2 contradict"),
        ([("0123", (1, 3))], "cannot be"),
        ([("0113", (1, 0))], "repeated"),
        ([("0123", (1, 0)), ("456", (1, 0))], "4 digits"),
        ([("0123", (1, 0))] * 16, "at most 15"),
    ],
)
def test_tries_that_cannot_be_are_refused_with_the_reason(tries, reason):
    with pytest.raises(ValueError, match=reason):
        dits.advise(tries)
