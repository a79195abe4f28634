"""Landslide! on the full screen."""

from parlour.ui.terminal.games import Screens
from parlour.ui.terminal.landslide.board import LandslideBoard
from parlour.ui.terminal.landslide.play import LandslidePlay
from parlour.ui.terminal.landslide.review import lay_out

SCREENS = Screens(LandslidePlay, LandslideBoard, lay_out)
