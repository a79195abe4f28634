import subprocess
import sys
from collections import Counter
from importlib.resources import files
from random import Random

import pytest

from benchmarks.dits_race import split
from parlour import dits
from parlour.dits import Score, Try, View
from parlour.dits.numbers import all_numbers
from parlour.dits.solver.book import book, heading, race_openings
from parlour.dits.solver.choose import choose
from parlour.dits.solver.frames import standardise
from tools import dits_book

BOOKS = files("parlour.dits.solver")


def lengths(bot, digits, tries=(), numbers=None):
    """How many secrets take the bot each number of tries."""
    found = Counter()
    guess = bot.guess(View(tries, digits=digits))
    for attempt, part in split(numbers or all_numbers(digits), guess).items():
        found += (
            {len(tries) + 1: 1} if attempt.hit else lengths(bot, digits, (*tries, attempt), part)
        )
    return found


def total(found):
    return sum(tries * secrets for tries, secrets in found.items())


def read_heading(text):
    rows = (row.replace("=", ",").split(",") for row in text.split())
    return tuple(Try(guess, Score(int(dits), int(dats))) for guess, dits, dats in rows)


@pytest.mark.parametrize("seed", [0, 2**100])
def test_the_expert_finds_all_5040_secrets_in_26274_guesses_and_never_needs_eight(seed):
    found = lengths(dits.computer("expert", seed), 4)
    assert (found.total(), total(found), max(found), found[7]) == (5040, 26274, 7, 69)


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_is_exact_with_three_digits(seed):
    assert total(lengths(dits.computer("expert", seed), 3)) == 3575


def test_the_five_digit_book_states_what_the_expert_then_takes():
    entries = [(read_heading(key), choice) for key, choice in book(5).choices.items()]
    small = [(tries, choice) for tries, choice in entries if len(tries) == 2 and choice.total < 300]
    assert small
    for tries, choice in small[:2]:
        found = lengths(dits.computer("expert", 1), 5, tries, dits.candidates(tries))
        assert total(found) - 2 * found.total() == pytest.approx(choice.total, abs=2)


def test_the_tool_rebuilds_the_three_digit_book_byte_for_byte():
    assert dits_book.as_text(dits_book.build(3)) == (BOOKS / "book3.json").read_text()


def test_the_tool_rebuilds_the_race_openings():
    assert dits_book.race_openings() == race_openings()


def test_entries_agree_with_a_fresh_search():
    small = sorted(key for key, choice in book(4).choices.items() if choice.total < 200)
    for key in Random(1).sample(small, 25):
        fresh = choose(read_heading(key), 4, 1e11)
        assert (fresh.total, fresh.exact) == (book(4).choices[key].total, True)


@pytest.mark.parametrize("digits", [3, 4])
def test_any_two_guesses_lead_to_a_position_in_the_book(digits):
    luck = Random(digits)
    for _ in range(400):
        secret, *guesses = luck.sample(all_numbers(digits), 3)
        tries = [Try(guess, dits.score(secret, guess)) for guess in guesses]
        if len(dits.candidates(tries)) > 2:
            assert book(digits).choices[heading(standardise(tries, digits)[0])].exact


def test_a_frame_keeps_scores_and_can_be_undone():
    luck = Random(1)
    for digits in (3, 4, 5):
        secret, other, *guesses = luck.sample(all_numbers(digits), 5)
        tries = [Try(guess, dits.score(secret, guess)) for guess in guesses]
        framed, frame = standardise(tries, digits)
        assert frame.apply(secret) in dits.candidates(framed)
        assert frame.undo(frame.apply(other)) == other


def test_the_books_together_are_under_a_megabyte():
    assert sum(len((BOOKS / f"book{n}.json").read_bytes()) for n in (3, 4, 5)) < 1_000_000


def test_importing_reads_no_book_and_a_solo_game_needs_no_numpy():
    script = """
import sys
from parlour import dits
from parlour.dits.solver.book import book
expert = dits.computer("expert", 1)
assert not book.cache_info().currsize
assert dits.solve(expert, "9803")[-1].hit and dits.advise([]).exact
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
