"""Dits and Dats on the full screen."""

from parlour.core.players import Names
from parlour.dits.party.game import PartyScene
from parlour.dits.puzzles.game import PuzzleScene
from parlour.dits.views import Scene
from parlour.table.table import Table
from parlour.ui.terminal.board import Board
from parlour.ui.terminal.dits.board import DitsBoard
from parlour.ui.terminal.dits.party import PartyBoard, PartyPlay
from parlour.ui.terminal.dits.play import DitsPlay
from parlour.ui.terminal.dits.puzzle import PuzzleBoard, PuzzlePlay
from parlour.ui.terminal.dits.review import lay_out
from parlour.ui.terminal.games import Screens
from parlour.ui.terminal.play import Play


def _play(table: Table) -> Play:
    mode = table.record.setup.mode
    return (PuzzlePlay if mode == "puzzle" else PartyPlay if mode == "party" else DitsPlay)(table)


def _board(names: Names, scene: Scene | PartyScene | PuzzleScene) -> Board:
    if isinstance(scene, PuzzleScene):
        return PuzzleBoard(scene)
    return PartyBoard(names, scene) if isinstance(scene, PartyScene) else DitsBoard(names, scene)


SCREENS = Screens(_play, _board, lay_out)
