"""The files in the data directory. Each step is safe to cut short."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from firmware.storage import schema
from firmware.storage.errors import DamageError, InUseError, code_of

DATABASE = "yotbox.db"
LOG = f"{DATABASE}-wal"
LOG_INDEX = f"{DATABASE}-shm"
HALF_BUILT = f"{DATABASE}.part"
SUCCESSOR = f"{DATABASE}.next"  # whole and synced, about to take the database's place
LOCK = "yotbox.lock"

WRITE_VERSION = 18  # a place in the header; above 2, SQLite would never write again

SYNC = "FULL"
LOG_PAGES = 64  # start-up after a power cut reads the whole log, so keep it short


def lock(directory: Path) -> sqlite3.Connection:
    """Keep other copies out until the result is closed, or this process dies.

    SQLite's own lock on an empty file does that on every system, and writes nothing.
    """
    _make(directory)
    db = schema.connect(_uri(directory / LOCK), timeout=0.1)
    try:
        if (directory / LOCK).stat().st_size:
            os.truncate(directory / LOCK, 0)
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError) as error:
        db.close()
        if isinstance(error, sqlite3.Error) and code_of(error) == sqlite3.SQLITE_BUSY:
            raise InUseError(f"another yotbox is already playing from {directory}") from None
        raise
    return db


def latest(directory: Path) -> Path | None:
    """The file to read, if anything has been saved."""
    paths = (directory / SUCCESSOR, directory / DATABASE)
    return next((path for path in paths if path.exists()), None)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def check_whole(path: Path) -> None:
    """Catch what SQLite lets pass. It takes an empty file for a new one, and deletes its log.

    Not for use beside an open connection: closing a file drops the process's locks on it.
    """
    size = path.stat().st_size
    if not size:
        raise DamageError("it is empty")
    if size % schema.PAGE_SIZE and not log_of(path).exists():
        raise DamageError("it is cut short")
    with path.open("rb", buffering=0) as file:
        file.seek(WRITE_VERSION)
        if file.read(1) > b"\2":
            raise DamageError("its header is garbled")


def open_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes neither the file nor its log, and needs no room on the disk."""
    if not log_of(path).exists():
        return schema.connect(_uri(path, "immutable=1"))
    db = schema.connect(_uri(path, "mode=ro"))
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return db  # the caller will meet it too, and may know a way round
        db.close()
        # The log's index cannot be written, so nobody is saving: build one in memory.
        db = schema.connect(
            _uri(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
        )
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    db = schema.connect(_uri(path, "mode=rw"))
    try:
        current = schema.is_current(db)
        db.execute(f"PRAGMA synchronous = {SYNC}")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
        if not current:
            schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def write_successor(directory: Path, source: sqlite3.Connection) -> None:
    """Build a database under another name, so that ours is never seen empty or half made."""
    path = directory / HALF_BUILT
    path.unlink(missing_ok=True)
    try:
        with closing(schema.connect(_uri(path))) as db:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA synchronous = OFF")
            source.backup(db)
            db.execute("PRAGMA journal_mode = WAL")
        with path.open("r+b") as file:
            os.fsync(file.fileno())
        path.replace(directory / SUCCESSOR)
    finally:
        path.unlink(missing_ok=True)
    _sync(directory)


def promote_successor(directory: Path) -> None:
    """If a successor is waiting, give it the database's name, and set the old one aside."""
    if not (directory / SUCCESSOR).exists():
        return
    if (directory / DATABASE).exists():
        _set_aside(directory)
    for name in (LOG, LOG_INDEX):  # of a database that someone has deleted
        (directory / name).unlink(missing_ok=True)
    (directory / SUCCESSOR).replace(directory / DATABASE)
    _sync(directory)


def _set_aside(directory: Path) -> None:
    folders = (directory / f"damaged-{number}" for number in count(1))
    folder = next(folder for folder in folders if not (folder / DATABASE).exists())
    _make(folder)
    for name in (LOG, DATABASE):  # the database last: it marks the folder as taken
        if (directory / name).exists():
            (directory / name).replace(folder / name)
            _sync(folder)
            _sync(directory)


def _make(directory: Path) -> None:
    if not directory.is_dir():
        _make(directory.parent)
        directory.mkdir(exist_ok=True)
        _sync(directory.parent)


def _sync(directory: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot sync a directory
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _uri(path: Path, query: str = "") -> str:
    # SQLite refuses a host, so a Windows share must become part of the path.
    uri = path.absolute().as_uri()
    return f"{uri if uri.startswith('file:///') else uri.replace('//', '////', 1)}?{query}"
