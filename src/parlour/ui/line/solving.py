"""Coaching, turn by turn, a game of Dits and Dats that is played elsewhere."""

import re

from parlour.core.errors import BadInput
from parlour.core.text import tidy
from parlour.dits.coach.advice import advise, describe
from parlour.dits.moves import MOST_TRIES, Mark
from parlour.dits.numbers import Score, Try
from parlour.dits.parsing import MENDING, read_mending, read_number, read_score
from parlour.dits.views import Board
from parlour.ui.line.console import Console

HOW = (
    "Type the score that the suggested guess got, DITS and then DATS, such as 2 1. If you made "
    "another guess, of 3, 4 or 5 digits, put it first: 5678 2 1. To mend a score type, say, "
    "row 2 1 1. Type undo to take back the last row, or rows to see them all."
)


def coach(console: Console) -> None:
    console.explain(f"{HOW} Type quit to leave.")
    tries: Board = ()
    while True:
        console.say("")
        try:
            advice = advise(tries)
        except BadInput as contradiction:
            console.say(*_board(tries))
            console.explain(str(contradiction))
            tries = _ask(console, "Mend a row (such as: row 2 1 1) or undo", tries, None)
            continue
        console.say(*describe(advice, tries))
        if not advice.expected:
            return
        if len(tries) == MOST_TRIES:
            console.say(f"That was the last of {MOST_TRIES} tries.")
            return
        prompt = f"Try {len(tries) + 1}: the score of {advice.guess}, or your own guess"
        tries = _ask(console, prompt, tries, advice.guess)


def _ask(console: Console, prompt: str, tries: Board, suggested: str | None) -> Board:
    """The board after one answer. While it contradicts itself there is nothing `suggested`."""
    digits = len(tries[0].guess) if tries else None

    def read(typed: str) -> Board:
        text = tidy(typed)
        if text == "rows":
            console.say(*_board(tries) or ["There are no rows yet."])
            return tries
        if text == "undo":
            if not tries:
                raise BadInput("There is nothing to undo.")
            console.say(f"Row {len(tries)} is taken back.")
            return tries[:-1]
        if text.startswith(MENDING) or suggested is None:
            return _mended(tries, read_mending(text, digits or 4))
        guess, score = _guess_and_score(text)
        guess = read_number(guess, digits) if guess else suggested
        if score or not text:
            return (*tries, Try(guess, read_score(score, len(guess))))
        how = "Type the DITS and then the DATS, such as 2 1."
        result = console.ask(f"The score of {guess}", lambda s: read_score(s, len(guess)), how)
        return (*tries, Try(guess, result))

    return console.ask(prompt, read, HOW)


def _guess_and_score(text: str) -> tuple[str, str]:
    """Either may be missing. A score has at most two figures, and a guess at least three."""
    if both := re.fullmatch(r"(.+?) ?[=:] ?(.*)", text) or re.fullmatch(r"(\d{3,})[ ,]+(.*)", text):
        return both[1], both[2]
    return (text, "") if sum(map(str.isdigit, text)) > 2 else ("", text)


def _mended(tries: Board, mark: Mark) -> Board:
    if not 1 <= mark.row <= len(tries):
        raise BadInput(f"There is no row {mark.row}.")
    mended = Try(tries[mark.row - 1].guess, Score(mark.dits, mark.dats))
    return (*tries[: mark.row - 1], mended, *tries[mark.row :])


def _board(tries: Board) -> list[str]:
    return [f"Row {row}: {guess}  {score}" for row, (guess, score) in enumerate(tries, 1)]
