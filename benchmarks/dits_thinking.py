"""How long the expert and the coach think: python -m benchmarks.dits_thinking [--full]

Times are CPU milliseconds with nothing remembered from earlier answers. The yardstick is one
move of the hard level, measured in the same run.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from importlib.resources import files
from random import Random
from statistics import median

import click

from parlour import dits
from parlour.dits.coach.review import review
from parlour.dits.numbers import all_numbers
from parlour.dits.solver.best import searched
from parlour.dits.solver.book import book
from parlour.dits.views import Board

FIRST_USE = """
import time
from parlour import dits
start = time.process_time()
dits.advise([])
print(f"{1000 * (time.process_time() - start):.0f}")
"""


def timed(calls: Iterable[Callable[[], object]]) -> tuple[list[float], list]:
    times, answers = [], []
    for call in calls:
        searched.cache_clear()
        start = time.process_time()
        answers.append(call())
        times.append(1000 * (time.process_time() - start))
    return sorted(times), answers


def races(level: str, digits: int, games: int) -> list[dits.Game]:
    luck, numbers = Random(1), all_numbers(digits)
    pairs = ([dits.computer(level, luck.getrandbits(32)) for _ in "12"] for _ in range(games))
    return [dits.race(bots, luck.sample(numbers, 2)) for bots in pairs]


def views(games: list[dits.Game]) -> list[dits.View]:
    return [
        dits.View(board[:row], game.boards[1 - seat][: row + seat], digits=game.setup.digits)
        for game in games
        for seat, board in enumerate(game.boards)
        for row in range(len(board))
    ]


def solo_positions(level: str, digits: int, games: int) -> list[Board]:
    secrets = Random(2).choices(all_numbers(digits), k=games)
    boards = [dits.solve(dits.computer(level, n), secret) for n, secret in enumerate(secrets)]
    return [board[:row] for board in boards for row in range(len(board))]


def wasteful_positions(digits: int, games: int) -> list[Board]:
    """Three or four guesses that nearly repeat each other leave the most for a search to do."""
    luck, numbers, positions = Random(3), all_numbers(digits), []
    for _ in range(games):
        secret = luck.choice(numbers)
        guesses = luck.sample(numbers[: luck.choice((14, 60, 500))], luck.choice((3, 4)))
        positions.append(tuple(dits.Try(guess, dits.score(secret, guess)) for guess in guesses))
    return positions


@click.command(help=__doc__)
@click.option("--full", is_flag=True)
@click.option("--digits", type=click.IntRange(3, 5), default=4)
def main(full: bool, digits: int) -> None:
    games = (400 if full else 40) // (5 if digits == 5 else 1)
    size = len((files("parlour.dits.solver") / f"book{digits}.json").read_bytes())
    mean = book(digits).choices[""].total / len(all_numbers(digits))
    load = subprocess.check_output([sys.executable, "-c", FIRST_USE], text=True).strip()
    print(f"Book: {size / 1000:.0f} kB, {mean:.4f} tries on average; first advice in {load} ms")

    expert, advise = dits.computer("expert", 1), partial(dits.advise, digits=digits)
    racing = views(races("expert", digits, games))
    hard_positions = solo_positions("hard", digits, games)
    solo = [dits.View(tries, digits=digits) for tries in solo_positions("expert", digits, games)]
    handed_over = [dits.View(t, digits=digits) for t in wasteful_positions(digits, games // 4)]
    yardstick = median(timed(partial(dits.computer("hard", 1).guess, v) for v in racing)[0])
    print(f"Yardstick: {yardstick:.2f} ms")
    print(f"{'':28}  count  median     99%   worst  99% in yardsticks   exact")
    for name, think, questions in (
        ("expert move, solo", expert.guess, solo),
        ("expert move, race", expert.guess, racing),
        ("expert move, wasteful board", expert.guess, handed_over),
        ("advice, hard's positions", advise, hard_positions),
        ("advice, normal's positions", advise, solo_positions("normal", digits, games // 2)),
        ("advice, wasteful board", advise, [view.tries for view in handed_over]),
        (
            "review, race of normals",
            review,
            [[game] for game in races("normal", digits, games // 8)],
        ),
    ):
        times, answers = timed(partial(think, question) for question in questions)
        if think is review:
            answers = [row for answer in answers for side in answer.sides for row in side.rows]
        marks = [answer.exact for answer in answers if not isinstance(answer, str)]
        high = times[int(0.99 * len(times))]
        print(
            f"{name:28} {len(times):6} {median(times):7.1f} {high:7.1f} {times[-1]:7.1f} "
            f"{high / yardstick:18.0f}  {f'{sum(marks) / len(marks):.2%}' if marks else ''}",
            flush=True,
        )


if __name__ == "__main__":
    main()
