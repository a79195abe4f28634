"""Browser rooms as they are stored: who belongs, what they play, and which game is on."""

import hashlib
import time

from msgspec import MsgspecError, Struct, json

from parlour.core.players import Level
from parlour.dits.moves import Mode
from parlour.store.database import Database

KEPT_DAYS = 30


class _Settings(Struct, frozen=True, tag_field="game", forbid_unknown_fields=True):
    hints: bool = False


class DitsSettings(_Settings, frozen=True, tag="dits"):
    mode: Mode = "one-on-one"
    level: Level = "normal"
    digits: int = 4
    equal_turns: bool = False
    in_my_head: bool = False


class LandslideSettings(_Settings, frozen=True, tag="landslide"):
    computers: tuple[Level, ...] = ()
    census: int = 2020


Settings = DitsSettings | LandslideSettings


class Member(Struct, frozen=True):
    id: int  # never used twice in a room
    name: str
    token_hash: str  # so that a copy of the store opens no seat
    seat: int | None = None  # in the game that is on


class Room(Struct, frozen=True):
    code: str
    settings: Settings
    members: tuple[Member, ...] = ()
    joined: int = 0  # how many ever have, and so the latest member's id
    owner: int = 1
    locked: bool = False
    round: int = 0  # games started
    game_id: str | None = None  # None in the lobby


def hash_token(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def save_room(database: Database, room: Room) -> None:
    with database.writing() as connection:
        row = (room.code, time.time(), json.encode(room).decode())
        connection.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", row)


def load_room(database: Database, code: str) -> Room | None:
    with database.reading() as connection:
        row = connection.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
    try:
        return json.decode(row[0], type=Room) if row else None
    except MsgspecError as fault:
        raise database.damaged(f"room {code}: {fault}") from fault


def delete_room(database: Database, code: str) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE code = ?", (code,))


def delete_old_rooms(database: Database, now: float) -> None:
    """Their games stay in the history."""
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE touched < ?", (now - KEPT_DAYS * 86_400,))
