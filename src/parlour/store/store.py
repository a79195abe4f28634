"""The saved games, as front ends use them."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from msgspec import Struct, convert, json
from msgspec.structs import replace

from parlour.core.errors import BadInput, ParlourError
from parlour.core.players import Player
from parlour.core.text import tidy
from parlour.store.careers import Career, read_careers, rebuild_careers
from parlour.store.database import Database, StoreError, home
from parlour.store.recorder import GameRecorder
from parlour.store.rows import has_game, insert_game, insert_moves, select_record, update_game
from parlour.table.record import Record, make_id
from parlour.table.registry import GAMES
from parlour.table.state import TableState
from parlour.table.table import Table


class Listing(Struct, frozen=True):
    """A line of the history. It holds nothing that an onlooker may not know."""

    id: str
    game: str
    finished: bool
    moves: int
    played: datetime
    setup: str
    players: tuple[Player, ...]
    winner: int | None


class Store:
    def __init__(self, folder: Path | None = None, warn: Callable[[str], None] = print) -> None:
        self.database = Database(folder or home())
        self.warn = warn  # told once if games cannot be saved
        self._warned = False

    def close(self) -> None:
        self.database.close()

    def recorder(self, room: str | None = None) -> GameRecorder:
        """For a new game."""
        return GameRecorder(self.database, self._report, room)

    def open(self, id: str) -> Table:
        """The game as it was left, ready to go on."""
        record = self.record(id)
        try:
            return Table(record, GameRecorder(self.database, self._report, saved=len(record.moves)))
        except ParlourError as fault:
            raise self.database.damaged(f"game {record.id}: {fault}") from fault

    def record(self, id: str) -> Record:
        with self.database.reading() as connection:
            record = select_record(connection, _read_id(id))
        if record is None:
            raise _unknown(id)
        return record

    def latest(self, *, finished: bool) -> Listing | None:
        """The game played last. An unfinished one in a browser room is that room's to finish."""
        wanted = "results NOTNULL" if finished else "results IS NULL AND room IS NULL"
        return next(iter(self._listings(wanted, 1)), None)

    def to_continue(self) -> Listing | None:
        """What a menu offers first. A store that cannot be read must not stop a new game."""
        try:
            return self.latest(finished=False)
        except StoreError as fault:
            self._report(fault)
            return None

    def games(self, most: int | None = None) -> list[Listing]:
        """Newest first."""
        return self._listings("true", most)

    def careers(self) -> list[Career]:
        with self.database.reading() as connection:
            return read_careers(connection)

    def finished_records(self) -> list[Record]:
        """Oldest first. All are read before any is used, so a fault never leaves half an export."""
        query = "SELECT id FROM games WHERE results NOTNULL ORDER BY played, id"
        with self.database.reading() as connection:
            records = [select_record(connection, id) for (id,) in connection.execute(query)]
        return list(filter(None, records))

    def delete(self, ids: Sequence[str]) -> int:
        """All of them or, if one is unknown, none."""
        with self.database.writing() as connection:
            found = {_read_id(id) for id in ids}
            for id in found:
                if not has_game(connection, id):
                    raise _unknown(id)
            connection.executemany("DELETE FROM games WHERE id = ?", [(id,) for id in found])
            rebuild_careers(connection)
        return len(found)

    def add(self, games: Sequence[tuple[Record, TableState]]) -> int:
        """Take in all of these replayed games or none. Returns how many were news to the store."""
        with self.database.writing() as connection:
            added = sum(_merge(connection, record, state) for record, state in games)
            rebuild_careers(connection)
        return added

    def _listings(self, condition: str, most: int | None) -> list[Listing]:
        query = f"""
            SELECT id, game, results NOTNULL, played, setup, players, winner,
                   (SELECT coalesce(max(number), 0) FROM moves WHERE moves.game = id)
            FROM games WHERE {condition} ORDER BY played DESC, id DESC LIMIT ?"""
        with self.database.reading() as connection:
            return [_listing(*row) for row in connection.execute(query, (most or -1,))]

    def _report(self, fault: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self.warn(f"{fault} Play goes on, but new moves are not being saved.")


def _listing(
    id: str, game: str, over: int, played: str, setup: str, players: str, winner: int, moves: int
) -> Listing:
    if game not in GAMES:
        raise sqlite3.DatabaseError("it holds an unknown kind of game")
    label = GAMES[game].label(json.decode(setup, type=GAMES[game].setup_type))
    seated = json.decode(players, type=tuple[Player, ...])
    when = convert(played, datetime)
    return Listing(id, game, bool(over), moves, when, label, seated, winner)


def _read_id(typed: str) -> str:
    if not tidy(typed).isalnum():
        raise _unknown(typed)
    return tidy(typed)


def _unknown(id: str) -> BadInput:
    return BadInput(f"There is no saved game {id!r}; `parlour games --all` lists them.")


def _merge(connection: sqlite3.Connection, record: Record, state: TableState) -> bool:
    stored = select_record(connection, record.id)
    while stored and (stored.started, stored.seed) != (record.started, record.seed):
        # Another game has this id. The new one follows from the old, so a second import finds it.
        record = replace(record, id=make_id(f"{record.id} {record.started}"))
        stored = select_record(connection, record.id)
    if stored is None:
        insert_game(connection, record)
    else:
        shared = min(len(stored.moves), len(record.moves))
        here, there = ((r.setup, r.players, r.moves[:shared]) for r in (stored, record))
        if here != there:
            raise BadInput(
                f"Game {record.id} is here already but went differently, so nothing was imported; "
                "delete it first to take the file's."
            )
        if shared == len(record.moves):
            return False
    insert_moves(connection, record, after=len(stored.moves) if stored else 0)
    update_game(connection, record, state)
    return True
