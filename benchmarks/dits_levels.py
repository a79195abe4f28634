"""The tries that each level needs to find a four-digit number."""

from statistics import fmean

import click

from parlour import dits
from parlour.arena.intervals import around_mean
from parlour.core.players import LEVELS


@click.command(help=__doc__)
@click.option("--full", is_flag=True, help="All 5,040 numbers instead of every fifth.")
def main(full: bool) -> None:
    secrets = dits.candidates(())[:: 1 if full else 5]
    print("| Level | Mean tries | 95% interval | Most | Games called |")
    for level in LEVELS:
        games = [dits.solve(dits.computer(level, seed), n) for seed, n in enumerate(secrets)]
        tries = [len(game) for game in games]
        low, high = around_mean(tries)
        called = fmean(not game[-1].hit for game in games)
        spread = f"{low:.2f} to {high:.2f}"
        print(f"| {level} | {fmean(tries):.2f} | {spread} | {max(tries)} | {called:.1%} |")


if __name__ == "__main__":
    main()
