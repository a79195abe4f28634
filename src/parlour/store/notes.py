"""Small things kept beside a game, such as a player's notepad. The game never depends on them."""

import sqlite3
from typing import Any

from msgspec import MsgspecError, json

from parlour.core.errors import BadInput

LONGEST = 1_500  # bytes of JSON


def encode_note(value: object) -> str:
    text = json.encode(value)
    if len(text) > LONGEST:
        raise BadInput(f"Notes take at most {LONGEST:,} bytes.")
    return text.decode()


def write_note(connection: sqlite3.Connection, id: str, key: str, text: str) -> None:
    query = "REPLACE INTO notes SELECT id, ?, ? FROM games WHERE id = ?"
    connection.execute(query, (key, text, id))


def read_note(connection: sqlite3.Connection, id: str, key: str) -> Any:
    query = "SELECT CAST(note AS BLOB) FROM notes WHERE game = ? AND key = ?"
    row = connection.execute(query, (id, key)).fetchone()
    try:
        return json.decode(row[0]) if row else None
    except (MsgspecError, UnicodeError):
        return None
