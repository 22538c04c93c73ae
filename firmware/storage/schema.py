"""The tables, and the way from each format to the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from firmware.storage.errors import DamageError, NewerFormatError

APPLICATION_ID = int.from_bytes(b"yotb")
PAGE_SIZE = 4096


def _create_tables(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for table in ("present", "records", "games"):
        db.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, json TEXT, crc INTEGER)")


# Step n turns format n into format n + 1. Add to the end, and never change a released step.
MIGRATIONS = [_create_tables]


def connect(name: str, timeout: float = 2.0) -> sqlite3.Connection:
    """A connection that any one thread may use, and that begins no transaction by itself."""
    db = sqlite3.connect(
        name, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = bytes  # damaged text need not be UTF-8
    return db


def blank() -> sqlite3.Connection:
    """Empty tables of today's format, in memory."""
    db = connect(":memory:")
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    migrate(db)
    return db


def is_current(db: sqlite3.Connection) -> bool:
    """Tell today's format from an older one, and refuse anything else."""
    version = _pragma(db, "user_version")
    if _pragma(db, "application_id") != APPLICATION_ID or version < 1:
        raise DamageError("it is not a yotbox database")
    if version > len(MIGRATIONS):
        raise NewerFormatError(f"it is from a newer yotbox (format {version})")
    return version == len(MIGRATIONS)


def migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for step in MIGRATIONS[_pragma(db, "user_version") :]:
            step(db)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
