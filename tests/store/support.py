"""Faults that the store must survive."""

import sqlite3
from contextlib import closing, contextmanager

import pytest


def sql(home, statement, *values):
    """As another program would, behind the store's back."""
    with closing(sqlite3.connect(home / "parlour.db", timeout=60)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def failing_writes(store):
    """SQLite itself refuses each write of this store, though it still reads."""
    with store.database.reading() as connection:
        connection.execute("PRAGMA query_only = ON")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store.database, "close", lambda: None)  # a new connection could write
        yield
    store.database.close()


def largest_file(size):
    """For `preexec_fn`: to that process, the disk is full."""
    resource = pytest.importorskip("resource")
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def free_the_disk(process):
    import resource

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
