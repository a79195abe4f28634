from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from parlour import dits
from parlour.dits import Try, View
from parlour.dits.numbers import all_numbers
from parlour.dits.solver.best import searched
from parlour.dits.solver.rival import WIN, stakes

SECRET = "9803"


def board(secret, *guesses):
    return tuple(Try(guess, dits.score(secret, guess)) for guess in guesses)


# One digit is missing, and any of six might be it: a probe finds it sooner than six shots.
FAN = board("0129", "0123", "0124")
CLOSING_IN = board(SECRET, "1245", "9867", "9830")
LOST = board(SECRET, "0124", "0125", "0126")
CARELESS = (*CLOSING_IN, *board(SECRET, "1254"))


def any_view(seed):
    luck = Random(seed)
    digits = luck.choice((3, 4, 4, 5))
    numbers = all_numbers(digits)
    rows = luck.randrange(7)
    mine, theirs = luck.sample(numbers, 2)
    tries = board(theirs, *luck.choices(numbers[: luck.choice((9, len(numbers)))], k=rows))
    rival = board(mine, *luck.choices(numbers, k=(rows + luck.randrange(2)) * (seed % 3 > 0)))
    return View(tries, rival, mine, digits, equal_turns=luck.random() < 0.5)


def test_no_number_is_a_better_pick_against_the_expert():
    slowest = max(
        all_numbers(4)[:200], key=lambda n: len(dits.solve(dits.computer("expert", 0), n))
    )
    lengths = Counter(len(dits.solve(dits.computer("expert", s), slowest)) for s in range(1, 201))
    assert len(dits.solve(dits.computer("expert", 0), slowest)) == 7
    assert sum(n * times for n, times in lengths.items()) / 200 == pytest.approx(5.2131, abs=0.15)


def test_a_move_follows_from_the_seed_and_the_view_whatever_is_cached_or_running():
    views, expert = [any_view(seed) for seed in range(40)], dits.computer("expert", 5)
    alone = [expert.guess(view) for view in views]
    searched.cache_clear()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(expert.guess, reversed(views))) == alone[::-1]
    for view, guess in zip(views, alone, strict=True):
        assert guess in all_numbers(view.digits)
        assert guess not in [attempt.guess for attempt in view.tries if not attempt.hit]


@pytest.mark.parametrize("digits", [3, 4, 5])
def test_a_seat_taken_over_after_foolish_guesses_is_played_to_a_hit(digits):
    secret, expert = all_numbers(digits)[-99], dits.computer("expert", 3)
    tries = board(secret, *all_numbers(digits)[:2] * 2)
    while not tries[-1].hit:
        tries += board(secret, expert.guess(View(tries, digits=digits)))
        assert len(tries) <= 11


def test_with_time_in_hand_the_expert_probes():
    view = View(FAN, LOST, SECRET)
    assert dits.computer("expert", 1).guess(view) not in dits.candidates(FAN)


def test_when_the_rival_will_hit_next_turn_the_expert_never_probes():
    assert len(dits.candidates(CLOSING_IN)) == 1
    for seed in range(10):
        view = View(FAN, CLOSING_IN, SECRET)
        assert dits.computer("expert", seed).guess(view) in dits.candidates(FAN)


def test_the_last_reply_under_equal_turns_is_a_guess_that_could_draw():
    view = View(FAN, board(SECRET, "0123", "4567", SECRET), SECRET, equal_turns=True)
    assert dits.computer("expert", 1).guess(view) in dits.candidates(FAN)


def test_equal_turns_make_a_level_finish_worth_half():
    def chances(tries, equal_turns):
        view = View(tries, CLOSING_IN, SECRET, equal_turns=equal_turns)
        return [round(stake / WIN, 1) for stake in stakes(view)[:3]]

    assert chances(FAN, False) == [1, 0, 0]
    assert chances(FAN, True) == [1, 0.5, 0]  # second: a hit next round still draws
    assert chances(LOST, True) == [0.5, 0, 0]  # starting: even a hit now will be answered


def test_a_rival_who_has_wasted_a_guess_is_not_expected_to_hit_at_once():
    assert stakes(View(LOST, CARELESS, SECRET))[1] > WIN / 2


def test_the_experts_own_probes_are_not_taken_for_weakness():
    expert = dits.computer("expert", 2)
    for secret in all_numbers(4)[::53]:
        tries = dits.solve(expert, secret)[:-1]
        if len(dits.candidates(tries)) == 1:
            assert stakes(View(tries, tries, secret))[1] < WIN / 20


def test_only_the_starter_of_a_race_leaves_the_book_on_the_second_guess():
    expert, tries = dits.computer("expert", 1), (Try("0123", dits.Score(1, 1)),)

    def parts(rival_tries):
        guess = expert.guess(View(tries, rival_tries, SECRET))
        return sorted(Counter(dits.score(n, guess) for n in dits.candidates(tries)).values())

    assert parts(LOST[:2]) == parts(()) != parts(LOST[:1])


@pytest.mark.parametrize("secret", ["0129", "01239"])
def test_a_last_chance_is_taken_even_where_the_book_would_probe(secret):
    digits, expert = len(secret), dits.computer("expert", 1)
    tries, mine = board(secret, "01234"[:digits]), "98035"[:digits]
    rival = board(mine, "01234"[:digits], mine)
    assert expert.guess(View(tries, digits=digits)) not in dits.candidates(tries)
    assert expert.guess(View(tries, rival, mine, digits, True)) in dits.candidates(tries)
