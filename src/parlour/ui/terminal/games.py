"""What the full screen needs of each game. A game's screens load when it is first chosen."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.widget import Widget

from parlour.core.errors import ParlourError
from parlour.core.players import Names
from parlour.table.registry import part_of
from parlour.table.table import Table

if TYPE_CHECKING:
    from parlour.ui.terminal.board import Board
    from parlour.ui.terminal.play import Play


class Screens(NamedTuple):
    play: Callable[[Table], "Play"]
    board: Callable[[Names, Any], "Board"]
    review: Callable[[Any, Names], Iterable[Widget]]


def screens(game: str) -> Screens:
    module = part_of("terminal", game)
    if module is None:
        raise ParlourError("This game has no full screen: play it with --plain.")
    found: Screens = module.SCREENS
    return found
