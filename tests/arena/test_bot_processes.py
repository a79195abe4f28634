"""Whatever a real bot file does, the table is right and the arena ends cleanly."""

import json
import os
import signal
import subprocess
import sys
from textwrap import dedent, indent

import pytest

from tests.arena.support import arena, outcomes
from tests.support import PARLOUR, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def guesser(folder, body="pass", top=""):
    """A sound bot that first does `body`, which starts on line 5 if `top` is one line."""
    folder.mkdir(exist_ok=True)
    (folder / "bot.py").write_text(
        f"import os, random, sys; from parlour import dits\n{top}\n"
        f"class Bot:\n    def guess(self, view):\n{indent(dedent(body).strip(), ' ' * 8)}\n"
        "        return dits.candidates(view.tries)[0]\n"
    )
    return f"{folder / 'bot.py'}:Bot"


@pytest.mark.parametrize(("top", "body"), [("import helper", ""), ("", "import helper")])
def test_two_versions_of_a_bot_each_get_their_own_helper(tmp_path, top, body):
    for version, gives_up in (("v1", True), ("v2", False)):
        guesser(tmp_path / version, f"{body}\nif helper.GIVES_UP: return '0123'", top)
        (tmp_path / version / "helper.py").write_text(f"GIVES_UP = {gives_up}")
    (tmp_path / "helper.py").write_text("raise ImportError('the current folder is no bot\\'s')")
    result = arena("dits", "v1/bot.py:Bot", "v2/bot.py:Bot", "--games=10", "--seed=0", cwd=tmp_path)
    assert [player["wins"] for player in result["players"]] == [0, 10] and not result["forfeits"]


def test_a_bot_that_changes_parlour_changes_only_its_own_copy(tmp_path):
    meddler = guesser(tmp_path, top="dits.Game.winner = 0; dits.Game.over = True")
    seeds = range(4)
    plain = outcomes("dits", guesser(tmp_path / "plain"), "hard", seeds=seeds)
    assert outcomes("dits", meddler, "hard", seeds=seeds) == plain


def test_editing_a_bot_during_a_tournament_changes_nothing(tmp_path):
    (tmp_path / "helper.py").write_text("")
    edit = "for m in (__file__, helper.__file__): open(m, 'w').write('half written(')"
    bot = guesser(tmp_path, edit, top="import helper")
    assert not any(game.forfeits for game in outcomes("dits", bot, "easy", seeds=range(2)))


def test_a_bot_never_has_to_find_a_number_that_it_remembers_holding(tmp_path):
    body = "held.append(view.secret)\nreturn next((n for n in held[::-1] if n != held[-1]), '0123')"
    bot, idler = guesser(tmp_path, body, "held = []"), guesser(tmp_path / "idler", "return '0123'")
    for seeds in (range(2), range(8)):
        assert {game.winner for game in outcomes("dits", bot, idler, seeds=seeds)} == {None}


def test_a_bots_process_is_not_handed_the_seed(tmp_path):
    bot = guesser(
        tmp_path,
        """
        frame, held = sys._getframe(), [sys.orig_argv, dict(os.environ)]
        while frame := frame.f_back: held.append(frame.f_locals)
        print(held)
        """,
    )
    seed = 987_654_321_012
    done = run("arena", "dits", bot, "--games", 1, "--seed", seed)
    assert "View(" in done.stderr and str(seed) not in done.stderr


@pytest.mark.parametrize(
    "draw",
    [
        "import numpy; luck = numpy.random.randint(10**6)",
        "from numpy.random import randint; luck = randint(10**6)",
        "luck = hash('a set of text is in this order') + random.randrange(10**6) + AT_LOADING",
    ],
)
def test_one_seed_gives_one_game_whenever_a_bot_imports_its_generator(tmp_path, draw):
    bot = guesser(tmp_path, f"{draw}\nraise ValueError(luck)", top="AT_LOADING = random.random()")
    first, second = outcomes("dits", bot, seeds=range(2))
    assert first.forfeits != second.forfeits
    assert outcomes("dits", bot, seeds=range(1, 2)) == [second]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("os._exit(0)", "its process ended with status 0"),
        ("import asyncio; raise asyncio.CancelledError", "CancelledError (bot.py, line 5)"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt (bot.py, line 5)"),
        ("input()", "EOFError: EOF when reading a line (bot.py, line 5)"),
        (r"raise OSError('\x1b[2J\udc80')", "OSError: [2J (bot.py, line 5)"),
        pytest.param(
            "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()",
            "its process ended with signal 6 (bot.py, line 5)",
            marks=posix,
        ),
        pytest.param(
            "import time; time.sleep(0 if os.fork() else 600); os._exit(3)",
            "its process ended with status 3",
            marks=posix,
        ),
    ],
)
def test_a_bot_that_stops_short_forfeits_and_plays_the_next_game(tmp_path, body, reason):
    played = outcomes("dits", guesser(tmp_path, body), "easy", seeds=range(0, 4, 2))
    assert [(game.winner, game.forfeits) for game in played] == [(1, {0: reason})] * 2


def test_nothing_that_a_bot_or_its_subprocess_prints_spoils_the_json(tmp_path):
    bot = guesser(tmp_path, "print('bot'); os.write(1, b'raw'); os.system('echo subprocess')")
    done = run("arena", "dits", bot, "--games", 1, "--json")
    assert json.loads(done.stdout)["players"][0]["wins"] == 1
    assert done.stderr.split()[:2] == ["bot", "rawsubprocess"]


def test_a_bot_can_close_its_files_when_the_tournament_ends(tmp_path):
    bot = guesser(tmp_path, "log.write('move ')", top="log = open(__file__ + '.log', 'a')")
    (game,) = outcomes("dits", bot)
    assert (tmp_path / "bot.py.log").read_text() == "move " * game.tries


@pytest.mark.parametrize(
    "hang",
    [
        "while True: pass",
        "import time; time.sleep(600)",
        "import re; re.match('(a+)+b', 'a' * 99)",  # never lets another thread run
    ],
)
def test_a_hang_is_a_forfeit_that_names_the_seed_and_the_line(tmp_path, hang):
    bot = guesser(tmp_path / "héros", "helper.think()", top="import helper")
    (tmp_path / "héros" / "helper.py").write_text(f"def think():\n    {hang}")
    done = run("arena", "dits", bot, "--games", 1, "--seed", 7, "--time-limit", 0.5)
    reason = "passed the time limit of 0.5 s (helper.py, line 2)"
    assert f"forfeited: {reason}.\n  To see it again: --seed 7 --games 1" in done.stdout
    assert done.stderr == f"{bot} {reason}, with seed 7.\n"


def test_the_time_limit_is_for_each_move_and_not_for_loading_or_a_whole_game(tmp_path):
    bot = guesser(tmp_path, "time.sleep(0.1); return '0123'", top="import time; time.sleep(1.1)")
    (game,) = outcomes("dits", bot, time_limit=1)
    assert (game.tries, game.forfeits) == (15, {})


@posix
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("stop", "status", "whole_group"),
    [("SIGTERM", 143, False), ("SIGTERM", 143, True), ("SIGINT", 130, True), ("SIGKILL", -9, True)],
)
def test_a_signal_ends_the_run_with_no_report_and_no_bot_left(
    tmp_path, jobs, stop, status, whole_group
):
    bot = guesser(tmp_path, "os.write(2, b'thinking\\n')\nwhile True: pass")
    command = [*PARLOUR, "arena", "dits", bot, "easy", "--jobs", str(jobs)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, start_new_session=True, **pipes) as running:
        assert [running.stderr.readline() for _ in range(jobs)] == [b"thinking\n"] * jobs
        (os.killpg if whole_group else os.kill)(running.pid, getattr(signal, stop))
        # The bots share the arena's standard error, which ends only when they all have.
        assert running.communicate(timeout=25) == (b"", b"")
    assert running.returncode == status
