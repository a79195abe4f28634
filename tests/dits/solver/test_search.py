from collections import defaultdict
from functools import cache
from itertools import permutations
from operator import eq
from random import Random

import numpy as np
import pytest

from parlour.dits import Try, candidates, score
from parlour.dits.numbers import all_numbers
from parlour.dits.solver import search as search_module
from parlour.dits.solver.matrix import ScoreMatrix, columns
from parlour.dits.solver.proof import prove
from parlour.dits.solver.search import OutOfWork, Search
from parlour.dits.solver.symmetry import distinct_guesses, likeness


def unpruned(guesses, secrets):
    """The definition of cost, with no bounds, no symmetry and a scorer of its own."""
    splits = set()  # each is a guess's parts, with a part as a bit for each secret
    for guess in guesses:
        parts = defaultdict(int)
        for bit, secret in enumerate(secrets):
            if secret != guess:
                parts[len({*secret} & {*guess}), sum(map(eq, secret, guess))] |= 1 << bit
        splits.add(frozenset(parts.values()))

    @cache
    def cost(left):
        ways = ([part & left for part in parts] for parts in splits)
        return left and left.bit_count() + min(sum(map(cost, w)) for w in ways if left not in w)

    return cost((1 << len(secrets)) - 1)


def position(seed, digits, most):
    luck, numbers, tries = Random(seed), all_numbers(digits), ()
    secret = luck.choice(numbers)
    while len(candidates(tries, digits)) > most:
        guess = luck.choice(numbers)
        tries += (Try(guess, score(secret, guess)),)
    return tries


def search_for(tries, **options):
    digits = len(tries[0].guess)
    matrix = ScoreMatrix(digits, 10, columns(candidates(tries), digits))
    played = tuple(columns([guess for guess, _ in tries], digits).tolist())
    return Search(matrix, **options), matrix.everything, played


@pytest.mark.parametrize(
    ("digits", "symbols", "total"),
    [(3, 10, 3575), (4, 6, 1446), (4, 7, 3639), (4, 8, 7817), (4, 9, 14914)],
)
def test_the_smaller_games_are_proved_from_nothing(digits, symbols, total):
    assert prove(digits, symbols) == total


def test_several_processes_prove_the_same_total_and_progress_adds_up():
    shares = []
    assert prove(4, 7, jobs=2, progress=shares.append) == 3639
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (2, 2), (2, 7), (3, 3), (3, 5), (4, 4)])
def test_a_whole_small_game_costs_what_an_unpruned_search_says(size, monkeypatch):
    numbers = list(permutations(range(size[1]), size[0]))
    total = unpruned(numbers, numbers)
    assert prove(*size) == total
    for tactic in ("TINY", "SMALL", "LARGE"):  # now the tactics for large sets meet small ones
        monkeypatch.setattr(search_module, tactic, 0)
    assert prove(*size) == total


@pytest.mark.parametrize(("digits", "most", "seeds"), [(3, 14, 12), (4, 9, 8)])
def test_a_small_position_costs_what_an_unpruned_search_says(digits, most, seeds):
    for seed in range(seeds):
        tries = position(seed, digits, most)
        search, secrets, played = search_for(tries)
        assert search.cost(secrets, played) == unpruned(all_numbers(digits), candidates(tries))


def test_a_limit_gives_the_cost_or_a_true_bound_that_reaches_it():
    for seed in range(6):
        tries = position(seed, 4, 90)
        search, secrets, played = search_for(tries)
        cost = search.cost(secrets, played)
        again = search_for(tries)[0]
        for limit in (cost - 9, cost - 1, cost, cost + 1):
            assert min(limit, cost) <= again.cost(secrets, played, limit) <= cost


def test_a_narrow_search_never_beats_the_exact_one():
    for seed in range(6):
        tries = position(seed, 4, 90)
        narrow, secrets, played = search_for(tries, width=1)
        assert narrow.cost(secrets, played) >= search_for(tries)[0].cost(secrets, played)


def test_a_search_stops_when_its_allowance_is_spent():
    search, secrets, played = search_for(position(0, 4, 1500), allowance=1e8)
    with pytest.raises(OutOfWork):
        search.cost(secrets, played)


@pytest.mark.parametrize("digits", [3, 4, 5])
def test_the_matrix_tells_scores_apart_just_as_the_rules_do(digits):
    numbers = all_numbers(digits)
    row = ScoreMatrix(digits, 10, np.array([77])).scores[0].tolist()
    pairs = {(mark, score(numbers[77], guess)) for mark, guess in zip(row, numbers, strict=True)}
    assert len(pairs) == len(set(row)) == len({result for _, result in pairs})


def test_symmetry_leaves_one_first_guess_and_twenty_second_guesses():
    matrix = ScoreMatrix(4, 10, np.arange(0, 5040, 97))
    assert len(distinct_guesses(matrix, matrix.everything, ())) == 1
    assert len(distinct_guesses(matrix, matrix.everything, (0,))) == 20


def test_relabelled_sets_share_a_name_and_others_do_not():
    def name(*guesses):
        search, secrets, _ = search_for([Try(guess, (2, 0)) for guess in guesses])
        return likeness(search.matrix, secrets)

    assert name("0123", "1245", "2607") == name("9876", "8754", "7392")
    assert name("0123", "1245", "2607") != name("0123", "1245", "2067")
