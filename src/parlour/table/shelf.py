"""The games that Parlour has."""

from typing import Any

from parlour.core.game import Box
from parlour.dits.box import DitsBox
from parlour.landslide.box import LandslideBox

_ON_THE_SHELF: tuple[Box[Any], ...] = (DitsBox(), LandslideBox())
BOXES = {box.name: box for box in _ON_THE_SHELF}
