"""The `rooms` table: each browser room's text, under its code."""

import sqlite3
import time

from parlour.store.database import Database

KEPT_DAYS = 30


def save_room(database: Database, code: str, text: str) -> None:
    with database.writing() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", (code, time.time(), text)
        )


def load_room(database: Database, code: str) -> str | None:
    with database.reading() as connection:
        row = connection.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def rooms_by_game(connection: sqlite3.Connection) -> dict[str, str]:
    """The code of the room that holds each game. It is all that the store reads of their text."""
    query = """SELECT json_extract(room, '$.game_id'), code FROM rooms
               WHERE touched >= ? AND json_valid(room)"""
    return dict(connection.execute(query, (time.time() - KEPT_DAYS * 86_400,)))


def delete_room(database: Database, code: str) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE code = ?", (code,))


def delete_old_rooms(database: Database, now: float) -> None:
    """Their games stay in the history."""
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE touched < ?", (now - KEPT_DAYS * 86_400,))
