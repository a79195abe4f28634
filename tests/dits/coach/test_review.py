import msgspec
import pytest

from parlour import dits
from parlour.core.errors import BadInput
from parlour.dits.coach.review import Review
from parlour.dits.coach.review import review as review_positions
from parlour.dits.coach.review_wording import describe
from parlour.dits.moves import Guess, Pick, Setup

NAMES = ("Sixteen letters!", "Bob")


def review(game):
    return review_positions([game])


def solo(secret, *guesses):
    game = dits.Game(Setup("active", len(secret))).play(Pick(0, secret))
    for guess in guesses:
        game = game.play(Guess(1, guess))
    return game


def rows(secret, *guesses):
    return review(solo(secret, *guesses)).sides[0].rows


def race(seed, secrets=("9803", "1472")):
    return dits.race([dits.computer("normal", seed), dits.computer("hard", seed)], secrets)


@pytest.mark.parametrize("seed", range(3))
def test_tries_are_par_plus_what_was_given_away_less_luck(seed):
    (side,) = (side for side in review(race(seed)).sides if side.found)
    assert side.exact
    assert side.par + side.given_away - side.luck == pytest.approx(len(side.rows), abs=0.001)


def test_perfect_play_gives_nothing_away_though_it_probes():
    guesses = [guess for guess, _ in dits.solve(dits.computer("expert", 4), "9803")]
    assert all((row.given_away, row.best) == (0, row.guess) for row in rows("9803", *guesses))


def test_each_row_counts_the_numbers_before_and_after():
    counts = [(row.before, row.after) for row in rows("0129", "0123", "0124", "0129")]
    assert counts == [(5040, 24), (24, 5), (5, 1)]


def test_a_repeated_guess_gives_away_one_whole_try_with_no_luck():
    row = rows("9803", "0124", "0124", "9803")[1]
    assert (row.given_away, row.luck) == (1, 0)
    assert row.remark == "The same as try 1, so it told nothing new."


def test_a_hit_against_the_odds_is_luck_and_not_skill():
    (row,) = rows("9803", "9803")
    assert (row.given_away, row.luck) == (0, round(26274 / 5040 - 1, 4))


def test_an_ignored_clue_is_named_with_the_score_that_shows_it():
    row = rows("9803", "1245", "9867", "9812", "9803")[2]
    assert row.ignored == (1,)
    assert "try 1 had ruled it out" in row.remark
    assert "1245 would have scored 2 DITS, 0 DATS" in row.remark


def test_a_good_probe_is_praised():
    row = rows(
        "0129", "0123", "0124", dits.advise(solo("0129", "0123", "0124").boards[1]).guess, "0129"
    )[2]
    assert row.ignored
    assert row.remark.startswith("A fine probe")


def test_only_seats_that_guessed_have_a_side():
    assert [side.seat for side in review(race(0)).sides] == [0, 1]
    at_once = dits.Game(Setup("two-player", starter=1)).play(Pick(0, "9803")).play(Pick(1, "1472"))
    assert [side.seat for side in review(at_once.play(Guess(1, "9803"))).sides] == [1]


def test_a_game_in_play_is_not_reviewed():
    with pytest.raises(BadInput, match="once it is over"):
        review(solo("9803", "0123"))


def test_a_review_survives_json():
    analysis = review(race(0))
    assert msgspec.json.decode(msgspec.json.encode(analysis), type=Review) == analysis


@pytest.mark.parametrize(
    "game",
    [
        race(0),
        race(1, ("980", "147")),
        solo("01234", "01243", "01234"),
        solo("9803", *["0123"] * 15),
    ],
)
def test_the_description_is_ascii_within_80_columns_with_a_line_for_each_guess(game):
    lines = describe(review(game), NAMES)
    assert all(line.isascii() and len(line) <= 80 for line in lines)
    assert sum(" -> " in line for line in lines) == sum(map(len, game.boards))


def test_trying_fresh_digits_is_called_a_probe_and_not_an_oversight():
    for secret in ("1089", "1289", "3218"):
        assert "probe" in rows(secret, "0123", "4567", secret)[1].remark
