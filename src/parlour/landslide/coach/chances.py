"""The win-chance meter. It judges the board, never the players or their bids."""

from collections.abc import Sequence

import numpy as np

from parlour.landslide.coach.meter import Boards, meter
from parlour.landslide.expert.arrays import Array
from parlour.landslide.game import Game
from parlour.landslide.views import Scene


def chances(scene: Scene) -> tuple[float, ...]:
    """Each seat's chance of winning, if equals played on from here."""
    return tuple(chances_in([scene])[0].tolist())


def chances_in(positions: Sequence[Game | Scene]) -> Array:
    """The chances [position, seat], in positions that all have the same number of seats."""
    found = meter().chances(Boards.of(positions))[..., 0].T
    for shown, position in zip(found, positions, strict=True):
        if position.over:
            shown[:] = np.arange(len(shown)) == position.winner
        elif position.phase == "start":
            shown[:] = 1 / len(shown)
    return found
