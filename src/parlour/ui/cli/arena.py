"""`parlour arena`."""

import os
import sys

import click

from parlour.core.chance import fresh_seed
from parlour.core.errors import BadInput
from parlour.ui.cli.history import json_option, show

MOST_GAMES = 1_000_000


@click.command()
@click.argument("game", type=click.Choice(["dits", "landslide"]))
@click.argument("players", nargs=-1, required=True, metavar="PLAYER...")
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=200, metavar="N", help="How many (200)."
)
@click.option("--seed", type=int, metavar="N", help="Of the first game; the rest count up from it.")
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Processes (one a core).")
@json_option
def arena(
    game: str,
    players: tuple[str, ...],
    games: int,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Hold a tournament between computers and your own bots.

    PLAYER is file.py:Class, which runs with your rights, or easy, normal, hard or expert.
    Landslide! also has the sparring bidders random, all-in, plus-one, sniper, fair, decent,
    hoarder, market, seller and adaptive.
    """
    from parlour.arena.report import describe, report
    from parlour.arena.tournament import makers, play_games

    try:
        makers(game, players)
    except BadInput as refusal:
        raise click.UsageError(str(refusal)) from None
    seed = fresh_seed() % 10**9 if seed is None else seed
    playing = play_games(game, players, range(seed, seed + games), jobs or os.cpu_count() or 1)
    hidden = not sys.stderr.isatty()
    with click.progressbar(playing, games, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        result = report(game, players, list(bar))
    show(result, describe(result), as_json)
