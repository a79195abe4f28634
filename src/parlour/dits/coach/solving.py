"""Coaching a game that is played elsewhere: the rows so far, and the conversation about them.

A front end shows `report()`, asks `question()`, and passes what is typed to `answer()`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.errors import BadInput
from parlour.core.game import Question
from parlour.core.text import listed, tidy
from parlour.dits.clashes import clash, contradiction
from parlour.dits.coach.advice import Advice, advise, describe
from parlour.dits.moves import MOST_TRIES
from parlour.dits.numbers import Score, Try, Zero, candidates, check_score
from parlour.dits.parsing import MENDING, read_number, split_mending
from parlour.dits.scores import bare_pair, in_words, read_score
from parlour.dits.views import Board

HOW = (
    "Type the score that the suggested guess got: DITS and then DATS, such as 2 1, or with labels, "
    "such as 1A2B or 1 bull 2 cows. If you made another guess, of 3, 4 or 5 digits, put it first: "
    "5678 2 1. To mend a score type, say, row 2 1 1. Type swap if your game gives bulls first, "
    "undo to take back the last row, all for the numbers left, or rows to see them all."
)
_A_LINE = 12  # numbers, which then fit 80 columns


class Row(NamedTuple):
    guess: str
    score: Score
    bare: bool  # typed with no labels, and so perhaps the wrong way round

    @property
    def swapped(self) -> "Row":
        return self._replace(score=Score(*reversed(self.score))) if self.bare else self


class Solving(Struct, frozen=True):
    zero: Zero = "anywhere"
    rows: tuple[Row, ...] = ()
    bulls_first: bool = False  # how a bare pair is read
    unscored: str | None = None  # the person's own guess, which waits for its score

    @property
    def tries(self) -> Board:
        return tuple(Try(row.guess, row.score) for row in self.rows)

    @property
    def clashing(self) -> tuple[int, ...]:
        """Rows, from 1, that no number fits."""
        return clash(self.tries, self.zero)

    @property
    def over(self) -> bool:
        ended = len(self.rows) == MOST_TRIES or any(attempt.hit for attempt in self.tries)
        return ended and not self.clashing

    def advice(self) -> Advice:
        return advise(self.tries, zero=self.zero)

    def numbers(self) -> tuple[str, ...]:
        return candidates(self.tries, zero=self.zero)

    def with_row(self, guess: str, score: str) -> Self:
        """One more try, as it was typed."""
        if len(self.rows) == MOST_TRIES:
            raise BadInput(f"A game has at most {MOST_TRIES} tries.")
        row = self._row(self._guess(guess), score)
        return replace(self, rows=(*self.rows, row), unscored=None)

    # What is said

    def board(self) -> list[str]:
        return [
            f"Row {number}: {row.guess} scores {in_words(row.score)}."
            for number, row in enumerate(self.rows, 1)
        ]

    def listing(self) -> list[str]:
        numbers = self.numbers()
        return [" ".join(numbers[at : at + _A_LINE]) for at in range(0, len(numbers), _A_LINE)]

    def trouble(self) -> list[str]:
        """Why no number fits, the likeliest cause first."""
        lines = [str(contradiction(self.tries, self.zero))]
        if self._fits_swapped:
            labelled = " ".join(_labelled(row.swapped) for row in self.rows)
            lines.insert(0, f"These rows would fit with each pair swapped, as {labelled}.")
            lines.insert(1, self._order)
        return lines

    def findings(self) -> list[str]:
        """The advice, and a doubt if it would be other advice with the bare pairs swapped."""
        lines = describe(self.advice(), self.tries, self.zero)
        if self._fits_swapped and not self.bulls_first:
            row = next(row for row in reversed(self.rows) if row.swapped != row)
            lines.append(self._order)
            lines.append(
                f"If your game gives bulls first, label the scores: {_labelled(row.swapped)}."
            )
        return lines

    def report(self) -> list[str]:
        """Where things stand, before the next question."""
        if self.unscored:
            return []
        if self.clashing:
            return [*self.board(), *self.trouble()]
        advice = self.advice()
        lines = describe(advice, self.tries, self.zero)
        # The doubt is raised when it first arises, and again before it would cost the game.
        in_doubt = [number for number, row in enumerate(self.rows, 1) if row.swapped != row]
        timely = in_doubt == [len(self.rows)] or advice.remaining == 1
        if timely and advice.expected and self._fits_swapped and not self.bulls_first:
            lines.append(f"{self._order} If your game gives bulls first, type swap.")
        if advice.expected and self.over:
            lines.append(f"That was the last of {MOST_TRIES} tries.")
        return lines

    def question(self) -> Question:
        if self.unscored:
            return Question(f"The score of {self.unscored}", HOW)
        if self.clashing:
            first = "Type swap, mend" if self._fits_swapped else "Mend"
            return Question(f"{first} a row (such as: row 2 1 1) or undo", HOW)
        guess = self.advice().guess
        return Question(f"Try {len(self.rows) + 1}: the score of {guess}, or your own guess", HOW)

    def answer(self, typed: str) -> tuple[Self, list[str]]:
        """What the answer leads to, and what to say back."""
        text = tidy(typed)
        if text == "rows":
            return self, self.board() or ["There are no rows yet."]
        if text == "all":
            return self, self.listing() or ["No number fits."]
        if text == "undo":
            return self._undone()
        if text == "swap":
            return self._swapped()
        if text.startswith(MENDING) or self.clashing:
            return self._mended(*split_mending(text))
        guess, score = ("", text) if self.unscored else _guess_and_score(text)
        if guess and not score:
            return replace(self, unscored=self._guess(guess)), []
        after = self.with_row(guess or self.unscored or self.advice().guess, score)
        return after, after.board()[-1:]

    def _undone(self) -> tuple[Self, list[str]]:
        if self.unscored:
            return replace(self, unscored=None), [f"The guess {self.unscored} is taken back."]
        if not self.rows:
            raise BadInput("There is nothing to undo.")
        return replace(self, rows=self.rows[:-1]), [f"Row {len(self.rows)} is taken back."]

    def _swapped(self) -> tuple[Self, list[str]]:
        if impossible := self._impossible_swapped:
            raise BadInput(f"Swapped, the score in row {listed(impossible)} could not be.")
        rows = tuple(row.swapped for row in self.rows)
        after = replace(self, rows=rows, bulls_first=not self.bulls_first)
        return after, [after._order, *after.board()]

    def _mended(self, number: int, score: str) -> tuple[Self, list[str]]:
        if not 1 <= number <= len(self.rows):
            raise BadInput(f"There is no row {number}.")
        rows = list(self.rows)
        rows[number - 1] = self._row(rows[number - 1].guess, score)
        after = replace(self, rows=tuple(rows))
        return after, [after.board()[number - 1]]

    def _guess(self, typed: str) -> str:
        return read_number(typed, len(self.rows[0].guess) if self.rows else None, self.zero)

    def _row(self, guess: str, score: str) -> Row:
        pair = bare_pair(score)
        if pair and self.bulls_first:
            return Row(guess, check_score(pair.dats, pair.dits, len(guess)), bare=True)
        return Row(guess, read_score(score, len(guess)), bare=pair is not None)

    @property
    def _order(self) -> str:
        first = "DATS (bulls)" if self.bulls_first else "DITS (cows)"
        return f"A bare pair is read with the {first} first."

    @property
    def _impossible_swapped(self) -> list[int]:
        swapped = enumerate((row.swapped for row in self.rows), 1)
        return [number for number, row in swapped if row.score == (1, len(row.guess) - 1)]

    @property
    def _fits_swapped(self) -> bool:
        swapped = replace(self, rows=tuple(row.swapped for row in self.rows))
        return swapped != self and not swapped.clashing


def from_arguments(arguments: Sequence[str], zero: Zero) -> Solving:
    """Tries written GUESS=SCORE. A shell splits a score at its spaces, so those are put back."""
    tries: list[str] = []
    for text in map(tidy, arguments):
        if tries and not _guess_and_score(text)[0]:
            tries[-1] += f" {text}"
        else:
            tries.append(text)
    solving = Solving(zero)
    for number, text in enumerate(tries, 1):
        guess, equals, score = text.partition("=")
        try:
            if not equals:
                raise BadInput("A try is GUESS=DITS,DATS, such as 0123=2,1, or 0123=1A2B.")
            solving = solving.with_row(guess, score)
        except BadInput as fault:
            raise BadInput(f"Row {number}: {fault}") from None
    return solving


def _labelled(row: Row) -> str:
    return f"{row.guess}={row.score.dats}A{row.score.dits}B"


def _guess_and_score(text: str) -> tuple[str, str]:
    """Either may be missing. A score has at most two figures, and a guess at least three."""
    if both := re.fullmatch(r"(\d[^a-z=:]+?) ?[=:] ?(.*)", text):
        return both[1], both[2]
    if both := re.fullmatch(r"(\d{3,})(?:[ ,]+|(?=\+))(.*)", text):
        return both[1], both[2]
    return (text, "") if sum(map(str.isdigit, text)) > 2 else ("", text)
