import re
from random import Random

from parlour import dits
from parlour.dits import Try, View
from parlour.dits.coach.hints import hint
from parlour.dits.numbers import SLOTS, all_numbers


def view(secret, *guesses):
    tries = tuple(Try(guess, dits.score(secret, guess)) for guess in guesses)
    return View(tries, digits=len(secret))


def views():
    luck = Random(1)
    for seed, digits in enumerate([3, 4] * 8 + [5]):
        secret = luck.choice(all_numbers(digits))
        tries = dits.solve(dits.computer("normal", seed), secret)
        yield from (View(tries[:rows], digits=digits) for rows in range(len(tries)))


def holds(sentence, number):
    if said := re.fullmatch(r"The (\w+) digit must be (\d)\.", sentence):
        return number[SLOTS.index(said[1])] == said[2]
    if said := re.fullmatch(r"(\d) must be somewhere in the number\.", sentence):
        return said[1] in number
    if sentence.startswith("The number has no"):
        return not set(number) & set(sentence)
    said = re.fullmatch(r"(\d) cannot be the (.*) digit\.", sentence)
    return all(number[SLOTS.index(slot)] != said[1] for slot in re.split(", | or ", said[2]))


def test_hints_go_from_a_count_to_a_digit_to_the_best_guess():
    position = view("9803", "1245", "9867")
    assert (
        hint(position, 0) == f"{len(dits.candidates(position.tries))} numbers still fit the clues."
    )
    assert hint(position, 1) == "0 must be somewhere in the number."
    assert dits.advise(position.tries).guess in hint(position, 2)
    assert hint(position, 9) == hint(position, 2)


def test_what_is_called_certain_is_true_of_every_number_left():
    for position in views():
        if not (sentence := hint(position, 1)).startswith("Nothing"):
            assert all(holds(sentence, number) for number in dits.candidates(position.tries))


def test_a_certainty_that_the_last_guess_went_against_comes_first():
    assert hint(view("9803", "1245", "9806", "9807", "9813"), 1).startswith("The third digit")


def test_a_probe_is_said_to_be_unable_to_win():
    assert "cannot win" in hint(view("0129", "0123", "0124"), 2)


def test_hints_are_short_and_ascii():
    for position in list(views())[::3][:20]:
        for step in range(3):
            assert hint(position, step).isascii()
            assert len(hint(position, step)) <= 150
