"""The one way out to clients. All of it is built from scenes, so it holds no rival's secret."""

from functools import cache, lru_cache

from parlour.core.players import LEVEL_BLURBS, initials
from parlour.core.spec import Json
from parlour.rooms import evening, seating, settings, solo_offers
from parlour.rooms.audience import Audience
from parlour.rooms.protocol import VERSION, encode
from parlour.rooms.room import Member, Room
from parlour.rooms.room_game import RoomGame
from parlour.table.registry import GAMES

RECENT_NEWS = 12  # lines in each view, so that a client which skips a view misses none


@cache
def hello(*, friends: bool = True) -> str:
    games: Json = {}
    facts: Json = {"friends": friends}
    for name, spec in GAMES.items():
        about = {"title": spec.title, "blurb": spec.blurb, "rules": spec.rules}
        games[name] = {**about, "offers": settings.offers(spec), **solo_offers.hello(spec)}
        facts |= spec.hello()
    return encode(
        {"type": "hello", "protocol": VERSION, "games": games, "levels": LEVEL_BLURBS, **facts}
    )


def shared_view(room: Room, game: RoomGame | None, audience: Audience, saved: bool) -> str:
    """The part of a view that is the same for everyone, encoded once and left open for `you`."""
    room, present = evening.with_result(room, game), audience.present
    members = [
        {
            "id": one.id,
            "name": one.name,
            "mark": mark,
            "seat": one.seat,
            "present": one.id in present,
            "wins": one.wins,
        }
        for one, mark in zip(room.members, _marks(*(one.name for one in room.members)), strict=True)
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
        "evening": {"games": room.games, "computer_wins": room.computer_wins},
        "knocks": [knock._asdict() for knock in audience.knocks.values()],
        "notices": list(audience.notices),
        "notice_count": audience.notice_count,
        **({} if game else _lobby(room)),
    }
    if room.solo:
        about_room |= solo_offers.about_room(room.settings, game.table if game else None)
    return encode({"type": "view", "room": about_room, "game": game and _about_game(game)})[:-1]


@lru_cache(maxsize=1024)
def _marks(*names: str) -> tuple[str, ...]:
    """People sit down first and in this order, so these are their marks in the next game too."""
    return initials(names)


def _lobby(room: Room) -> Json:
    seats, plays = settings.seats_of(room.settings), settings.level_matters(room.settings)
    levels = settings.computers(room.settings, len(room.members))
    return {
        "form": settings.form(room.settings),
        "seats": {
            "most": seats.players[-1],
            "most_people": seats.people[-1],
            "computers": [
                {"level": level, "plays": plays or seats.free_choice} for level in levels
            ],
            "free_choice": seats.free_choice,
        },
    }


def view(shared: str, member: Member | None, game: RoomGame | None) -> str:
    you = member and {"id": member.id, "seat": member.seat, **_private(member.seat, game)}
    if you and member and member.visitor is not None and game and member.seat is not None:
        you["game"] = game.table.record.id
    return f'{shared},"you":{encode(you)}}}'


def _private(seat: int | None, game: RoomGame | None) -> Json:
    if seat is None or game is None:
        return {"secret": None, "question": None}
    table, scene, question = game.table, game.scene, None
    for turn in scene.awaited:
        if turn.seat == seat and table.state.levels[seat] is None:
            asked = table.spec.question(scene, turn, table.names)
            question = {
                "ask": turn.ask,
                "number": turn.number,
                "prompt": asked.prompt,
                "escapable": asked.escapable,
            }
    return {"secret": None, **table.spec.private(table.scene(seat)), "question": question}


def _about_game(game: RoomGame) -> Json:
    table, scene, pause = game.table, game.scene, game.pause
    seats = zip(table.record.players, table.state.levels, game.marks, strict=True)
    recent = game.news[-RECENT_NEWS:]
    return {
        "name": table.spec.name,
        "players": [
            {"name": player.name, "mark": mark, "level": level} for player, level, mark in seats
        ],
        "awaited": [turn.seat for turn in scene.awaited],
        "pause": pause
        and {"number": pause.number, "seconds": pause.seconds, "ready": sorted(pause.ready)},
        "overdue": game.overdue,
        "clock": _clock(game),
        "news": [event.text for event in recent],
        "events": [{"kind": event.kind, "seat": event.seat} for event in recent],
        "news_count": len(game.news),
        "over": scene.over,
        "winner": scene.winner,
        "winners": table.state.winners,
        "verdict": [event.text for event in recent if event.kind == "verdict"],
        "can_hand_over": table.can_hand_over,
        **table.spec.on_the_wire(scene, table.record.players, game.news),
    }


def _clock(game: RoomGame) -> Json | None:
    if not game.clock:
        return None
    left = game.time_left
    return {"seconds": game.clock, "left": [left.get(seat) for seat in range(len(game.marks))]}
