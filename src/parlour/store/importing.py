"""Adding replayed games to the store, without holding up whoever is playing."""

import sqlite3
import time
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from parlour.core.errors import BadInput
from parlour.store import rows
from parlour.store.careers import add_to_careers, rebuild_careers
from parlour.store.database import DamagedGame, Database
from parlour.store.rooms import rooms_by_game
from parlour.table.record import Record, make_id
from parlour.table.state import TableState

SPELL = 0.05  # seconds of writing, and then as long again in which other processes may write


def add_games(database: Database, games: Sequence[tuple[Record, TableState]]) -> int:
    """Every game is checked before any is written. Returns how many were news to the store."""
    planned: dict[str, Record] = {}
    waiting: deque[tuple[Record, TableState]] = deque()
    with database.reading() as connection:
        rooms = rooms_by_game(connection)
        for record, state in games:
            if new := _as_news(connection, record, planned):
                planned[new.id] = new
                waiting.append((new, state))
    added = 0
    while waiting:
        with database.writing() as connection:
            until = time.monotonic() + SPELL
            while waiting and time.monotonic() < until:
                record, state = waiting.popleft()
                if new := _as_news(connection, record, {}):  # it may have been played meanwhile
                    rows.replace_game(connection, new, rooms.get(new.id))
                    add_to_careers(connection, rows.update_game(connection, new, state))
                    added += 1
            if not waiting:
                rebuild_careers(connection)
        if waiting:
            time.sleep(SPELL)
    return added


def _as_news(
    connection: sqlite3.Connection, record: Record, planned: dict[str, Record]
) -> Record | None:
    """The record under the id that it is to have, or None if the store has all of it."""
    try:
        stored = planned.get(record.id) or rows.select_record(connection, record.id)
    except DamagedGame:
        if rows.has_start(connection, record):
            return record  # a sound copy takes its place
    else:
        if stored is None:
            return record
        if (stored.started, stored.seed) == (record.started, record.seed):
            return _if_further(stored, record)
    # Another game has this id. The new one follows from the old, so a second import finds it.
    renamed = replace(record, id=make_id(f"{record.id} {record.started}"))
    return _as_news(connection, renamed, planned)


def _if_further(stored: Record, record: Record) -> Record | None:
    shared = min(len(stored.moves), len(record.moves))
    here, there = ((one.setup, one.players, one.moves[:shared]) for one in (stored, record))
    if here != there:
        raise BadInput(
            f"Game {record.id} is here already but went differently, so nothing was imported; "
            "delete it first to take the file's."
        )
    return record if shared < len(record.moves) else None
