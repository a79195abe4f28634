"""`parlour prove`: the optimal total of Dits and Dats, derived from nothing."""

import os
import sys
from math import perm

import click

from parlour.core.text import count

MOST_SYMBOLS = {1: 10, 2: 10, 3: 10, 4: 10, 5: 6}  # by digits: with more, the proof runs too long


@click.command()
@click.option(
    "--digits", type=click.IntRange(1, 5), default=4, show_default=True, help="Slots in a number."
)
@click.option(
    "--symbols",
    type=click.IntRange(1, 10),
    default=10,
    show_default=True,
    help="Digits to choose from.",
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    metavar="N",
    help="Processes, up to one a core.",
)
def prove(digits: int, symbols: int, jobs: int) -> None:
    """Compute the best strategy for Dits and Dats from nothing.

    Prints the fewest guesses that can find every secret, in total and on average.
    """
    if symbols < digits:
        raise click.UsageError(f"{digits} different digits need at least {digits} symbols.")
    if symbols > MOST_SYMBOLS[digits]:
        raise click.UsageError(
            f"That is too large to prove: {digits} digits can have "
            f"at most {MOST_SYMBOLS[digits]} symbols."
        )

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    from parlour.dits.solver import proof

    with Progress(
        "Proving",
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=2,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("", total=1)
        jobs = min(jobs, os.cpu_count() or 1)
        total = proof.prove(digits, symbols, jobs, lambda share: bar.advance(task, share))

    secrets = perm(symbols, digits)
    click.echo(
        f"{count(digits, 'digit')} of {symbols}: the best strategy finds "
        f"{count(secrets, 'secret')} in {count(total, 'guess', 'guesses')}, "
        f"{total / secrets:.4f} on average."
    )
