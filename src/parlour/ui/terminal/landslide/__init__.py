"""Landslide! on the full screen."""

from parlour.ui.terminal.games import Screens
from parlour.ui.terminal.landslide.play import LandslidePlay
from parlour.ui.terminal.landslide.review import lay_out
from parlour.ui.terminal.landslide.set_up import LandslideSetUp
from parlour.ui.terminal.landslide.tableau import LandslideTableau

SCREENS = Screens(LandslideSetUp, LandslidePlay, LandslideTableau, lay_out)
