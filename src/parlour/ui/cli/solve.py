"""`parlour solve`: the best next guess for a game of Dits and Dats played anywhere."""

import sys
from contextlib import suppress

import click

from parlour.core.errors import BadInput
from parlour.core.text import tidy
from parlour.dits.coach.advice import advise, describe
from parlour.dits.moves import MOST_TRIES
from parlour.dits.numbers import Try
from parlour.dits.parsing import read_number, read_score
from parlour.dits.views import Board
from parlour.ui.cli.history import json_option, show


@click.command()
@click.argument("rows", metavar="[GUESS=DITS,DATS]...", nargs=-1)
@json_option
def solve(rows: tuple[str, ...], as_json: bool) -> None:
    """Find the best next guess in any game of Dits and Dats.

    Give each try so far, as in: parlour solve 0123=1,0 1456=0,2

    With no tries, on a terminal, it coaches you turn by turn.
    """
    if not rows and not as_json and sys.stdin.isatty():
        from parlour.ui.line.console import Console, Leave
        from parlour.ui.line.solving import coach

        with suppress(Leave):
            coach(Console())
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
    show(advice, describe(advice, tries), as_json)


def _read_argument(typed: str, tries: Board) -> Try:
    guess, equals, score = tidy(typed).partition("=")
    if not equals:
        raise BadInput("A try is GUESS=DITS,DATS with no spaces, such as 0123=2,1.")
    guess = read_number(guess, len(tries[0].guess) if tries else None)
    return Try(guess, read_score(score, len(guess)))
