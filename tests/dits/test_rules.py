import hashlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import BadInput, IllegalMove, dits
from parlour.dits.moves import MODES, Guess, Pick, Setup
from parlour.dits.numbers import all_numbers
from tests.support import CASUAL, dits_table, finish, play_until, settle

MISSES = all_numbers(4)[100:115]


def race(*guesses, equal_turns=False):
    """Seat 0 has picked 1234 and starts; seat 1 has picked 9803."""
    game = dits.Game(Setup("two-player", equal_turns=equal_turns, starter=0))
    game = game.play(Pick(0, "1234")).play(Pick(1, "9803"))
    for turn, guess in enumerate(guesses):
        game = game.play(Guess(turn % 2, guess))
    return game


def test_d1_a_number_is_four_different_digits():
    assert len(dits.candidates(())) == 5040
    assert "0395" in dits.candidates(())
    for wrong in ("395", "1123", "12a4", "01234", "١٢٣٤", 1234, None):
        with pytest.raises(BadInput):
            race(wrong)


def test_d2_a_dat_is_in_its_slot_and_a_dit_is_in_another():
    assert dits.score("9803", "8923") == dits.Score(dits=2, dats=1)
    assert str(dits.score("9803", "8923")) == "2 DITS, 1 DAT"
    assert str(dits.score("9803", "3124")) == "1 DIT, 0 DATS"


def test_d3_sides_guess_in_turn_and_the_first_to_hit_wins():
    with pytest.raises(IllegalMove):
        race("0123").play(Guess(0, "4567"))
    assert race("0123", "1234").winner == 1
    assert race("9803").winner == 0
    with pytest.raises(IllegalMove, match="over"):
        race("9803", "1234")


@pytest.mark.parametrize(
    ("mode", "guessers"),
    [("two-player", [0, 1]), ("one-on-one", [0, 1]), ("passive", [0]), ("active", [1])],
)
def test_d4_there_are_four_ways_to_play(mode, guessers):
    boards = finish(dits_table(mode)).scene().boards
    assert [seat for seat in (0, 1) if boards[seat]] == guessers


def test_d5_a_race_is_called_a_draw_after_15_tries_each():
    guesses = [guess for guess in MISSES for _ in range(2)]
    assert not race(*guesses[:-1]).over
    assert (race(*guesses).over, race(*guesses).winner) == (True, None)


def test_d5_a_called_solo_game_is_lost_by_the_guesser():
    table = finish(dits_table("passive"))
    assert (len(table.scene().boards[0]), table.scene().winner) == (15, 1)


def test_d6_the_computer_referees_also_when_it_plays():
    scene = finish(dits_table("one-on-one")).scene()
    for seat in (0, 1):
        assert all(dits.score(scene.numbers[1 - seat], g) == s for g, s in scene.boards[seat])


@pytest.mark.parametrize("level", [*CASUAL, "expert"])
def test_d7_the_computer_guesses_alike_whether_or_not_the_referee_knows_the_number(level):
    refereed = dits_table("active", level=level)
    refereed.answer(0, "9803")
    in_my_head = settle(dits_table("active", level=level, in_my_head=True))
    while not in_my_head.over:
        in_my_head.answer(0, str(dits.score("9803", in_my_head.scene().unscored)))
        settle(in_my_head)
    assert in_my_head.scene().boards == finish(refereed).scene().boards


def test_equal_turns_gives_the_second_player_a_last_reply():
    assert not race("9803", equal_turns=True).over
    assert race("9803", "0123", equal_turns=True).winner == 0
    assert race("0123", "1234", equal_turns=True).winner == 1
    both = race("9803", "1234", equal_turns=True)
    assert (both.over, both.winner) == (True, None)


def test_the_starter_is_drawn_by_lot_and_a_rematch_swaps_it():
    tables = [finish(dits_table("one-on-one", seed)) for seed in range(8)]
    assert {table.scene().starter for table in tables} == {0, 1}
    for table in tables:
        assert table.rematch().scene().starter == 1 - table.scene().starter


def test_the_seal_shown_at_the_start_opens_at_the_end():
    table = settle(dits_table("passive"))
    start = table.scene(0)
    assert (start.unsealed, start.numbers) == (None, (None, None))
    end = finish(table).scene(0)
    number, salt = end.unsealed.split("-")
    assert (number, len(bytes.fromhex(salt))) == (end.numbers[1], 16)
    assert hashlib.sha256(end.unsealed.encode()).hexdigest() == start.seal


@pytest.mark.parametrize("mode", MODES)
def test_every_ending_shows_the_numbers(mode):
    scene = finish(dits_table(mode)).scene()
    assert all(scene.numbers[1 - seat] for seat in scene.setup.guessers)


def test_a_repeated_guess_is_refused_once_and_then_allowed():
    table = settle(dits_table("passive"))
    table.answer(0, "0123")
    with pytest.raises(IllegalMove, match="already tried 0123, on try 1"):
        table.answer(0, "0123")
    table.answer(0, "0123")
    assert table.scene().tries_left(0) == 13


@given(st.sampled_from([3, 4, 5]), st.randoms())
def test_candidates_are_exactly_the_numbers_that_fit(digits, luck):
    secret, *guesses = luck.sample(all_numbers(digits), 3)
    tries = [dits.Try(guess, dits.score(secret, guess)) for guess in guesses]
    fitting = set(dits.candidates(tries))
    for number in [secret, *Random(secret).sample(all_numbers(digits), 100)]:
        assert (number in fitting) == all(dits.score(number, g) == s for g, s in tries)


@pytest.mark.parametrize("level", CASUAL)
@pytest.mark.parametrize("digits", [3, 4, 5])
def test_no_level_repeats_a_guess(level, digits):
    for seed, secret in enumerate(Random(0).sample(all_numbers(digits), 15)):
        guesses = [attempt.guess for attempt in dits.solve(dits.computer(level, seed), secret)]
        assert len(set(guesses)) == len(guesses)


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 8.5, 10), ("normal", 6.4, 7.2), ("hard", 5.2, 5.55)]
)
def test_each_level_needs_its_stated_number_of_tries(level, least, most):
    games = [dits.solve(dits.computer(level, i), n) for i, n in enumerate(all_numbers(4)[::12])]
    assert least <= sum(map(len, games)) / len(games) <= most


def test_seat_0_starts_a_race_between_bots():
    bot = dits.computer("hard", 1)
    assert dits.race([bot, bot], ["9803", "9803"]).winner == 0


def scored_wrongly_on_row_1():
    table = settle(dits_table("active", in_my_head=True))
    truth = dits.score("9803", table.scene().unscored)
    table.answer(0, "0 0" if sum(truth) else "2 0")
    while settle(table).awaited[0].ask == "score":
        news = table.answer(0, str(dits.score("9803", table.scene().unscored)))
    return table, truth, news


def test_contradictory_scores_name_their_rows_and_can_be_mended():
    table, truth, news = scored_wrongly_on_row_1()
    assert "No number fits: rows 1" in news[-1].text
    table.answer(0, f"row 1 {truth}")
    assert table.due
    assert "9803" in dits.candidates(table.scene().boards[1])


def test_told_the_number_the_referee_names_the_wrong_row_and_plays_on():
    table, truth, _ = scored_wrongly_on_row_1()
    with pytest.raises(IllegalMove, match="If your number is 9803, row 1 is wrong"):
        table.answer(0, "9803")
    (news,) = table.answer(0, "9803")
    assert news.text.startswith("Row 1 was wrong") and f"scores {truth}" in news.text
    assert finish(table).scene().boards[1][-1].guess == "9803"


def test_a_hit_that_contradicts_an_earlier_score_is_queried_first():
    table = settle(dits_table("active", level="easy", seed=3, in_my_head=True))

    def inconsistent(table):
        scene = table.scene()
        return scene.unscored and scene.unscored not in dits.candidates(scene.boards[1], 4)

    with pytest.raises(IllegalMove, match="If your number is"):
        play_until(table, inconsistent).answer(0, "0 4")
