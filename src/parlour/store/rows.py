"""A record as rows of the `games` and `moves` tables."""

import sqlite3
from datetime import datetime

from msgspec import json

from parlour.core.errors import BadInput
from parlour.store.careers import Entry, entries
from parlour.store.decoding import decode_record
from parlour.table.record import Record
from parlour.table.state import TableState


def insert_game(connection: sqlite3.Connection, record: Record, room: str | None = None) -> None:
    heading = (record.id, record.game, record.rules, _stamp(record.started), _stamp(record.played))
    connection.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)",
        (*heading, record.seed, _text(record.setup), _text(record.players), room),
    )


def insert_moves(connection: sqlite3.Connection, record: Record, after: int) -> None:
    numbered = enumerate(record.moves[after:], after + 1)
    rows = [(record.id, number, _text(move)) for number, move in numbered]
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def update_game(connection: sqlite3.Connection, record: Record, state: TableState) -> list[Entry]:
    """Note when it was played and, if it is over, how it ended. Returns the entries to count."""
    results = entries(state) if state.game.over else None
    connection.execute(
        "UPDATE games SET played = ?, winner = ?, results = ? WHERE id = ?",
        (_stamp(record.played), state.game.winner, results and _text(results), record.id),
    )
    return results or []


def has_game(connection: sqlite3.Connection, id: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE id = ?", (id,)).fetchone())


def select_record(connection: sqlite3.Connection, id: str) -> Record | None:
    columns = ("id", "game", "rules", "started", "played", "seed", "setup", "players")
    row = connection.execute(
        f"SELECT {', '.join(columns)} FROM games WHERE id = ?", (id,)
    ).fetchone()
    if row is None:
        return None
    fields = dict(zip(columns, row, strict=True))
    moves = connection.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (id,))
    fields |= {name: json.decode(fields[name]) for name in ("setup", "players")}
    try:
        return decode_record(fields | {"moves": [json.decode(move) for (move,) in moves]})
    except BadInput as fault:
        raise sqlite3.DatabaseError(f"game {id}: {fault}") from None


def _text(value: object) -> str:
    return json.encode(value).decode()


def _stamp(instant: datetime) -> str:
    return instant.isoformat(timespec="microseconds")  # of one length, so text order is time order
