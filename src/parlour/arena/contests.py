"""Finding what a game offers the arena."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from parlour.core.contest import Contest
from parlour.table.registry import GAMES


def contests() -> dict[str, Contest[Any]]:
    """By name, the games that have an `arena.py` beside their spec."""
    packages = {name: type(spec).__module__.rpartition(".")[0] for name, spec in GAMES.items()}
    modules = {name: f"{package}.arena" for name, package in packages.items() if package}
    return {name: import_module(it).CONTEST for name, it in modules.items() if find_spec(it)}
