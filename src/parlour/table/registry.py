"""The games that Parlour has."""

from typing import Any

from parlour.core.game import GameSpec
from parlour.dits.spec import DitsSpec
from parlour.landslide.spec import LandslideSpec

_SPECS: tuple[GameSpec[Any], ...] = (DitsSpec(), LandslideSpec())
GAMES = {spec.name: spec for spec in _SPECS}
