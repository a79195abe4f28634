"""Landslide! in the room protocol. docs/protocol.md is the reference."""

from collections.abc import Sequence

from parlour.core.game import Event
from parlour.core.players import Player
from parlour.core.spec import Json
from parlour.landslide import wording
from parlour.landslide.moves import MOST_PLAYERS
from parlour.landslide.states import CENSUSES, states
from parlour.landslide.views import Scene


def hello() -> Json:
    return {
        "most_players": MOST_PLAYERS,
        "states": {s.code: {"name": s.name, "region": s.region} for s in states(CENSUSES[-1])},
        "electors": {year: {s.code: s.electors for s in states(year)} for year in CENSUSES},
    }


def public(scene: Scene, players: Sequence[Player], news: Sequence[Event]) -> Json:
    names, counted = [player.name for player in players], scene.phase in ("result", "tie-break")
    cast = players if scene.phase == "lot" else ()
    return {
        "introductions": list(filter(None, map(wording.introduction, cast))),
        "phase": scene.phase,
        "turn": scene.turn,
        "host": scene.host,
        "purses": scene.purses,
        "electors": scene.electors,
        "needed": scene.needed,
        "open_electors": scene.open_electors,
        "award": scene.award,
        "region": scene.region,
        "choices": [state.code for state in scene.choices] if scene.phase == "choose" else [],
        "state": scene.state and scene.state.code,
        "sealed": scene.sealed,
        "elections": [
            {"state": one.state.code, "host": one.host, "bids": one.bids, "winner": one.winner}
            for one in scene.elections
        ],
        "outcome": list(wording.outcome(scene.elections[-1], names)) if counted else [],
    }


def private(scene: Scene) -> Json:
    return {"secret": scene.own_bid}
