"""The Landslide! rules beside a bare mutable loop, and what the arena adds to a game's time."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from parlour import landslide
from parlour.arena.jobs import play_games
from parlour.arena.referee import Tournament
from parlour.landslide.moves import AWARDS
from parlour.landslide.sparring import Fair
from parlour.landslide.states import states


def bare_game(seed: int) -> None:
    """Four fair bidders on plain lists: no views, no checks, no record."""
    luck, left = Random(seed), list(states(2020))
    purses, electors, host = [10_000, 10_500, 11_000, 11_500], [0] * 4, 0
    while left:
        remaining, (second, first) = sum(s.electors for s in left), sorted(electors)[-2:]
        if first > second + remaining:
            return
        if luck.random() < 0.5:
            purses[host] += luck.choice(AWARDS)
        else:
            region = luck.choice(left).region
            left.remove(state := next(s for s in left if s.region == region))
            needs = [
                (max(electors[:s] + electors[s + 1 :]) + remaining - electors[s]) // 2 + 1
                for s in range(4)
            ]
            bids = [
                min(p, p * state.electors // max(1, n)) for p, n in zip(purses, needs, strict=True)
            ]
            buyer = bids.index(max(bids))
            purses[buyer] -= bids[buyer]
            purses[host] += bids[buyer] * (buyer != host)
            electors[buyer] += state.electors
        host = (host + 1) % 4


def games_a_second(play: Callable[[int], object], games: int = 1_000) -> float:
    began = time.process_time()
    for seed in range(games):
        play(seed)
    return games / (time.process_time() - began)


def cpu_seconds(play: Callable[[], object]) -> float:
    """With those of the processes that it starts, which Windows does not count."""
    began = sum(os.times()[:4])
    play()
    return sum(os.times()[:4]) - began


def arena_cost(first: str, games: int = 1_000) -> float:
    """Two fair bidders' games in the arena, as a multiple of the same in a plain loop."""
    tournament = Tournament.of("landslide", [first, "fair"], "full", time_limit=30)
    refereed = cpu_seconds(lambda: list(play_games(tournament, range(games), jobs=1)))
    plain = cpu_seconds(lambda: [landslide.play([Fair(0)] * 2, seed // 2) for seed in range(games)])
    return refereed / plain


def arena_seconds(jobs: int) -> float:
    command = f"-m parlour arena landslide decent fair market adaptive --games 3000 --jobs {jobs}"
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, *command.split(), "--seed", "1"], check=True, capture_output=True
    )
    return time.perf_counter() - began


def main() -> None:
    ours = games_a_second(lambda seed: landslide.play([Fair(seed)] * 4, seed))
    bare = games_a_second(bare_game)
    print(f"Four-player games a second: {ours:,.0f}, or {ours / bare:.2f} of a bare loop's")
    with TemporaryDirectory() as folder:
        bot = Path(folder, "bot.py")
        bot.write_text("from parlour.landslide.sparring import Fair")
        for kind, first in (("a built-in player", "fair"), ("a bot file", f"{bot}:Fair")):
            print(f"An arena game with {kind}: {arena_cost(first):.2f} times a plain game's time")
    print(
        f"The arena on two cores: {arena_seconds(1) / arena_seconds(2):.2f} times as fast as on one"
    )


if __name__ == "__main__":
    main()
