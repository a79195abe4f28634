"""Dits and Dats on the full screen."""

from parlour.ui.terminal.dits.board import DitsBoard
from parlour.ui.terminal.dits.play import DitsPlay
from parlour.ui.terminal.dits.review import lay_out
from parlour.ui.terminal.games import Screens

SCREENS = Screens(DitsPlay, DitsBoard, lay_out)
