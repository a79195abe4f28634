"""Landslide! in the room protocol. docs/protocol.md is the reference."""

from collections.abc import Sequence

from parlour.core.game import Event
from parlour.core.players import Player
from parlour.core.spec import Json
from parlour.landslide import wording
from parlour.landslide.calling import callers
from parlour.landslide.moves import MOST_PLAYERS
from parlour.landslide.prices import price_of_offer
from parlour.landslide.states import CENSUSES, states
from parlour.landslide.views import Scene


def hello() -> Json:
    return {
        "most_players": MOST_PLAYERS,
        "states": {s.code: {"name": s.name, "region": s.region} for s in states(CENSUSES[-1])},
        "electors": {year: {s.code: s.electors for s in states(year)} for year in CENSUSES},
    }


def public(scene: Scene, players: Sequence[Player], news: Sequence[Event]) -> Json:
    names, state, sale = [player.name for player in players], scene.state, scene.just_sold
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
        "outcome": list(wording.outcome(sale, names)) if sale else [],
        "held": scene.held and scene.held.code,
        "battlegrounds": _battlegrounds(scene) if scene.held else None,
        "habits": [wording.introduction(player) for player in players],
        "price": price_of_offer(scene) if state else None,
        "price_line": None if scene.over else wording.price_line(scene),
        "stakes": state and wording.stakes(scene, state, names),
        "lesson": wording.lesson(scene, names),
        "may_call": sorted(callers(scene)),
    }


def _battlegrounds(scene: Scene) -> list[str]:
    in_play = {*scene.open_states, *(election.state for election in scene.elections)}
    return [state.code for state in states(scene.census) if state in in_play]


def private(scene: Scene) -> Json:
    return {"secret": scene.own_bid}
