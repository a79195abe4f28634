"""What the rest of the store knows of the `rooms` table."""

import sqlite3
import time

KEPT_DAYS = 30


def rooms_by_game(connection: sqlite3.Connection) -> dict[str, str]:
    """The code of the room that holds each game. It is all that the store reads of their text."""
    query = """SELECT json_extract(room, '$.game_id'), code FROM rooms
               WHERE touched >= ? AND json_valid(room)"""
    return dict(connection.execute(query, (oldest_kept(),)))


def oldest_kept() -> float:
    return time.time() - KEPT_DAYS * 86_400
