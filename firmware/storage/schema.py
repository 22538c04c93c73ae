"""The tables of each format.

Step n of `MIGRATIONS` turns format n into format n + 1. Add to the end, and never change a released
step. A step only adds empty tables: so it takes no longer with many past games, and a reader can
put them in `temp` and leave an older file as it is. What must fill them belongs in
`Store.catch_up`, and a table that is not derived must also be copied by `Rescue.write`. Each
released format has a sample file in tests/released/.

The format's number has no checksum. So every step must add a table: that is how format 3 is told
from a 2 with a flipped bit.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from firmware.facts.records import Records
from firmware.storage.errors import DamageError, NewerFormatError, code_of
from firmware.storage.formats import write_records
from firmware.storage.rows import Slot, put

APPLICATION_ID = int.from_bytes(b"yotb")
PAGE_SIZE = 4096
MAX_FORMAT = 255  # no release will go beyond it, so a higher number is damage

ROW = "(id INTEGER PRIMARY KEY, json TEXT, crc INTEGER)"
MIGRATIONS = [  # "{}" takes "temp." or nothing
    ["TABLE {}present " + ROW, "TABLE {}records " + ROW, "TABLE {}games " + ROW],
    [
        "TABLE {}rulebooks " + ROW,
        "TABLE {}listing (id INTEGER PRIMARY KEY, number INTEGER, tag TEXT, unanalysed INTEGER)",
        "INDEX {}listing_by_number ON listing (number)",
        "INDEX {}listing_by_tag ON listing (tag)",
        "INDEX {}listing_unanalysed ON listing (id) WHERE unanalysed",
        "TABLE {}costs (tag TEXT, name TEXT, rules TEXT, place INTEGER, cost REAL,"
        " UNIQUE (tag, name))",
        "INDEX {}costs_by_person ON costs (name, rules, place)",
        "TABLE {}positions (tag TEXT, move INTEGER, name TEXT, cost REAL,"
        " PRIMARY KEY (tag, move)) WITHOUT ROWID",
        "INDEX {}positions_by_cost ON positions (name, cost)",
    ],
    ["TABLE {}format_3 (unused)"],  # only the rows have changed: they have new moves and keys
]


def create(db: sqlite3.Connection) -> None:
    """Make a blank database into one of today's format, with nothing played."""
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    migrate(db)
    blanks: tuple[object, ...] = (None, None, [], {}, {}, write_records(Records()), None)
    for slot, data in zip(Slot, blanks, strict=True):
        put(db, slot, data)


def migrate(db: sqlite3.Connection) -> None:
    if steps := MIGRATIONS[_pragma(db, "user_version") :]:
        with transaction(db):
            add_tables(db, steps, prefix="")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def add_tables(db: sqlite3.Connection, steps: list[list[str]], prefix: str) -> None:
    for statement in chain(*steps):
        db.execute(f"CREATE {statement.format(prefix)}")


def read_format(db: sqlite3.Connection) -> int:
    """The number of today's format or an older one. Anything else is refused."""
    try:
        tables = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master") if sql}
    except sqlite3.Error as error:
        if code_of(error) == sqlite3.SQLITE_ERROR:  # "unsupported file format"
            raise DamageError(str(error)) from error
        raise
    if _pragma(db, "application_id") != APPLICATION_ID:
        raise DamageError("it is not a yotbox database")
    version, known = _pragma(db, "user_version"), range(1, len(MIGRATIONS) + 1)
    flipped = any((version ^ n).bit_count() == 1 and tables == _tables(n) for n in known)
    if flipped or not 1 <= version <= MAX_FORMAT:
        raise DamageError(f"its format number is garbled ({version})")
    if version not in known:
        raise NewerFormatError(f"it is from a newer yotbox (format {version})")
    if not tables >= _tables(version):
        raise DamageError("its tables are garbled")
    return version


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _tables(version: int) -> set[bytes]:
    """A format's statements, as SQLite keeps them."""
    return {f"CREATE {each.format('')}".encode() for each in chain(*MIGRATIONS[:version])}


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
