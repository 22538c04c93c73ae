"""The SQLite database: its rows and its files. Each step is safe to cut short."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Any

from firmware.facts.records import Records
from firmware.storage import fields, schema
from firmware.storage.errors import (
    DamageError,
    DiskError,
    InUseError,
    NewerFormatError,
    code_of,
    diagnosed,
)
from firmware.storage.fields import Data
from firmware.storage.outcomes import write_records
from hal.files import atomic_write, make_directory, sync_directory

DATABASE = "yotbox.db"
# Suffixes of the files beside it.
LOG = "-wal"
LOG_INDEX = "-shm"
SUCCESSOR = ".next"  # whole and synced, about to take the database's place

PAGE_SIZE = 4096
WRITE_VERSION = 18  # an offset in the header; above 2, SQLite would never write again
MAX_FORMAT = 255  # no release will go beyond it, so a higher number is damage
MAX_GAMES = 10**9

SYNC = "FULL"
LOG_PAGES = 64  # start-up after a power cut reads the whole log, so keep it short

Filler = Callable[[sqlite3.Connection], None]


class Slot(Enum):
    """The rows with fixed places, by table and id. Past games are in `games`."""

    GAME = ("present", 1)
    MATCH = ("present", 2)
    NAMES = ("present", 3)
    SETTINGS = ("present", 4)
    PEOPLE = ("present", 5)
    RECORDS = ("records", 1)
    PROGRESS = ("records", 2)


OPTIONAL = (Slot.PEOPLE, Slot.PROGRESS)  # format 1 has none
FIRST_ASIDE = 16  # in `present`, this row and those after it are the matches put aside


class Database:
    """Nothing is written before the first transaction, so start-up never waits for a sync."""

    def __init__(self, directory: Path | None) -> None:
        self._directory = directory
        self._draft = None if directory else empty()  # in memory, standing in for the file
        self._add_past_games: Filler | None = None  # those that the draft has no room for
        self._lock: sqlite3.Connection | None = None
        self._writer: sqlite3.Connection | None = None
        self._written_file: tuple[int, int] | None = None

    @property
    def path(self) -> Path:
        """The real file, behind any symbolic links: SQLite keeps its log beside that one."""
        assert self._directory is not None
        path = Path(os.path.realpath(self._directory / DATABASE))
        if path.exists() and not path.is_file():
            raise DiskError("it is not a file")
        return path

    @property
    def latest(self) -> Path | None:
        """The file to read, if anything has been saved."""
        paths = (beside(self.path, SUCCESSOR), self.path) if self._directory else ()
        return next((path for path in paths if path.exists()), None)

    def claim(self) -> None:
        """Lock the database for this process, and see that it can be written."""
        if self._directory is None:
            return
        with diagnosed():
            make_directory(self._directory)  # but not a link's target, which may be unmounted
            lock = self.path.with_name(f"{self.path.name.removesuffix('.db')}.lock")
            if self._lock and not lock.exists():
                self._lock.close()  # someone has emptied the directory
                self._lock = None
            self._lock = self._lock or _lock(lock)
            if not all(os.access(path, os.W_OK) for path in (lock.parent, self.latest) if path):
                raise DiskError("it is read-only")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with diagnosed():
            if db := self._draft or self._writer:
                yield db
            else:
                with closing(self._open_reader()) as db:
                    yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends."""
        try:
            with diagnosed():
                db = self._open_writer()
                with transaction(db):
                    yield db
        except BaseException:
            self.close_writer()  # a fresh one may do better, as after a remount
            raise

    def start_over(self, draft: sqlite3.Connection, add_past_games: Filler) -> None:
        """Go on from a draft. The next transaction writes it out, and sets the old file aside."""
        self._drop_draft()
        self._draft, self._add_past_games = draft, add_past_games

    def close(self) -> None:
        self.close_writer()
        self._drop_draft()
        if self._lock:
            self._lock.close()
        self._lock = None

    def close_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    def _open_reader(self) -> sqlite3.Connection:
        path = self.latest
        if path is None:
            return empty()
        _check_whole(path)
        db = _open_to_read(path)
        try:
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute("BEGIN")  # one view of the file, whatever is saved meanwhile
            for step in schema.MIGRATIONS[_format(db) :]:
                step(db, "temp")
        except BaseException:
            db.close()
            raise
        return db

    def _open_writer(self) -> sqlite3.Connection:
        if self._directory is None:
            assert self._draft is not None
            return self._draft
        if self._writer is None:
            self.claim()
            if self._draft or not self.latest:
                self._write_successor()
            _promote_successor(self.path)
            self._open_reader().close()  # a writer would touch even a file that it must leave alone
            self._writer, self._written_file = open_to_write(self.path), _identity(self.path)
        elif _identity(self._directory / DATABASE) != self._written_file:
            raise DamageError("it was removed or replaced")  # and SQLite would write to the old one
        return self._writer

    def _write_successor(self) -> None:
        """Build the database under another name, so that it is never seen half made."""
        self._draft = self._draft or empty()
        with (
            atomic_write(beside(self.path, SUCCESSOR)) as part,
            closing(_connect(_uri(part))) as db,
        ):
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA synchronous = OFF")
            self._draft.backup(db)
            if self._add_past_games:
                with transaction(db):
                    self._add_past_games(db)
            db.execute("PRAGMA journal_mode = WAL")
        self._drop_draft()

    def _drop_draft(self) -> None:
        if self._draft:
            self._draft.close()
        self._draft = self._add_past_games = None


def get(db: sqlite3.Connection, slot: Slot) -> Any:
    return _get_row(db, *slot.value, optional=slot in OPTIONAL)


def put(db: sqlite3.Connection, slot: Slot, data: object) -> None:
    _put_row(db, *slot.value, data)


def get_aside(db: sqlite3.Connection) -> list[Any]:
    """Newest first. They are stored oldest first, so that a new one moves no other."""
    query = "SELECT json, crc FROM present WHERE rowid >= ? ORDER BY rowid DESC"
    return [fields.decode(*row) for row in db.execute(query, (FIRST_ASIDE,)).fetchall()]


def put_aside(db: sqlite3.Connection, rows: list[Data]) -> None:
    for number, data in enumerate(reversed(rows), FIRST_ASIDE):
        _put_row(db, "present", number, data)
    db.execute("DELETE FROM present WHERE rowid >= ?", (FIRST_ASIDE + len(rows),))


def get_rulebook(db: sqlite3.Connection, number: int) -> Any:
    return _get_row(db, "rulebooks", number, optional=True)


def put_rulebook(db: sqlite3.Connection, data: Data) -> None:
    _put_row(db, "rulebooks", data["rulebook"], data)


def get_game(db: sqlite3.Connection, number: int) -> Any:
    return _get_row(db, "games", number)


def put_game(db: sqlite3.Connection, number: int, data: Data) -> None:
    """The row holds its own number, for a recovery that finds it loose in the file."""
    _put_row(db, "games", number, {"number": number} | data | {"number": number})


def count_games(db: sqlite3.Connection) -> int:
    """Past games are numbered from 1, so this reads no more than the last."""
    last = int(db.execute("SELECT max(rowid) FROM games").fetchone()[0] or 0)
    if not 0 <= last <= MAX_GAMES:
        raise DamageError("its games are misnumbered")
    return last


def past_games(db: sqlite3.Connection, after: int = 0) -> Iterator[Any]:
    """In the order of play."""
    return (data for _, data in numbered_games(db, after))


def numbered_games(db: sqlite3.Connection, after: int) -> Iterator[tuple[int, Any]]:
    query = "SELECT rowid, json, crc FROM games WHERE rowid > ? ORDER BY rowid"
    for number, text, crc in db.execute(query, (after,)):
        yield number, fields.decode(text, crc)


def _get_row(db: sqlite3.Connection, table: str, number: int, optional: bool = False) -> Any:
    row = db.execute(f"SELECT json, crc FROM {table} WHERE rowid = ?", (number,)).fetchone()
    if row is None and not optional:
        raise DamageError(f"row {number} of {table} is missing")
    return row and fields.decode(*row)


def _put_row(db: sqlite3.Connection, table: str, number: int, data: object) -> None:
    text = fields.encode(data)
    db.execute(
        f"INSERT INTO {table} VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET json = excluded.json, crc = excluded.crc"
        " WHERE json IS NOT excluded.json OR crc IS NOT excluded.crc",
        (number, text, zlib.crc32(text.encode())),
    )


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def empty() -> sqlite3.Connection:
    """A database of today's format with nothing played, in memory."""
    db = _connect(":memory:")
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    _migrate(db)
    rows: tuple[object, ...] = (None, None, [], {}, {}, write_records(Records()), None)
    for slot, data in zip(Slot, rows, strict=True):
        put(db, slot, data)
    return db


def _format(db: sqlite3.Connection) -> int:
    """The number of today's format or an older one. Anything else is refused."""
    version, current = _pragma(db, "user_version"), len(schema.MIGRATIONS)
    if _pragma(db, "application_id") != schema.APPLICATION_ID:
        raise DamageError("it is not a yotbox database")
    if not 1 <= version <= MAX_FORMAT or (version > current and _is_one_bit_off(db, version)):
        raise DamageError(f"its format number is garbled ({version})")
    if version > current:
        raise NewerFormatError(f"it is from a newer yotbox (format {version})")
    return version


def _is_one_bit_off(db: sqlite3.Connection, version: int) -> bool:
    """Whether the file has the tables of a format whose number differs from this by one bit."""
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    tables = db.execute(query).fetchall()
    with closing(_connect(":memory:")) as ours:
        for number, step in enumerate(schema.MIGRATIONS, 1):
            step(ours, "main")
            if (version ^ number).bit_count() == 1 and ours.execute(query).fetchall() == tables:
                return True
    return False


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for step in schema.MIGRATIONS[_pragma(db, "user_version") :]:
            step(db, "main")
        db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _connect(name: str, timeout: float = 2.0) -> sqlite3.Connection:
    """A connection that any one thread may use, and that begins no transaction by itself."""
    db = sqlite3.connect(
        name, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = bytes  # damaged text need not be UTF-8
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 8 * fields.MAX_ROW_BYTES)
    return db


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _lock(path: Path) -> sqlite3.Connection:
    """Keep other copies out until the result is closed, or this process dies.

    SQLite's own lock on an empty file does that on every system, and writes nothing.
    """
    db = _connect(_uri(path), timeout=0.1)
    try:
        if path.stat().st_size and not path.is_symlink():
            os.truncate(path, 0)
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError) as error:
        db.close()
        if isinstance(error, sqlite3.Error) and code_of(error) == sqlite3.SQLITE_BUSY:
            raise InUseError(f"another yotbox is already playing from {path.parent}") from None
        raise
    return db


def _check_whole(path: Path) -> None:
    """Catch what SQLite lets pass. It takes an empty file for a new one, and deletes its log.

    Not for use beside an open connection: closing a file drops the process's locks on it.
    """
    size = path.stat().st_size
    if not size:
        raise DamageError("it is empty")
    if size % PAGE_SIZE and not beside(path, LOG).exists():
        raise DamageError("it is cut short")
    with path.open("rb", buffering=0) as file:
        file.seek(WRITE_VERSION)
        if file.read(1) > b"\2":
            raise DamageError("its header is garbled")


def _open_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes neither the file nor its log, and needs no room on the disk."""
    if not beside(path, LOG).exists():
        return _connect(_uri(path, "immutable=1"))
    db = _connect(_uri(path, "mode=ro"))
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return db  # the caller will meet it too, and may know a way round
        db.close()
        # The log's index cannot be written, so nobody is saving: build one in memory.
        db = _connect(_uri(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"))
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    db = _connect(_uri(path, "mode=rw"))
    try:
        current = _format(db) == len(schema.MIGRATIONS)
        db.execute(f"PRAGMA synchronous = {SYNC}")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
        if not current:
            _migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _promote_successor(path: Path) -> None:
    """If a successor is waiting, give it the database's name, and set the old one aside."""
    if not beside(path, SUCCESSOR).exists():
        return
    if path.exists():
        _set_aside(path)
    for suffix in (LOG, LOG_INDEX):  # of a database that someone has deleted
        beside(path, suffix).unlink(missing_ok=True)
    beside(path, SUCCESSOR).replace(path)
    sync_directory(path.parent)


def _set_aside(path: Path) -> None:
    folders = (path.with_name(f"damaged-{number}") for number in count(1))
    usable = (folder for folder in folders if folder.is_dir() or not os.path.lexists(folder))
    folder = next(folder for folder in usable if not (folder / path.name).exists())
    make_directory(folder)
    for file in (beside(path, LOG), path):  # the database last: it marks the folder as taken
        if file.exists():
            file.replace(folder / file.name)
            sync_directory(folder)
            sync_directory(path.parent)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _uri(path: Path, query: str = "") -> str:
    # SQLite refuses a host, so a Windows share must become part of the path.
    uri = path.absolute().as_uri()
    return f"{uri if uri.startswith('file:///') else uri.replace('//', '////', 1)}?{query}"
