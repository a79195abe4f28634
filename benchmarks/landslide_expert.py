"""The Landslide! expert and coach: win rates, the meter's calibration, and time taken."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click
import numpy as np

from parlour import landslide
from parlour.arena.intervals import wilson
from parlour.core.chance import derive
from parlour.core.players import LEVELS
from parlour.landslide.bot_games import ask
from parlour.landslide.coach.chances import chances_in
from parlour.landslide.coach.hints import hint
from parlour.landslide.coach.review import review
from parlour.landslide.draws import draw
from parlour.landslide.game import Game, start
from parlour.landslide.moves import LENGTHS, Length, Setup
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES

BIDDERS = {**SPARRING, **{level: partial(landslide.computer, level) for level in LEVELS}}
SEATS = (2, 4, 6)
Row = Sequence[object]


def positions(names: Sequence[str], length: Length, seed: int) -> list[Game]:
    """A game on the real rules, at the start and after each move. Seeds take the maps in turn."""
    bots = [BIDDERS[name](derive(seed, seat)) for seat, name in enumerate(names)]
    games = [start(Setup(len(names), CENSUSES[seed % len(CENSUSES)], length))]
    while not (game := games[-1]).over:
        seat = game.awaited[0].seat if game.awaited else None
        games.append(
            game.play(draw(game, seed) if seat is None else ask(bots[seat], game.view(seat)))
        )
    return games


def win_rate(rival: str, seats: int, length: Length, games: int) -> str:
    games //= 2 if length == "full" else 1
    names = ["expert", *[rival] * (seats - 1)]
    wins = sum(positions(names, length, seed)[-1].winner == 0 for seed in range(games))
    low, high = wilson(wins, games)
    return f"{100 * wins / games:.0f} ({100 * low:.0f}-{100 * high:.0f})"


def sparring(games: int) -> Iterator[Row]:
    yield "Head to head against", *LENGTHS
    for name in SPARRING:
        yield name, *(win_rate(name, 2, length, games) for length in LENGTHS)


def levels(games: int) -> Iterator[Row]:
    yield "Against a field of", *(f"{seats} players (par {100 / seats:.0f})" for seats in SEATS)
    for level in "normal", "hard":
        for length in LENGTHS:
            yield f"{level}, {length}", *(win_rate(level, seats, length, games) for seats in SEATS)


def meter(games: int) -> Iterator[Row]:
    """How often seats won, less the chance shown, in each tenth. Every turn is a reading."""
    yield "Equals", *(f"{low}-{low + 10}%" for low in range(0, 100, 10))
    for level, count in ("normal", 2 * games), ("hard", 2 * games), ("expert", games // 3 + 1):
        for length in LENGTHS:
            shown, won = [], []
            for seed in range(3 * count * (2 if length == "quick" else 1)):
                seats = SEATS[seed % len(SEATS)]
                played = positions([level] * seats, length, seed)
                turns = list({game.turn: game for game in played}.values())[:-1]
                shown += chances_in(turns).ravel().tolist()
                won += [seat == played[-1].winner for seat in range(seats)] * len(turns)
            tenth, error = np.multiply(shown, 10).astype(int).clip(0, 9), np.subtract(won, shown)
            gaps = np.bincount(tenth, error, 10) / np.bincount(tenth, minlength=10).clip(1)
            yield f"{level}, {length}", *(f"{100 * gap:+.0f}" for gap in gaps)


def timing(games: int) -> Iterator[Row]:
    """Processor time in full games, and over that of `adaptive`'s bid on the same views."""
    yield "Players", "Bid, ms", "Over adaptive's", "Slowest hint, ms", "Review, ms"
    expert, adaptive = BIDDERS["expert"](1), BIDDERS["adaptive"](1)
    for seats in SEATS:
        played = [positions(["normal"] * seats, "full", seed) for seed in range(games // 40 + 1)]
        views = [game.view(game.awaited[0].seat) for one in played for game in one if game.awaited]
        views = [view for view in views if view.seat == 0]
        bid, baseline = (
            np.mean([_milliseconds(bot.bid, view) for view in views if view.state])
            for bot in (expert, adaptive)
        )
        slowest = max(_milliseconds(hint, view, "ABCDEF") for view in views)
        reviewing = np.mean([_milliseconds(review, one) for one in played])
        yield seats, f"{bid:.1f}", f"{bid / baseline:.0f}", f"{slowest:.0f}", f"{reviewing:.0f}"


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - began)


PARTS = {"sparring": sparring, "levels": levels, "meter": meter, "time": timing}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--full", is_flag=True, help="Fifty times the games.")
def main(parts: tuple[str, ...], full: bool) -> None:
    print("Win rates are the expert's, in %, with 95% intervals.")
    for part in parts or PARTS:
        first = next(rows := PARTS[part](200 if full else 4))
        print(f"\n| {' | '.join(map(str, first))} |\n{'|---' * len(first)}|")
        for row in rows:
            print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
