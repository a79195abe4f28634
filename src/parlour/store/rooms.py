"""What the rest of the store knows of the `rooms` table."""

import sqlite3
import time

KEPT_DAYS = 30


def rooms_by_game(connection: sqlite3.Connection) -> dict[str, str]:
    """The code of the room that holds each game."""
    query = """SELECT json_extract(room, '$.game_id'), code FROM rooms
               WHERE touched >= ? AND json_valid(room)"""
    return dict(connection.execute(query, (oldest_kept(),)))


def rooms_of_visitor(connection: sqlite3.Connection, visitor: str | None) -> dict[str, str]:
    """The same, for the rooms of which this visitor is still a member."""
    query = """SELECT json_extract(room, '$.game_id'), code FROM rooms
               WHERE touched >= ? AND instr(room, ?) AND json_valid(room)"""
    return dict(connection.execute(query, (oldest_kept(), f'"visitor":"{visitor}"')))


def oldest_kept() -> float:
    return time.time() - KEPT_DAYS * 86_400
