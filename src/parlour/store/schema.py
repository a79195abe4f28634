"""The store's tables, and the steps from each format to the next."""

import sqlite3

from parlour.core.players import name_key

APPLICATION_ID = int.from_bytes(b"Parl")

_FORMAT_1 = (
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
)

# Format 2 changes the shape of no older table, so `stand_in_for_format_2` can do without them.
_TABLES_2 = (
    "TABLE occasions (game TEXT PRIMARY KEY {of_a_game}, kind TEXT NOT NULL, key TEXT NOT NULL)",
    # A browser's visitor is known by the hash of a key that the browser holds.
    """TABLE visits (game TEXT NOT NULL {of_a_game}, visitor TEXT NOT NULL, seat INTEGER NOT NULL,
                     PRIMARY KEY (game, seat))""",
    """TABLE notes (game TEXT NOT NULL {of_a_game}, key TEXT NOT NULL, note TEXT NOT NULL,
                    PRIMARY KEY (game, key))""",
)
_FORMAT_2 = (
    *(f"CREATE {one.format(of_a_game='REFERENCES games ON DELETE CASCADE')}" for one in _TABLES_2),
    "CREATE INDEX occasions_by_key ON occasions (key)",
    "CREATE INDEX visits_by_visitor ON visits (visitor)",
    # A career's key begins with its name's, and format 1 kept some invisible marks in that.
    """UPDATE OR IGNORE careers
       SET key = name_key(substr(key, 1, instr(key, ' '))) || substr(key, instr(key, ' '))""",
)

# A new store takes every step, and an old one those that it lacks. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (_FORMAT_1, _FORMAT_2)
VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) < VERSION:
        connection.create_function("name_key", 1, name_key)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again, since another process may have been quicker.
            for version in range(_version(connection), VERSION):
                for statement in MIGRATIONS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")


def stand_in_for_format_2(connection: sqlite3.Connection) -> None:
    """An old store on a full disk cannot be migrated, so it is read beside empty tables."""
    if _version(connection) == 1:
        connection.execute("PRAGMA temp_store = MEMORY")
        for table in _TABLES_2:
            connection.execute(f"CREATE TEMP {table.format(of_a_game='')}")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
