"""The `rooms` table: each browser room's text, under its code."""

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


def delete_room(database: Database, code: str) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE code = ?", (code,))


def delete_old_rooms(database: Database, now: float) -> None:
    """Their games stay in the history."""
    with database.writing() as connection:
        connection.execute("DELETE FROM rooms WHERE touched < ?", (now - KEPT_DAYS * 86_400,))
