import pytest

from parlour import BadInput
from parlour.core.players import default_names, initials, read_name, read_names, read_stored_names
from parlour.core.text import pad, width


@pytest.mark.parametrize("name", ["[bold]Al[/]", "<b>x</b>", "山田太郎", "O'Hara; --", "{0} %s $x"])
def test_a_name_is_kept_literally(name):
    assert read_name(name) == name


@pytest.mark.parametrize("name", ["👨\u200d👩\u200d👧", "ශ්\u200dරී", "علی\u200cرضا", "❤\ufe0f"])
def test_a_name_keeps_its_joiners(name):
    assert read_name(name) == name


@pytest.mark.parametrize("unseen", "\u3164\u2800\u115f\uffa0\u200d\ufe0f\u034f\U000e0061")
def test_nothing_unseen_makes_a_second_ann(unseen):
    with pytest.raises(BadInput, match="taken"):
        read_names(["Ann", f"Ann{unseen}"])


def test_a_saved_game_keeps_names_that_could_not_be_typed():
    names = ("Ann", "Ann\u2800", "\u3164")
    assert read_stored_names(names) == names


def test_padding_and_combining_accents_are_tidied():
    assert read_name("  Zoe\u0308 \t B ") == "Zoë B"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "empty"),
        ("\u0301", "empty"),
        ("\u3164", "empty"),
        ("\u2800 \u2800", "empty"),
        ("\u200d \u200d", "empty"),
        ("a\x1b[31m", "control"),
        ("a\u202eb", "invisible"),
        ("a\udc80", "control"),
        ("x" * 17, "at most 16"),
        ("山" * 9, "at most 16"),
        ("a" + "\u0301" * 99, "at most 16"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        read_name(typed)


@pytest.mark.parametrize("twin", ["mary ann", "MaryAnn", "ＭＡＲＹ  ANN"])
def test_names_that_differ_only_in_case_or_spacing_clash(twin):
    with pytest.raises(BadInput, match="taken"):
        read_names(["Mary Ann", twin])


def test_wide_and_combining_names_align():
    assert {width(pad(name, 10)) for name in ("Al", "山田", "q\u0301")} == {10}


def test_every_seat_has_its_own_one_column_initial():
    assert initials(["Ann", "Al", "Player 1", "Player 2", "山田", "Éa"]) == tuple("ALP2BE")


def test_default_names_avoid_the_given_ones():
    assert default_names(2, ["player 2"]) == ("player 2", "Player 3")
