"""The games that Parlour has. All other shared code finds a game here, by its name."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from parlour.core.errors import BadInput
from parlour.core.solo import Solo
from parlour.core.spec import GameSpec
from parlour.dits.spec import DitsSpec
from parlour.landslide.spec import LandslideSpec

GAMES: dict[str, GameSpec[Any]] = {}


def register(spec: GameSpec[Any]) -> None:
    GAMES[spec.name] = spec


def solo_of(game: str) -> Solo[Any]:
    if game not in GAMES or (solo := GAMES[game].solo) is None:
        raise BadInput("That game has no daily and no challenges.")
    return solo


def part_of(front_end: str, game: str) -> ModuleType | None:
    """The game's own module in a front end's package, if it has one."""
    name = f"parlour.ui.{front_end}.{game}"
    return import_module(name) if find_spec(name) else None


# A challenge's code goes by this order, so a new game goes last.
register(DitsSpec())
register(LandslideSpec())
