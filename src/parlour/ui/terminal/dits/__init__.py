"""Dits and Dats on the full screen."""

from parlour.ui.terminal.dits.play import DitsPlay
from parlour.ui.terminal.dits.review import lay_out
from parlour.ui.terminal.dits.set_up import DitsSetUp
from parlour.ui.terminal.dits.tableau import DitsTableau
from parlour.ui.terminal.games import Screens

SCREENS = Screens(DitsSetUp, DitsPlay, DitsTableau, lay_out)
