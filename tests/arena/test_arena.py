from collections import Counter

import pytest

from parlour.arena.seating import batches, seating
from tests.arena.support import arena, outcomes
from tests.support import run

BOTS = """
import random, sys
import numpy as np

print("loading")

class Noisy:
    def guess(self, view):
        print("thinking")
        return "".join(random.sample("0123456789", 4))
    def choose(self, view):
        return random.choice(view.choices)
    def bid(self, view):
        return np.random.randint(view.purses[view.seat] // 4 + 1) + np.int64(0)

class Fickle(Noisy):
    def bid(self, view):
        return 1 // (random.random() > 0.02)

class Greedy(Noisy):
    def bid(self, view):
        return 10**9
    def guess(self, view):
        return "1123"

class Vague(Noisy):
    def bid(self, view):
        return 1.5
    def guess(self, view):
        return 1234

class Quitter(Noisy):
    def __init__(self):
        sys.exit()

class Terse(Noisy):
    def choose(self, view):
        return "CA"
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


@pytest.mark.parametrize(("game", "rival"), [("dits", "normal"), ("landslide", "decent")])
def test_the_result_is_the_same_for_any_number_of_jobs(bots, game, rival):
    players = (game, f"{bots}:Noisy", rival, "easy", "--games", 30, "--seed", 5)
    alone = arena(*players, "--jobs", 1)
    assert alone == arena(*players, "--jobs", 2)
    assert not alone["forfeits"] and sum(player["wins"] for player in alone["players"]) >= 28


def test_seats_rotate_and_every_pair_starts_equally_often():
    first, *rest = (seating(seed, 3, 3) for seed in range(3))
    assert rest == [first[1:] + first[:1], first[2:] + first[:2]]
    assert len({seating(seed, 3, 2) for seed in range(6)}) == 6


def test_no_player_always_follows_the_same_rival():
    orders = [seating(seed, 3, 3) for seed in range(600)]
    followed = Counter(order[order.index(0) - 1] for order in orders)
    assert min(followed[1], followed[2]) > 250


@pytest.mark.parametrize("seats", [1, 2, 6])
def test_every_seed_is_played_once(seats):
    seeds = range(-7, 100)
    assert sorted(seed for batch in batches(seeds, seats) for seed in batch) == list(seeds)


@pytest.mark.parametrize(("game", "seats"), [("dits", 2), ("landslide", 2), ("landslide", 3)])
def test_a_round_has_the_same_luck_in_every_seating_so_that_twins_are_level(game, seats):
    result = arena(game, *["normal"] * seats, "--games", 12, "--jobs", 1)
    assert [player["wins"] for player in result["players"]] == [12 // seats] * seats
    assert not any(gap["gap"] or gap["beyond_chance"] for gap in result["gaps"])


def test_each_games_result_is_listed_and_its_seed_plays_it_again():
    players = ("landslide", "decent", "fair", "market")
    result = arena(*players, "--games", 7, "--seed", 10)
    assert [game["seed"] for game in result["results"]] == list(range(10, 17))
    wins = Counter(game["winner"] for game in result["results"])
    assert [player["wins"] for player in result["players"]] == [wins[0], wins[1], wins[2]]
    assert arena(*players, "--games", 1, "--seed", 13)["results"] == [result["results"][3]]


def test_a_bot_is_shown_the_quick_game_when_that_is_asked_for(tmp_path):
    (tmp_path / "b.py").write_text(
        "from parlour.landslide.sparring import Fair\n"
        "class B(Fair):\n    def bid(self, view): return 1 // (view.held is None)"
    )
    quick = run("arena", "landslide", "b.py:B", "fair", "--length=quick", "--games=2", cwd=tmp_path)
    assert quick.stdout.startswith("2 quick games") and "ZeroDivisionError" in quick.stdout
    refused = run("arena", "dits", "hard", "--length=quick")
    assert (refused.returncode, refused.stderr) == (2, "Dits and Dats has no quick game.\n")


def test_a_bot_that_raises_forfeits_with_the_reason_and_a_seed_that_reproduces_it(bots):
    players = ("landslide", f"{bots}:Fickle", "fair", "fair")
    forfeit = arena(*players, "--games", 10, "--seed", 1)["forfeits"][-1]
    assert (
        forfeit["reason"].startswith("ZeroDivisionError")
        and "bots.py, line 18" in forfeit["reason"]
    )
    assert arena(*players, "--games", 1, "--seed", forfeit["seed"])["forfeits"] == [forfeit]


@pytest.mark.parametrize(
    ("game", "bot", "reason"),
    [
        ("landslide", "Greedy", "illegal move: bid returned 1,000,000,000. A bid is a whole"),
        ("landslide", "Vague", "bid returned 1.5, which is not an int"),
        ("landslide", "Terse", "choose returned 'CA', which is not one of view.choices"),
        ("landslide", "Quitter", "SystemExit"),
        ("dits", "Greedy", "1 is repeated"),
        ("dits", "Vague", "A number is text"),
        ("dits", "Quitter", "SystemExit"),
    ],
)
def test_a_bot_that_moves_illegally_forfeits_and_its_rival_wins(bots, game, bot, reason):
    outcome = outcomes(game, f"{bots}:{bot}", "easy")[0]
    assert outcome.winner == 1 and reason in outcome.forfeits[0]


def test_a_mistake_is_reported_once_though_its_figures_differ_from_game_to_game(bots):
    players = ("landslide", f"{bots}:Greedy", "fair", "--games", 6, "--seed", 1, "--jobs", 1)
    assert len({forfeit["reason"] for forfeit in arena(*players)["forfeits"]}) > 1
    assert run("arena", *players).stdout.count("forfeited") == 1


@pytest.mark.parametrize(
    ("players", "status", "cause"),
    [
        ("fair", 2, "2 to 6"),
        ("fair genius", 2, "adaptive"),
        ("fair nowhere.py:Bot", 2, "no file"),
        ("fair odd.py:Absent", 2, "no class"),
        ("fair odd.py:picky", 2, "no class 'picky'. Try Picky."),
        ("fair odd.py:Mute", 2, "no choose"),
        ("fair broken.py:Bot", 1, "SyntaxError"),
        ("fair broken.py:Bot --jobs 2", 1, "SyntaxError"),
        ("fair leaver.py:Bot", 1, "leaver.py cannot be loaded: its process ended with status 0"),
        ("fair fair --time-limit nan", 2, "seconds"),
    ],
)
def test_a_player_that_cannot_play_is_refused_before_any_game(tmp_path, players, status, cause):
    (tmp_path / "odd.py").write_text("class Mute: pass\nclass Picky: choose = min")
    (tmp_path / "broken.py").write_text("class Bot")
    (tmp_path / "leaver.py").write_text("import os; os._exit(0)")
    done = run("arena", "landslide", *players.split(), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1) and cause in done.stderr
