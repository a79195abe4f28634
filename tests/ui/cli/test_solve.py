import json
import sys

import pytest

from tests.support import PARLOUR, run

needs_a_pty = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


def coach(*dialogue):
    """Wait for each text in turn, and type the answer that follows it."""
    import pexpect

    child = pexpect.spawn(PARLOUR[0], [*PARLOUR[1:], "solve"], encoding="utf-8", timeout=20)
    for awaited, answer in dialogue:
        child.expect_exact(awaited)
        child.sendline(answer)
    return child


def ending(child):
    said = child.read()
    child.close()
    assert "Traceback" not in said
    return child.exitstatus, said


def test_solve_names_the_numbers_left_and_a_probe():
    said = run("solve", "0123=0,3", "0124=0,3").stdout
    assert "5 numbers remain: 0125, 0126, 0127, 0128 and 0129." in said
    assert "cannot win" in said


def test_with_no_terminal_and_no_tries_it_gives_the_first_guess():
    assert "Best guess: 0123, for 5.21 more tries" in run("solve").stdout


def test_json_has_the_fields_of_the_advice():
    advice = json.loads(run("solve", "--json", "0-1-2-3=1 dit").stdout)
    assert advice.keys() == {"guess", "expected", "exact", "remaining", "probe"}
    assert (advice["remaining"], advice["exact"], advice["expected"]) == (1440, True, 6495 / 1440)


def test_rows_that_contradict_each_other_are_named():
    done = run("solve", "0123=0,0", "4567=2,0", "3210=1,0")
    assert done.returncode == 1
    assert "rows 1 and 3 contradict" in done.stderr


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["0123"], "GUESS=DITS,DATS"),
        (["0123=1,0", "1123=1,0"], "Row 2: 1 is repeated"),
        (["0123=1,3"], "cannot be"),
        (["0123=1,0", "456=1,0"], "4 digits"),
        (["0123=1,0"] * 16, "at most 15"),
    ],
)
def test_a_try_that_cannot_be_read_is_wrong_usage(rows, reason):
    done = run("solve", *rows)
    assert done.returncode == 2
    assert reason in done.stderr


@needs_a_pty
def test_the_coach_follows_a_game_through_slips_to_its_end():
    child = coach(
        ("Try 1: the score of 0123", "undo"),
        ("nothing to undo", "help"),
        ("see them all", "1 3"),
        ("cannot be", "0 0"),
        ("360 numbers remain", "3210 1 dit"),
        ("rows 1 and 2 contradict", "1 1"),
        ("To mend a row", "row 7 1 0"),
        ("no row 7", "row 1 1 0"),
        ("Try 3", "undo"),
        ("1,440 numbers remain", "rows"),
        ("Row 1: 0123  1 DIT, 0 DATS", "9 8 0 4"),
        ("The score of 9804", "0,4"),
    )
    status, said = ending(child)
    assert status == 0
    assert "The number is 9804, found in 2 tries." in said


@needs_a_pty
@pytest.mark.parametrize(("key", "status"), [("d", 0), ("c", 130)])
def test_the_first_guess_sets_the_digits_and_a_control_key_leaves(key, status):
    child = coach(("Try 1", "012=0,0"))
    child.expect(r"210 numbers remain.*your own guess: ")
    child.sendcontrol(key)
    assert ending(child)[0] == status
