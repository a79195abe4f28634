"""The commands that sit down to a game."""

from typing import Any

import click

from parlour.core.errors import BadInput, ParlourError
from parlour.core.game import Plan
from parlour.core.players import LEVELS, read_names
from parlour.dits import plan as dits_plan
from parlour.dits.moves import MODES
from parlour.dits.numbers import LENGTHS
from parlour.landslide import plan as landslide_plan
from parlour.landslide.moves import MOST_PLAYERS
from parlour.landslide.states import CENSUSES
from parlour.ui.cli.front_ends import front_end, open_store, plain_option


def _names(ctx: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return read_names(typed)
    except BadInput as refusal:
        raise click.UsageError(str(refusal)) from None


def _seed(ctx: click.Context, option: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and abs(seed) >= 10**40:
        raise click.BadParameter("a seed has at most 40 digits.")
    return seed


name_option = click.option(
    "--name", "names", multiple=True, callback=_names, help="A person's name; one for each."
)
level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="How well computers play."
)
seed_option = click.option("--seed", type=int, callback=_seed, help="Repeat the same luck.")


@click.command()
@click.option("--mode", type=click.Choice(MODES, case_sensitive=False), help="Who guesses.")
@name_option
@level_option
@click.option("--digits", type=click.Choice(LENGTHS), help="The length of a number (4).")
@click.option("--equal-turns", is_flag=True, help="Give the second player a last reply.")
@click.option("--in-my-head", is_flag=True, help="Active mode, with you typing the scores.")
@seed_option
@plain_option
def dits(seed: int | None, plain: bool, **options: Any) -> None:
    """Play Dits and Dats: crack a four-digit number."""
    if options["in_my_head"]:
        options["mode"] = options["mode"] or "active"
    _start("dits", dits_plan.Plan(**options), seed, plain)


@click.command()
@name_option
@click.option("--computers", type=click.IntRange(0, MOST_PLAYERS - 1), help="How many.")
@level_option
@click.option("--census", type=click.Choice(CENSUSES), help="The map (2020).")
@seed_option
@plain_option
def landslide(seed: int | None, plain: bool, **options: Any) -> None:
    """Play Landslide!: win the presidency by sealed bids."""
    _start("landslide", landslide_plan.Plan(**options), seed, plain)


@click.command()
@click.argument("id", required=False)
@plain_option
def resume(id: str | None, plain: bool) -> None:
    """Continue a game, by default the latest unfinished one."""
    store = open_store()
    if id is None:
        latest = store.latest(finished=False)
        if latest is None:
            raise ParlourError("There is no unfinished game to resume.")
        id = latest.id
    table = store.open(id)
    if table.over:
        id = table.record.id
        raise ParlourError(f"Game {id} is finished; `parlour review {id}` goes through it.")
    front_end(plain, store).resume(table)


def _start(game: str, plan: Plan, seed: int | None, plain: bool) -> None:
    try:
        if plan.ready:
            plan.deal()
    except BadInput as refusal:
        raise click.UsageError(str(refusal)) from None
    front_end(plain).start(game, plan, seed)


COMMANDS = (dits, landslide, resume)
