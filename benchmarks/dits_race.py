"""How often the expert wins a race: python -m benchmarks.dits_race [--full]

The steady player is the expert with no view of the rival, which is an optimal-average tree.
The two secrets are independent and so are the two boards, but for what the expert makes of the
rival's. So each rate is an exact sum over all 5,040 of the expert's targets and over the rival's
games: all 5,040 with --full, and otherwise a sample that is the same for both players.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import click

from parlour import dits
from parlour.dits.numbers import all_numbers, quick_score
from parlour.dits.solver.rival import Stakes, stakes
from parlour.dits.views import Board

NUMBERS = all_numbers(4)
EXPERT = dits.computer("expert", seed=1)


def split(numbers: Iterable[str], guess: str) -> dict[dits.Try, list[str]]:
    parts = defaultdict(list)
    for number in numbers:
        parts[dits.Try(guess, quick_score(number, guess))].append(number)
    return parts


@cache
def steady_games(digits: int = 4) -> dict[str, Board]:
    """The expert's solo game against every secret."""

    def play(tries: Board, numbers: Iterable[str]) -> Iterator[tuple[str, Board]]:
        for attempt, part in split(numbers, EXPERT.guess(dits.View(tries, digits=digits))).items():
            board = (*tries, attempt)
            yield from [(attempt.guess, board)] if attempt.hit else play(board, part)

    return dict(play((), all_numbers(digits)))


def games_of(level: str, secrets: list[str]) -> list[Board]:
    if level == "expert":
        return [steady_games()[secret] for secret in secrets]
    return [dits.solve(dits.computer(level, n), secret) for n, secret in enumerate(secrets)]


def points(tries: int, rival: Board, starting: bool, equal_turns: bool) -> float:
    """For a hit on this try: 1 for a win, and a half for a draw."""
    rival_tries = len(rival) if rival[-1].hit else 16
    if tries == rival_tries:
        return 0.5 if equal_turns else starting
    return tries < rival_tries


def expert_rate(rivals: list[Board], starting: bool, equal_turns: bool) -> float:
    def view(tries: Board, rival: Board) -> dits.View:
        shown = rival[: len(tries) + (not starting)]
        return dits.View(tries, shown, equal_turns=equal_turns)

    # The expert sees the rival's board only through the stakes, so boards are grouped by those.
    groups: dict[tuple[object, ...], list[Board]] = defaultdict(list)
    for rival in rivals:
        course = [stakes(view(rival[:1] * n, rival)) for n in range(len(rival) + 1)]
        groups[(rival[-1].hit, *course)].append(rival)

    guesses: dict[tuple[Board, Stakes], str] = {}

    def won(tries: Board, numbers: list[str], courses: list[tuple[object, ...]]) -> float:
        by_guess = defaultdict(list)
        for course in courses:
            rival = groups[course][0]
            if len(tries) < 15 and points(len(tries) + 1, rival, starting, equal_turns):
                key = (tries, course[1 + len(tries)] if len(numbers) > 2 else ())
                if key not in guesses:
                    guesses[key] = EXPERT.guess(view(tries, rival))
                by_guess[guesses[key]].append(course)
        total = 0.0
        for guess, alike in by_guess.items():
            for attempt, part in split(numbers, guess).items():
                if not attempt.hit:
                    total += won((*tries, attempt), part, alike)
                    continue
                for boards in map(groups.get, alike):
                    total += len(boards) * points(len(tries) + 1, boards[0], starting, equal_turns)
        return total

    return won((), list(NUMBERS), list(groups)) / len(NUMBERS) / len(rivals)


def steady_rate(rivals: list[Board], starting: bool, equal_turns: bool) -> float:
    total = sum(
        times * points(tries, rival, starting, equal_turns)
        for tries, times in Counter(map(len, steady_games().values())).items()
        for rival in rivals
    )
    return total / len(NUMBERS) / len(rivals)


@click.command(help=__doc__)
@click.option("--full", is_flag=True)
@click.option(
    "--rival", "level", type=click.Choice(["easy", "normal", "hard", "expert"]), default="expert"
)
@click.option("--equal-turns", is_flag=True)
def main(full: bool, level: str, equal_turns: bool) -> None:
    secrets = list(NUMBERS) if full else random.Random(1).sample(NUMBERS, 8)
    rivals = games_of(level, secrets)
    print(f"Against {'the steady player' if level == 'expert' else level}, {len(rivals):,} games")
    for seat, starting in (("starting", True), ("second", False)):
        steady, expert = (r(rivals, starting, equal_turns) for r in (steady_rate, expert_rate))
        print(f"{seat:9} steady {steady:.3%}  expert {expert:.3%}", flush=True)


if __name__ == "__main__":
    main()
