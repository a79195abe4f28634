"""The store, on Pyodide's files in memory, and its export and import."""

import io
from pathlib import Path

from parlour.core.spec import Json
from parlour.core.text import count
from parlour.store.archive import read_archive, write_archive
from parlour.store.database import FILE_NAME, StoreError
from parlour.store.store import Store


class Saves:
    def __init__(self, folder: Path, stored: bytes) -> None:
        folder.mkdir(parents=True)
        (folder / FILE_NAME).write_bytes(stored)
        self.store = Store(folder)
        self.unreadable = False  # then play goes on in an empty store, which must not replace it
        self._changes = 0
        try:
            with self.store.database.writing():  # checks it, and migrates it
                pass
        except StoreError:
            self.store, self.unreadable = Store(folder / "stand-in"), True

    def changed(self) -> bytes | None:
        """The whole file, if anything has been written to it since this was last asked."""
        with self.store.database.reading() as connection:
            before, self._changes = self._changes, connection.total_changes
            return None if before == self._changes else connection.serialize()

    def export(self) -> Json:
        """Only finished games, since the record of an unfinished one shows its secrets."""
        records = self.store.finished_records()
        if not records:
            return {"text": None, "said": "There is no finished game to export yet."}
        said = f"Exported {count(len(records), 'game')}."
        if unfinished := len(self.store.ids(finished=False)):
            said += f" Left out {count(unfinished, 'unfinished game')}."
        if damaged := len(self.store.skipped):
            said += f" Left out {count(damaged, 'damaged game')}."
        return {"text": "".join(write_archive(records)), "said": said}

    def add(self, file: bytes) -> Json:
        found = read_archive(io.BytesIO(file))
        added = self.store.add(found)
        known = f"; {len(found) - added:,} already here" if added < len(found) else ""
        return {"said": f"Imported {count(added, 'game')}{known}."}
