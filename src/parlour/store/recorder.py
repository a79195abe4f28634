"""Saving one game as it is played."""

import sqlite3
from collections.abc import Callable, Sequence

from parlour.core.chance import fresh_seed
from parlour.store.careers import add_to_careers
from parlour.store.database import Database, StoreError
from parlour.store.rows import has_game, insert_game, insert_moves, select_record, update_game
from parlour.table.record import Record, make_id
from parlour.table.state import TableState
from parlour.table.table import Stale


class GameRecorder:
    """A fault is reported and play goes on; the next move tries again with all that is unsaved."""

    def __init__(
        self,
        database: Database,
        report: Callable[[StoreError], None],
        room: str | None = None,
        saved: int | None = None,
    ) -> None:
        self._database, self._report, self._room = database, report, room
        self._saved = saved  # moves on disk; None while the game itself is not
        self._touched = False
        self.up_to_date = saved is not None

    def new_id(self) -> str:
        try:
            with self._database.reading() as connection:
                while has_game(connection, id := make_id(fresh_seed())):
                    pass
                return id
        except StoreError:
            return make_id(fresh_seed())

    def save(self, record: Record, state: TableState) -> None:
        try:
            with self._database.writing() as connection:
                self._write(connection, record, state)
        except StoreError as fault:
            self.up_to_date = False
            self._report(fault)
        else:
            self._note_saved(record)

    def _note_saved(self, record: Record) -> None:
        self._saved, self._touched, self.up_to_date = len(record.moves), True, True

    def _write(self, connection: sqlite3.Connection, record: Record, state: TableState) -> None:
        if self._saved is None:
            insert_game(connection, record, self._room)
        try:
            insert_moves(connection, record, after=self._saved or 0)
        except sqlite3.IntegrityError:
            if latest := select_record(connection, record.id):
                self._saved = len(latest.moves)
                raise Stale(latest) from None
            # Deleted from another window, yet someone is playing it: keep it after all.
            insert_game(connection, record, self._room)
            insert_moves(connection, record, after=0)
        # In between, a move is one small insert.
        if state.game.over or not self._touched:
            add_to_careers(connection, update_game(connection, record, state))


Save = tuple[GameRecorder, Record, TableState]


def save_together(database: Database, saves: Sequence[Save]) -> list[Stale | None]:
    """Many games in one transaction, with one wait for the disk. Says which were stale."""
    counts = [recorder._saved for recorder, _, _ in saves]
    try:
        with database.writing() as connection:
            for recorder, record, state in saves:
                recorder._write(connection, record, state)
    except (StoreError, Stale):  # nothing was written, so each can meet its own fate
        return [_save_alone(save, count) for save, count in zip(saves, counts, strict=True)]
    for recorder, record, _ in saves:
        recorder._note_saved(record)
    return [None] * len(saves)


def _save_alone(save: Save, saved: int | None) -> Stale | None:
    recorder, record, state = save
    recorder._saved = saved
    try:
        recorder.save(record, state)
    except Stale as stale:
        return stale
    return None
