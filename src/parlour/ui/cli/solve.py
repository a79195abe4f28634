"""`parlour solve`: the best next guess for a game of Dits and Dats played anywhere."""

import re
import sys
from contextlib import suppress

import click
import msgspec

from parlour.core.errors import BadInput
from parlour.core.text import count, listed, tidy
from parlour.dits.coach.advice import Advice, advise
from parlour.dits.moves import MOST_TRIES
from parlour.dits.numbers import Try, candidates
from parlour.dits.reading import read_number, read_score
from parlour.dits.views import Board
from parlour.ui.line.console import Console, Leave

LISTED = 8  # with no more numbers left than this, they are named
HOW = (
    "Type the score that the suggested guess got, DITS and then DATS, such as 2 1. If you made "
    "another guess, of 3, 4 or 5 digits, put it first: 5678 2 1. To mend a score type, say, "
    "row 2 1 1. Type undo to take back the last row, or rows to see them all."
)


@click.command()
@click.argument("rows", metavar="[GUESS=DITS,DATS]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the advice as JSON.")
def solve(rows: tuple[str, ...], as_json: bool) -> None:
    """The best next guess for a game of Dits and Dats played anywhere.

    Give each try so far, as in: parlour solve 0123=1,0 1456=0,2

    With no tries, on a terminal, it coaches you turn by turn.
    """
    if not rows and not as_json and sys.stdin.isatty():
        with suppress(Leave):
            _coach(Console())
        return
    if len(rows) > MOST_TRIES:
        raise click.UsageError(f"A game has at most {MOST_TRIES} tries.")
    tries: Board = ()
    for row, typed in enumerate(rows, 1):
        try:
            tries += (_read_argument(typed, tries),)
        except BadInput as fault:
            raise click.UsageError(f"Row {row}: {fault}") from None
    advice = advise(tries)
    click.echo(msgspec.json.encode(advice).decode() if as_json else "\n".join(_say(advice, tries)))


def _read_argument(typed: str, tries: Board) -> Try:
    guess, equals, score = tidy(typed).partition("=")
    if not equals:
        raise BadInput("A try is GUESS=DITS,DATS with no spaces, such as 0123=2,1.")
    guess = _read_guess(guess, tries)
    return Try(guess, read_score(score, len(guess)))


def _read_guess(typed: str, tries: Board) -> str:
    return read_number(typed, len(tries[0].guess) if tries else None)


def _say(advice: Advice, tries: Board) -> list[str]:
    if not advice.expected:
        return [f"The number is {advice.guess}, found in {count(len(tries), 'try', 'tries')}."]
    if advice.remaining == 1:
        return [f"Only one number remains: guess {advice.guess}."]
    named = f": {listed(candidates(tries))}" if advice.remaining <= LISTED else ""
    lines = [
        f"{advice.remaining:,} numbers remain{named}.",
        f"Best guess: {advice.guess}, for {advice.expected:.2f} more tries on average, "
        "this one included.",
    ]
    if advice.probe:
        lines.append("It is a probe: it cannot win, but it tells more than a guess that could.")
    if not advice.exact:
        lines.append("This is the best found in the time allowed, and is not proven best.")
    return lines


def _coach(console: Console) -> None:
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
        console.say(*_say(advice, tries))
        if not advice.expected:
            return
        if len(tries) == MOST_TRIES:
            console.say(f"That was the last of {MOST_TRIES} tries.")
            return
        prompt = f"Try {len(tries) + 1}: the score of {advice.guess}, or your own guess"
        tries = _ask(console, prompt, tries, advice.guess)


def _ask(console: Console, prompt: str, tries: Board, suggested: str | None) -> Board:
    """The board after one answer. While it contradicts itself there is nothing `suggested`."""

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
        if text.startswith(("row", "mend")) or suggested is None:
            return _mended(tries, text)
        guess, score = _guess_and_score(text)
        guess = _read_guess(guess, tries) if guess else suggested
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


def _mended(tries: Board, text: str) -> Board:
    mend = re.fullmatch(r"(?:mend |row |mend row )(\d\d?)[ :=,]+(.*)", text)
    if not mend:
        raise BadInput("To mend a row, give it and its DITS and DATS, such as: row 2 1 1")
    row = int(mend[1])
    if not 1 <= row <= len(tries):
        raise BadInput(f"There is no row {row}.")
    guess = tries[row - 1].guess
    return (*tries[: row - 1], Try(guess, read_score(mend[2], len(guess))), *tries[row:])


def _board(tries: Board) -> list[str]:
    return [f"Row {row}: {guess}  {score}" for row, (guess, score) in enumerate(tries, 1)]
