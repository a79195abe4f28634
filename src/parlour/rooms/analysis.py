"""The review and the win chances of a room's game, each worked out once for all who ask."""

import asyncio
from typing import Any

from parlour.core.errors import IllegalMove
from parlour.core.spec import Json
from parlour.rooms import protocol
from parlour.rooms.live_room import LiveRoom
from parlour.rooms.services import Workers
from parlour.table.registry import GAMES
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
    if match is None:
        raise IllegalMove("No game is being played.")
    moment = len(match.news)
    if moment not in match.analyses:  # once for each piece of news, so it needs no ration
        match.analyses[moment] = room.services.workers.think(match.table.spec.chances, match.scene)
    return await asyncio.shield(match.analyses[moment])


async def solve(workers: Workers, request: protocol.Solve) -> Json:
    if request.game not in GAMES:
        raise IllegalMove("That game has no solver.")
    return await workers.analyse(GAMES[request.game].solve, request.state, request.text)


def _review(table: Table) -> dict[str, Any]:
    found = table.review()
    return {"review": found, "words": table.spec.review_words(found, table.names)}
