"""The SQLite file: where it is, what it holds, and its faults put in plain words."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import MsgspecError

from parlour.core.errors import ParlourError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Parl")
FILE_NAME = "parlour.db"
PATIENCE = 5.0  # seconds to wait for another process to finish writing
CHECKED_PAGES = 256  # a larger store would delay the first move, so damage is found as it is read

SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        rules INTEGER NOT NULL,
        started TEXT NOT NULL,
        played TEXT NOT NULL,
        seed TEXT NOT NULL,
        setup TEXT NOT NULL,
        players TEXT NOT NULL,
        room TEXT,
        winner INTEGER,
        results TEXT  -- what the statistics count; NULL until the game is over
    )""",
    "CREATE INDEX games_by_time ON games (played, id)",
    "CREATE INDEX games_to_resume ON games (played) WHERE results IS NULL AND room IS NULL",
    # The primary key is what refuses a second window's different idea of move n.
    """CREATE TABLE moves (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID""",
    "CREATE TABLE careers (key TEXT PRIMARY KEY, career TEXT NOT NULL)",
    "CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL NOT NULL, room TEXT NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


class StoreError(ParlourError):
    """The store cannot be read or written."""


def home() -> Path:
    if chosen := os.environ.get("PARLOUR_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("parlour", appauthor=False)


class Database:
    """Opens on first use. Threads take turns at the one connection."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._checked = False
        self._damage: StoreError | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent look at the store."""
        with self._explaining_faults("read"):
            try:
                connection, own = self._connect(), False
            except sqlite3.OperationalError:
                if not self.path.is_file() or Path(f"{self.path}-wal").exists():
                    raise
                # WAL cannot open on a full or read-only disk, but with no log the file is whole.
                connection, own = self._open("?immutable=1"), True
            try:
                with connection:
                    connection.execute("BEGIN")
                    yield connection
            finally:
                if own:
                    connection.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: on disk when the block ends, or not at all."""
        with self._explaining_faults("write to"):
            if self._damage:
                raise self._damage
            connection = self._connect()
            if not self._checked:
                _check_if_small(connection)
                self._checked = True
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def damaged(self, cause: object) -> StoreError:
        self._damage = StoreError(
            f"The store {self.path} is damaged ({cause}) and has been left as it is; "
            "move it aside to start a new one."
        )
        return self._damage

    @contextmanager
    def _explaining_faults(self, action: str) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.OperationalError, OSError) as fault:
                cause = getattr(fault, "strerror", None) or fault
                raise StoreError(f"Cannot {action} the store {self.path} ({cause}).") from fault
            except (sqlite3.DatabaseError, MsgspecError) as fault:
                raise self.damaged(fault) from fault

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            connection = self._open()
            try:
                _prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _open(self, options: str = "") -> sqlite3.Connection:
        """Nothing is written until the file is known to be ours, and of this version."""
        connection = sqlite3.connect(
            self.path.as_uri() + options,
            uri=True,
            timeout=PATIENCE,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            owner, version, tables = connection.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if version > VERSION:
                raise StoreError(
                    f"The store {self.path} is from a newer release of Parlour (format {version}) "
                    "and has been left as it is; upgrade to open it."
                )
            if tables and (owner, version) != (APPLICATION_ID, VERSION):
                raise self.damaged("it is some other database")
        except BaseException:
            connection.close()
            raise
        return connection


def _prepare(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    if not _pragma(connection, "user_version"):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if not _pragma(connection, "user_version"):  # another process may have been quicker
                for statement in SCHEMA:
                    connection.execute(statement)


def _check_if_small(connection: sqlite3.Connection) -> None:
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    if pages <= CHECKED_PAGES and _pragma(connection, "quick_check") != "ok":
        raise sqlite3.DatabaseError("its pages do not add up")


def _pragma(connection: sqlite3.Connection, name: str) -> object:
    return connection.execute(f"PRAGMA {name}").fetchone()[0]
