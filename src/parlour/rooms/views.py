"""The one way out to clients. All of it is built from scenes, so it holds no rival's secret."""

from collections.abc import Set
from functools import cache
from typing import Any

from parlour.core.players import LEVEL_BLURBS
from parlour.dits import views as dits
from parlour.dits import wording as dits_wording
from parlour.dits.moves import COMPUTER, MOST_TRIES, Mark
from parlour.dits.numbers import Score
from parlour.landslide import views as landslide
from parlour.landslide import wording as landslide_wording
from parlour.landslide.moves import MOST_PLAYERS
from parlour.landslide.states import CENSUSES, states
from parlour.rooms import seating
from parlour.rooms.protocol import VERSION, encode
from parlour.rooms.room import Member, Room
from parlour.rooms.room_game import RoomGame
from parlour.table.registry import GAMES
from parlour.table.table import Table

RECENT_NEWS = 12  # lines in each view, so that a client which skips a view misses none

Json = dict[str, Any]


@cache
def hello() -> str:
    games = {
        name: {"title": spec.title, "blurb": spec.blurb, "rules": spec.rules}
        for name, spec in GAMES.items()
    }
    electors = {year: {state.code: state.electors for state in states(year)} for year in CENSUSES}
    return encode(
        {
            "type": "hello",
            "protocol": VERSION,
            "games": games,
            "levels": LEVEL_BLURBS,
            "modes": dits_wording.MODE_BLURBS,
            "most_players": MOST_PLAYERS,
            "states": {s.code: {"name": s.name, "region": s.region} for s in states(CENSUSES[-1])},
            "electors": electors,
        }
    )


def shared_view(room: Room, match: RoomGame | None, present: Set[int | None], saved: bool) -> str:
    """The part of a view that is the same for everyone, encoded once and left open for `you`."""
    members = [
        {"id": one.id, "name": one.name, "seat": one.seat, "present": one.id in present}
        for one in room.members
    ]
    about_room = {
        "code": room.code,
        "settings": room.settings,
        "members": members,
        "owner": room.owner,
        "locked": room.locked,
        "round": room.round,
        "lacking": seating.lacking(room),
        "saved": saved,
    }
    return encode({"type": "view", "room": about_room, "game": match and _game(match)})[:-1]


def view(shared: str, member: Member | None, match: RoomGame | None) -> str:
    you = member and {"id": member.id, "seat": member.seat, **_private(member.seat, match)}
    return f'{shared},"you":{encode(you)}}}'


def _private(seat: int | None, match: RoomGame | None) -> Json:
    if seat is None or match is None:
        return {"secret": None, "question": None}
    table, scene, question = match.table, match.scene, None
    for turn in scene.awaited:
        if turn.seat == seat and table.state.levels[seat] is None:
            asked = table.spec.question(scene, turn, table.names)
            question = {"ask": turn.ask, "number": turn.number, "prompt": asked.prompt}
    if isinstance(scene, dits.Scene):
        secret = table.scene(seat).numbers[seat]
    else:
        secret = table.scene(seat).own_bid if scene.sealed[seat] else None
    return {"secret": secret, "question": question}


def _game(match: RoomGame) -> Json:
    table, scene, pause = match.table, match.scene, match.pause
    seats = zip(table.record.players, table.state.levels, match.marks, strict=True)
    board = _dits if isinstance(scene, dits.Scene) else _landslide
    return {
        "name": table.spec.name,
        "players": [
            {"name": player.name, "mark": mark, "level": level} for player, level, mark in seats
        ],
        "awaited": [turn.seat for turn in scene.awaited],
        "pause": pause
        and {"number": pause.number, "seconds": pause.seconds, "ready": sorted(pause.ready)},
        "news": match.news[-RECENT_NEWS:],
        "news_count": len(match.news),
        "over": scene.over,
        "winner": scene.winner,
        **board(scene, table),
    }


def _dits(scene: dits.Scene, table: Table) -> Json:
    return {
        "verdict": [dits_wording.verdict(scene, table.names)] if scene.over else [],
        "guessers": scene.setup.guessers,
        "most_tries": MOST_TRIES,
        "boards": [
            [{"guess": guess, "dits": score.dits, "dats": score.dats} for guess, score in board]
            for board in scene.boards
        ],
        "unscored": scene.unscored,
        "slips": _slips(scene.boards[COMPUTER], table),
        "picked": scene.picked,
        "numbers": scene.numbers,
        "seal": scene.seal,
        "seal_check": scene.unsealed and dits_wording.seal_check(scene.unsealed),
    }


def _slips(board: dits.Board, table: Table) -> list[str]:
    """The rows that were scored in someone's head, and have been put right since."""
    marks = [move for move in table.record.moves if isinstance(move, Mark)]
    slips = []
    for row, right in enumerate(board, 1):
        said = (Score(mark.dits, mark.dats) for mark in marks if mark.row == row)
        if wrong := [one for one in said if one != right.score]:
            slips.append(dits_wording.slip(row, right, wrong[-1]))
    return slips


def _landslide(scene: landslide.Scene, table: Table) -> Json:
    names, counted = table.names, scene.phase in ("result", "tie-break")
    cast = table.record.players if scene.phase == "lot" else ()
    return {
        "introductions": list(filter(None, map(landslide_wording.introduction, cast))),
        "verdict": list(landslide_wording.verdict(scene, names)),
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
        "elections": _elections(scene.elections),
        "outcome": list(landslide_wording.outcome(scene.elections[-1], names)) if counted else [],
    }


def _elections(elections: tuple[landslide.Election, ...]) -> list[Json]:
    return [
        {"state": one.state.code, "host": one.host, "bids": one.bids, "winner": one.winner}
        for one in elections
    ]
