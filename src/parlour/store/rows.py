"""A record as rows of the `games` and `moves` tables."""

import sqlite3
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from msgspec import MsgspecError, json

from parlour.store.careers import Entry, entries
from parlour.store.database import DamagedGame
from parlour.store.decoding import decode_record
from parlour.table.record import Record
from parlour.table.state import TableState

MOVE_COUNT = "(SELECT coalesce(max(number), 0) FROM moves WHERE moves.game = id)"
# What decoding a damaged row can raise. JSON is selected as bytes, or bad UTF-8 would fail a query.
UNREADABLE = (MsgspecError, ValueError, TypeError, RecursionError)


class Extent(NamedTuple):
    """Enough of a stored game to tell, cheaply, whether anyone else has changed it."""

    played: str
    moves: int


def extent(record: Record) -> Extent:
    return Extent(_stamp(record.played), len(record.moves))


def stored_extent(connection: sqlite3.Connection, id: str) -> Extent | None:
    row = connection.execute(f"SELECT played, {MOVE_COUNT} FROM games WHERE id = ?", (id,))
    return next(map(Extent._make, row), None)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game, with more moves."""
    count = len(earlier.moves)
    same = (earlier.setup, earlier.players) == (later.setup, later.players)
    return same and count < len(later.moves) and later.moves[:count] == earlier.moves


def replace_game(connection: sqlite3.Connection, record: Record, room: str | None) -> bool:
    """Write every move afresh. Says whether a result that was counted has gone."""
    query = "SELECT 1 FROM games WHERE id = ? AND results NOTNULL"
    counted = connection.execute(query, (record.id,)).fetchone()
    for table in ("moves", "occasions"):  # its notes and its visitors stay
        connection.execute(f"DELETE FROM {table} WHERE game = ?", (record.id,))
    _insert_game(connection, record, room)
    insert_moves(connection, record, after=0)
    return bool(counted)


def _insert_game(connection: sqlite3.Connection, record: Record, room: str | None) -> None:
    heading = (record.id, record.game, record.rules, _stamp(record.started), _stamp(record.played))
    connection.execute(
        """INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, NULL, NULL)
           ON CONFLICT (id) DO UPDATE
           SET (game, rules, started, played, seed, setup, players, room, winner, results)
             = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, NULL, NULL)""",
        (*heading, record.seed, _text(record.setup), _text(record.players), room),
    )
    if occasion := record.occasion:
        row = (record.id, occasion.kind, occasion.key)
        connection.execute("INSERT INTO occasions VALUES (?, ?, ?)", row)


def add_visitors(connection: sqlite3.Connection, id: str, visitors: Mapping[int, str]) -> None:
    rows = ((id, visitor, seat) for seat, visitor in visitors.items())
    connection.executemany("REPLACE INTO visits VALUES (?, ?, ?)", rows)


def insert_moves(connection: sqlite3.Connection, record: Record, after: int) -> None:
    numbered = enumerate(record.moves[after:], after + 1)
    rows = [(record.id, number, _text(move)) for number, move in numbered]
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def update_game(connection: sqlite3.Connection, record: Record, state: TableState) -> list[Entry]:
    """Note when it was played and, if it is over, how it ended. Returns the entries to count."""
    results = entries(state, record.occasion) if state.game.over else None
    winner = next(iter(state.winners), None)
    connection.execute(
        "UPDATE games SET played = ?, winner = ?, results = ? WHERE id = ?",
        (_stamp(record.played), winner, None if results is None else _text(results), record.id),
    )
    return results or []


def has_game(connection: sqlite3.Connection, id: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE id = ?", (id,)).fetchone())


def has_start(connection: sqlite3.Connection, record: Record) -> bool:
    """Whether the game under this record's id began when it did, and so is the same game."""
    query = "SELECT 1 FROM games WHERE id = ? AND started = ?"
    return bool(connection.execute(query, (record.id, _stamp(record.started))).fetchone())


def select_record(connection: sqlite3.Connection, id: str) -> Record | None:
    row = connection.execute(
        "SELECT game, rules, started, played, seed, CAST(setup AS BLOB), CAST(players AS BLOB) "
        "FROM games WHERE id = ?",
        (id,),
    ).fetchone()
    if row is None:
        return None
    *heading, setup, players = row
    fields = dict(zip(("game", "rules", "started", "played", "seed"), heading, strict=True))
    for kind, key in connection.execute("SELECT kind, key FROM occasions WHERE game = ?", (id,)):
        fields["occasion"] = {"kind": kind, "key": key}
    query = "SELECT number, CAST(move AS BLOB) FROM moves WHERE game = ? ORDER BY number"
    moves = connection.execute(query, (id,)).fetchall()
    for expected, (number, _) in enumerate(moves, 1):
        if number != expected:
            raise DamagedGame(id, f"move {expected} is missing")
    try:
        fields |= {"id": id, "setup": json.decode(setup), "players": json.decode(players)}
        return decode_record(fields | {"moves": [json.decode(move) for _, move in moves]})
    except UNREADABLE as fault:
        raise DamagedGame(id, fault) from None


def _text(value: object) -> str:
    return json.encode(value).decode()


def _stamp(instant: datetime) -> str:
    return instant.isoformat(timespec="microseconds")  # of one length, so text order is time order
