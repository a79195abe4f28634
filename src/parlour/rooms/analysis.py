"""The review and the win chances of a room's game, each worked out once for all who ask."""

import asyncio
from typing import Any

from parlour.core.errors import IllegalMove
from parlour.landslide.views import Scene
from parlour.rooms.live_room import LiveRoom
from parlour.table.table import Table


async def review(room: LiveRoom) -> Any:
    match = room.match
    if match is None or not match.table.over:
        raise IllegalMove("Only a finished game can be reviewed.")
    if "review" not in match.analyses:
        match.analyses["review"] = room.services.workers.analyse(_review, match.table)
    return await asyncio.shield(match.analyses["review"])


async def chances(room: LiveRoom) -> Any:
    room.check_hints()
    match = room.match
    if match is None or not isinstance(scene := match.scene, Scene):
        raise IllegalMove("Win chances are for a game of Landslide!")
    moment = (scene.turn, len(scene.elections), scene.over)
    if moment not in match.analyses:  # at most twice a turn, so it needs no ration
        match.analyses[moment] = room.services.workers.think(_chances, scene)
    return await asyncio.shield(match.analyses[moment])


def _review(table: Table) -> dict[str, Any]:
    found: Any = table.review()
    if table.spec.name == "dits":  # its remarks are part of it
        return {"review": found, "words": None}
    from parlour.landslide.coach import wording

    moments = [wording.turning_point(point, table.names) for point in found.turning_points]
    words = {
        "turning_points": moments or [wording.NO_TURNING_POINTS],
        "bids": [wording.verdict(seat) for seat in found.seats],
        "luck_note": wording.LUCK_NOTE,
        "bids_note": wording.BIDS_NOTE,
    }
    return {"review": found, "words": words}


def _chances(scene: Scene) -> list[float]:
    from parlour.landslide.coach.chances import chances  # loads numpy

    return list(chances(scene))  # rounded here and again on the page, two could come to 101%
