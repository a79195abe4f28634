"""What the full screen needs of each game. A game's screens load when it is first chosen."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.widget import Widget

from parlour.core.players import Names
from parlour.table.table import Table

if TYPE_CHECKING:
    from parlour.ui.terminal.forms import Form
    from parlour.ui.terminal.play import Play
    from parlour.ui.terminal.tableau import Tableau


class Screens(NamedTuple):
    set_up: Callable[[Any, int | None], "Form"]  # from the plan and the seed that a command gave
    play: Callable[[Table], "Play"]
    tableau: Callable[[Names, Any], "Tableau"]
    review: Callable[[Any, Names], Iterable[Widget]]


def screens(game: str) -> Screens:
    found: Screens = import_module(f"parlour.ui.terminal.{game}").SCREENS
    return found
