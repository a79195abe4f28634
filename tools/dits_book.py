"""Rebuild the books of Dits and Dats: python -m tools.dits_book [DIGITS]...

With 3 or 4 digits a book holds an optimal strategy and every position after one or two guesses.
Where a number may not start with 0 there are too many of those, and it stops at one guess.
With 5 it holds the larger positions of a good strategy, and the expert searches the rest in play.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

import click
import msgspec
import numpy as np

from parlour.dits import solver
from parlour.dits.numbers import LENGTHS, ZEROS, Score, Try, Zero, all_numbers, candidates, score
from parlour.dits.solver.best import MOVE, searched
from parlour.dits.solver.book import Book, Choice, band, book, book_path, heading
from parlour.dits.solver.choose import choose, ever_better
from parlour.dits.solver.frames import standardise
from parlour.dits.solver.matrix import Guess, ScoreMatrix, Secrets, columns
from parlour.dits.solver.race import GRAIN, racing_guess
from parlour.dits.solver.rival import HORIZON, WIN
from parlour.dits.solver.search import Search
from parlour.dits.solver.symmetry import Played, distinct_guesses

Tries = tuple[Try, ...]

LATE = 7  # of the optimal strategies, take one that needs this many tries least often
SEARCHED_IN_PLAY = 16  # with 5 digits, positions up to this size are left out
SECOND_GUESSES = 4  # weighed for the race, in each position
WORK_A_SECRET = 20_000_000  # with 5 digits, the allowance for a position, by its size


class Perfect:
    """Optimal choices, by one search that keeps all that it has proved."""

    def __init__(self, digits: int, zero: Zero) -> None:
        self.digits, self.zero = digits, zero
        self.numbers = all_numbers(digits, zero)
        self.matrix = ScoreMatrix(digits, 10, zero=zero)
        self.search = Search(self.matrix)
        self.punctual: dict[tuple[bytes, int], tuple[int, Guess]] = {}

    def on_the_tree(self, tries: Tries) -> Choice:
        secrets, played = self._position(tries)
        _, guess = self._least_late(secrets, played)
        return Choice(self.numbers[guess], self.search.cost(secrets, played), True)

    def off_the_tree(self, tries: Tries) -> Choice:
        *_, (total, guess) = ever_better(self.search, *self._position(tries))
        return Choice(self.numbers[guess], total, True)

    def openings(self) -> Iterator[Tries]:
        """Every position after one or two different guesses, in its standard frame."""
        positions = self._after(())
        if self.zero != "not-first":
            positions += [second for first in positions for second in self._after(first)]
        for tries in positions:
            if len(candidates(tries, zero=self.zero)) > 2:
                yield standardise(tries, self.digits, self.zero)[0]

    def _after(self, tries: Tries) -> list[Tries]:
        played = self._position(tries)[1]
        return [
            sequel
            for guess in distinct_guesses(self.matrix, self.matrix.everything, played)
            if guess not in played
            for sequel in _sequels(tries, self.numbers[guess], self.digits, self.zero)
        ]

    def _position(self, tries: Tries) -> tuple[Secrets, Played]:
        played = columns([guess for guess, _ in tries], self.digits, self.zero)
        secrets = columns(candidates(tries, self.digits, self.zero), self.digits, self.zero)
        return secrets, tuple(played.tolist())

    def _least_late(self, secrets: Secrets, played: Played) -> tuple[int, Guess]:
        """Of the optimal guesses, the one with the fewest late hits to come, and how many."""
        key = (secrets.tobytes(), len(played))
        if key not in self.punctual:
            options = []
            for guess in self._optimal_guesses(secrets, played):
                after = (*played, guess)
                # One hit after the seventh try is worse than any number on it.
                late = 10_000 ** (len(after) - LATE) if len(after) >= LATE else 0
                late *= guess in secrets
                late += sum(
                    self._least_late(p, after)[0] for p in self.matrix.split(secrets, guess)
                )
                options.append((late, guess))
                if not late:
                    break
            self.punctual[key] = min(options, key=lambda option: option[0])
        return self.punctual[key]

    def _optimal_guesses(self, secrets: Secrets, played: Played) -> Iterator[Guess]:
        """Those that could win come first. Of guesses that make the same parts, only one comes."""
        if len(secrets) <= 2:
            yield int(secrets[0])
            return
        limit = self.search.cost(secrets, played) + 1
        guesses = self.search.ranked(self.search.shortlist(secrets, played, limit), secrets, limit)
        seen = set()
        for guess in sorted(guesses[0].tolist(), key=lambda guess: guess not in secrets):
            parts = frozenset(part.tobytes() for part in self.matrix.split(secrets, guess))
            if parts not in seen:
                seen.add(parts)
                if any(self.search.improvements(np.array([guess]), secrets, played, limit)):
                    yield guess


def build(digits: int, zero: Zero = "anywhere") -> Book:
    if digits == 5:
        return _grow(digits, zero, _good_choice, SEARCHED_IN_PLAY)
    perfect = Perfect(digits, zero)
    grown = _grow(digits, zero, perfect.on_the_tree, 2)
    for tries in perfect.openings():
        if heading(tries) not in grown.choices:
            grown.choices[heading(tries)] = perfect.off_the_tree(tries)
    return grown


def _good_choice(tries: Tries) -> Choice:
    if not tries:
        return Choice(all_numbers(5)[0], 0, False)
    return choose(tries, 5, WORK_A_SECRET * len(candidates(tries)))


def _grow(digits: int, zero: Zero, decide: Callable[[Tries], Choice], left_out: int) -> Book:
    """Play every secret, and note each position with more than `left_out` numbers left."""
    choices: dict[str, Choice] = {}
    paces: dict[int, Counter[int]] = defaultdict(Counter)

    def visit(tries: Tries) -> list[int]:
        numbers = candidates(tries, digits, zero)
        framed, frame = standardise(tries, digits, zero)
        if len(numbers) > left_out:
            choice = choices.get(heading(framed)) or decide(framed)
            guess = frame.undo(choice.guess)
        elif len(numbers) > 2:
            guess = frame.undo(searched(framed, digits, MOVE, zero).guess)
        else:
            guess = numbers[0]
        lengths = [1] * (guess in numbers)
        lengths += [1 + n for sequel in _sequels(tries, guess, digits, zero) for n in visit(sequel)]
        if len(numbers) > left_out:
            exact = choice.exact and choice.total == sum(lengths)
            choices[heading(framed)] = Choice(choice.guess, sum(lengths), exact)
        paces[band(len(numbers))].update(lengths)
        return lengths

    visit(())
    pace = {b: tuple(seen[n] for n in range(1, max(seen) + 1)) for b, seen in sorted(paces.items())}
    return Book(choices, pace)


def race_openings() -> dict[str, str]:
    """The starter's second guesses, where the race calls for another than the book's."""
    pace = book(4).pace[band(len(all_numbers(4)))]
    # The starter wins with a hit on any try that the rival needs too. Stakes run from the third.
    stakes = tuple(WIN * sum(pace[before:]) // sum(pace) for before in range(2, 2 + HORIZON))

    def worth(first: Tries, guess: str) -> int:
        total = GRAIN * WIN * (guess in candidates(first))
        for tries in _sequels(first, guess, 4):
            total += racing_guess(standardise(tries, 4)[0], 4, stakes)[1]
        return total

    openings = {}
    for first in _sequels((), all_numbers(4)[0], 4):
        matrix = ScoreMatrix(4, 10, columns(candidates(first), 4))
        search, secrets = Search(matrix, width=SECOND_GUESSES), matrix.everything
        likeliest = search.ranked(search.shortlist(secrets, (0,)), secrets)[0]
        steady = book(4).choices[heading(first)].guess
        guesses = dict.fromkeys([steady, *(all_numbers(4)[guess] for guess in likeliest)])
        if (choice := max(guesses, key=partial(worth, first))) != steady:
            openings[heading(first)] = choice
    return openings


def write_race_openings() -> None:
    book.cache_clear()
    text = json.dumps(race_openings(), indent=0) + "\n"
    Path(solver.__file__).with_name("race4.json").write_text(text, newline="\n")


def _sequels(tries: Tries, guess: str, digits: int, zero: Zero = "anywhere") -> list[Tries]:
    scores = {score(number, guess) for number in candidates(tries, digits, zero)} - {
        Score(0, digits)
    }
    return [(*tries, Try(guess, result)) for result in sorted(scores)]


def as_text(built: Book) -> str:
    """JSON with an entry to a line, so that a change can be read in a diff."""
    sections = []
    for name, entries in msgspec.to_builtins(built, str_keys=True).items():
        lines = (json.dumps({key: entries[key]})[1:-1] for key in sorted(entries))
        sections.append(f'"{name}": {{\n' + ",\n".join(lines) + "\n}")
    return "{" + ",\n".join(sections) + "}\n"


@click.command(help=__doc__)
@click.argument("lengths", metavar="[DIGITS]...", nargs=-1, type=click.IntRange(3, 5))
@click.option("--zero", "zeros", multiple=True, type=click.Choice(ZEROS), help="Only this rule's.")
def main(lengths: tuple[int, ...], zeros: tuple[Zero, ...]) -> None:
    for digits, zero in product(lengths or LENGTHS, zeros or ZEROS):
        if digits == 5 and zero != "anywhere":
            continue
        path, built = book_path(digits, zero), build(digits, zero)
        path.write_text(as_text(built), newline="\n")
        by_tries = built.pace[band(len(all_numbers(digits, zero)))]
        print(f"{path.name}: {len(built.choices):,} positions, {built.choices[''].total:,} guesses")
        print(f"  secrets found in 1, 2, 3... tries: {by_tries}", flush=True)
        if (digits, zero) == (4, "anywhere"):
            write_race_openings()


if __name__ == "__main__":
    main()
