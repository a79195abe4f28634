"""The Landslide! expert: its win rates, its time for a bid, and the meter's calibration."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, pairwise, repeat
from multiprocessing import get_context
from operator import call

import click
import numpy as np

from parlour import landslide
from parlour.arena.intervals import wilson
from parlour.core.chance import derive, dice
from parlour.core.players import LEVELS
from parlour.landslide.coach.chances import chances
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES
from tools.landslide.exploiter import Exploiter
from tools.landslide.held_out import HELD_OUT
from tools.landslide.lockstep import RoomGame, play_together

BIDDERS = {
    **SPARRING,
    **HELD_OUT,
    **{level: partial(landslide.computer, level) for level in LEVELS},
    "exploiter": Exploiter,
}
SEATS, TUNED_SEATS = (2, 3, 4, 5, 6), (2, 4, 6)
BATCH = 125  # games played in step
METER_POOLS = {"levels": LEVELS, "others": (*SPARRING, *HELD_OUT, "expert")}
METER_SEEDS = 30_000  # and up: games that no other table has used


def matches(games: int, table: Callable[[int], list[str]], start: int = 0) -> Iterator[RoomGame]:
    """Finished games, on each map in turn. The first player is drawn by lot."""
    for first in range(start, start + games, BATCH):
        batch = []
        for seed in range(first, min(first + BATCH, start + games)):
            bots = [BIDDERS[name](derive(seed, seat)) for seat, name in enumerate(table(seed))]
            batch.append(RoomGame(bots, seed, CENSUSES[seed % len(CENSUSES)]))
        play_together(batch)
        yield from batch


def rate(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{100 * wins / games:.1f} ({100 * low:.1f}-{100 * high:.1f})"


def alone(games: int, pair: tuple[str, str], seats: int) -> str:
    """The first bidder's win rate against a field of the second."""
    played = matches(games, lambda _: [pair[0], *[pair[1]] * (seats - 1)])
    return rate(sum(match.game.winner == 0 for match in played), games)


def by_place(games: int, seats: int) -> str:
    played = matches(games, lambda _: ["expert"] * seats)
    places = [(match.game.winner - match.positions[1].host) % seats for match in played]
    return " | ".join(rate(places.count(place), games) for place in range(seats))


def calibration(games: int, pool: str) -> str:
    """In each tenth: how often seats won, less the chance shown, and the number of readings."""
    shown, won = [], []
    for seats in SEATS:

        def table(seed: int, seats: int = seats) -> list[str]:
            return dice(seed, "table", seats).choices(METER_POOLS[pool], k=seats)

        for match in matches(games // 2, table, METER_SEEDS):
            for game in dice(match.seed, "moments").sample(match.positions[1:-1], 6):
                shown += chances(game.scene(None))
                won += [seat == match.game.winner for seat in range(seats)]
    tenth, error = np.minimum(np.multiply(shown, 10).astype(int), 9), np.subtract(won, shown)
    readings = np.bincount(tenth, minlength=10)
    errors = 100 * np.bincount(tenth, error, minlength=10) / np.maximum(readings, 1)
    return " | ".join(f"{gap:+.1f} ({n:,})" for gap, n in zip(errors, readings, strict=True))


def timing(games: int, seats: int) -> str:
    """Processor time for a fresh expert's bid, beside `adaptive`'s on the same views."""
    spent: dict[str, list[float]] = {"expert": [], "adaptive": []}
    for match in matches(max(2, games // 25), lambda _: ["expert"] * 2 + ["hard"] * (seats - 2)):
        for game in match.positions:
            if game.phase == "bid" and game.awaited[0].seat == 0:
                for name, times in spent.items():
                    began = time.thread_time()
                    BIDDERS[name](match.seed).bid(game.view(0))
                    times.append(1000 * (time.thread_time() - began))
    expert = spent["expert"]
    figures = np.mean(expert), np.percentile(expert, 99), max(expert)
    ratio = np.mean(expert) / np.mean(spent["adaptive"])
    return " | ".join([*(f"{figure:.1f}" for figure in figures), f"{ratio:.0f}"])


Table = tuple[list[str], dict[object, list[Callable[[int], str]]]]  # heads, and each row's cells


def against(sizes: Sequence[int], pairs: list[tuple[str, str]]) -> Table:
    heads = ["Players", *(f"{seats} (par {100 / seats:.0f})" for seats in sizes)]
    return heads, {
        " v ".join(pair): [partial(alone, pair=pair, seats=seats) for seats in sizes]
        for pair in pairs
    }


def tables(sizes: Sequence[int]) -> dict[str, Table]:
    return {
        "sparring": against(sizes, [("expert", name) for name in SPARRING]),
        "held-out": against(sizes, [("expert", name) for name in HELD_OUT]),
        "exploiter": against([s for s in sizes if s in TUNED_SEATS], [("exploiter", "expert")]),
        "levels": against(sizes, list(pairwise(LEVELS[::-1]))),
        "seats": (
            ["Experts", "1st", "2nd", "3rd", "4th", "5th", "6th"],
            {seats: [partial(by_place, seats=seats)] for seats in sizes},
        ),
        "meter": (
            ["Bidders", *(f"{low}-{low + 10}%" for low in range(0, 100, 10))],
            {pool: [partial(calibration, pool=pool)] for pool in METER_POOLS},
        ),
        "time": (
            ["Players", "Mean, ms", "99th percentile", "Slowest", "Mean over adaptive's"],
            {seats: [partial(timing, seats=seats)] for seats in sizes},
        ),
    }


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(tables(SEATS))))
@click.option("--players", type=click.IntRange(2, 6), multiple=True, default=TUNED_SEATS)
@click.option("--full", is_flag=True, help="1,000 games a cell instead of 10.")
@click.option("--games", type=click.IntRange(2), help="Any other number of games a cell.")
def main(parts: tuple[str, ...], players: tuple[int, ...], full: bool, games: int | None) -> None:
    games, known = games or (1_000 if full else 10), tables(players)
    print(f"{games:,} games a cell. Win rates are in %, with 95% intervals.")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which have a core each
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        wanted = {part: known[part] for part in parts or known}
        cells = [cell for _, rows in wanted.values() for row in rows.values() for cell in row]
        results = pool.map(call, cells, repeat(games))
        for part, (heads, rows) in wanted.items():
            print(f"\n{part}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
            for name, row in rows.items():
                print(f"| {name} | {' | '.join(islice(results, len(row)))} |", flush=True)


if __name__ == "__main__":
    main()
