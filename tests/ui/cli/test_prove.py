import sys

import pytest

from tests.support import PARLOUR, run


@pytest.mark.parametrize("jobs", [1, 2])
def test_prove_prints_the_total_and_nothing_else_into_a_pipe(jobs):
    done = run("prove", "--digits", 3, "--jobs", jobs)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip().endswith("720 secrets in 3,575 guesses, 4.9653 on average.")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--digits", 5], "too large"),
        (["--symbols", 3], "at least 4 symbols"),
        (["--symbols", 11], "--symbols"),
        (["--jobs", 0], "--jobs"),
    ],
)
def test_a_size_that_cannot_be_proved_is_wrong_usage(options, reason):
    done = run("prove", *options)
    assert done.returncode == 2
    assert reason in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_shows_progress_and_ctrl_c_stops_the_proof_cleanly(jobs, monkeypatch):
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    child = pexpect.spawn(PARLOUR[0], [*PARLOUR[1:], "prove", "--jobs", jobs], encoding="utf-8")
    child.expect(r"Proving.*0:00:01")
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 130
    assert "Traceback" not in child.before
