"""Each row is JSON with a checksum, because SQLite cannot tell that a 3 has become a 7."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from enum import Enum
from typing import Any

from firmware.storage.codec import Data
from firmware.storage.errors import DamageError


class Row(Enum):
    """The rows that every database has, by table and id. Past games are in `games`."""

    GAME = ("present", 1)
    MATCH = ("present", 2)
    NAMES = ("present", 3)
    SETTINGS = ("present", 4)
    RECORDS = ("records", 1)


def get(db: sqlite3.Connection, table: str, number: int) -> Any:
    row = db.execute(f"SELECT json, crc FROM {table} WHERE rowid = ?", (number,)).fetchone()
    if row is None:
        raise DamageError(f"row {number} of {table} is missing")
    return _unsealed(*row)


def put(db: sqlite3.Connection, table: str, number: int, data: object) -> None:
    text = json.dumps(data, separators=(",", ":"))
    db.execute(
        f"INSERT INTO {table} VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET json = excluded.json, crc = excluded.crc WHERE json IS NOT excluded.json",
        (number, text, zlib.crc32(text.encode())),
    )


def add_game(db: sqlite3.Connection, data: Data) -> None:
    """The row begins with its own number, for a rescue that finds it loose in the file."""
    number = count_games(db) + 1
    put(db, "games", number, {"number": 0} | data | {"number": number})


def count_games(db: sqlite3.Connection) -> int:
    """Past games are numbered from 1 with no gaps, so this reads no more than the last."""
    return int(db.execute("SELECT max(rowid) FROM games").fetchone()[0] or 0)


def games(db: sqlite3.Connection, after: int = 0) -> Iterator[Data]:
    """Past games, in the order of play."""
    for row in db.execute("SELECT json, crc FROM games WHERE rowid > ? ORDER BY rowid", (after,)):
        yield _unsealed(*row)


def _unsealed(text: object, crc: object) -> Any:
    if not isinstance(text, bytes) or zlib.crc32(text) != crc:
        raise DamageError("a row does not match its checksum")
    return json.loads(text)
