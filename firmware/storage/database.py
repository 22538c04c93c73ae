"""The database's files: locking, opening and replacing them. Each step is safe to cut short."""

import glob
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from firmware.storage import schema
from firmware.storage.errors import (
    ChangedError,
    DamageError,
    DiskError,
    InUseError,
    StorageError,
    code_of,
    diagnosed,
)
from firmware.storage.rows import MAX_ROW_BYTES
from hal.files import atomic_write, make_directory, sync_directory

DATABASE = "yotbox.db"
# Suffixes of the files beside it.
LOG = "-wal"
LOG_INDEX = "-shm"
SUCCESSOR = ".next"  # whole and synced, about to take the database's place
BACKUP = ".backup"

WRITE_VERSION = 18  # an offset in the header; above 2, SQLite would never write again

SYNC = "FULL"
LOG_PAGES = 64  # start-up after a power cut reads the whole log, so keep it short


class Database:
    """Nothing is written before the first transaction, so start-up never waits for a sync."""

    def __init__(self, directory: Path | None) -> None:
        self.directory = directory
        self._in_memory = None if directory else empty()  # stands in for the file
        self._lock: sqlite3.Connection | None = None
        self._writer: sqlite3.Connection | None = None
        self._written_file: tuple[int, ...] = ()
        self._header_checked = False

    @property
    def path(self) -> Path:
        """The real file, behind any symbolic links: SQLite keeps its log beside that one."""
        assert self.directory is not None
        path = Path(os.path.realpath(self.directory / DATABASE))
        if path.exists() and not path.is_file():
            raise DiskError("it is not a file")
        return path

    @property
    def latest(self) -> Path | None:
        """The file to read, if anything has been saved."""
        paths = (beside(self.path, SUCCESSOR), self.path) if self.directory else ()
        return next((path for path in paths if path.exists()), None)

    @property
    def backup(self) -> Path:
        return beside(self.path, BACKUP)

    def claim(self) -> None:
        """Lock the database for this process, and see that it can be written."""
        if self.directory is None:
            return
        with diagnosed():
            make_directory(self.directory)  # but not a link's target, which may be unmounted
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
            if db := self._in_memory or self._writer:
                yield db
            elif path := self.latest:
                self._check_header(path)
                with read_file(path) as db:
                    yield db
            elif self.directory and self.backup.exists():
                raise DamageError("it has gone")
            else:
                with closing(empty()) as db:
                    yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends."""
        try:
            with diagnosed():
                db = self._open_writer()
                with schema.transaction(db):
                    yield db
        except BaseException:
            self.close_writer()  # a fresh one may do better, as after a remount
            raise

    def replace(self, fill: Callable[[sqlite3.Connection], None]) -> None:
        """Go on with a new database, in memory for as long as the disk refuses it.

        The next transaction gives it the old file's name, and quarantines that file.
        """
        try:
            self.claim()
            with diagnosed(), new_file(beside(self.path, SUCCESSOR)) as db:
                fill(db)
        except DiskError:
            db = empty()
            fill(db)
            self._in_memory = db

    def drop_backup(self) -> None:
        self.backup.unlink(missing_ok=True)
        sync_directory(self.path.parent)

    def erase(self) -> None:
        """Delete every file. Until the last has gone, the saves are as they were."""
        if self.directory:
            self.claim()
            with suppress(StorageError), self.writing():
                pass  # so that closing the writer leaves all in one file
            self.close_writer()
            path, latest = self.path, self.latest
            for folder in path.parent.glob("damaged-[0-9]*/"):
                shutil.rmtree(folder)
            for file in path.parent.glob(f"{glob.escape(path.name)}[.-]*"):
                if file != latest:
                    file.unlink()
            sync_directory(path.parent)  # or the backup might outlive the database, and restore it
            for file in filter(None, (path, latest)):
                file.unlink(missing_ok=True)
            sync_directory(path.parent)
        if self._in_memory:
            self._in_memory.close()
        self._in_memory = None if self.directory else empty()

    def close(self) -> None:
        for db in filter(None, (self._writer, self._in_memory, self._lock)):
            db.close()
        self._writer = self._in_memory = self._lock = None

    def close_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    def _check_header(self, path: Path) -> None:
        """Once only: closing a file drops the locks of the process's connections to it."""
        if not self._header_checked:
            with path.open("rb", buffering=0) as file:
                file.seek(WRITE_VERSION)
                if file.read(1) > b"\2":
                    raise DamageError("its header is garbled")
            self._header_checked = True

    def _open_writer(self) -> sqlite3.Connection:
        if self.directory is None:
            assert self._in_memory is not None
            return self._in_memory
        if self._writer is None:
            self.claim()
            if self._in_memory or not self.latest:
                with self.reading() as source, new_file(beside(self.path, SUCCESSOR)) as db:
                    source.backup(db)
                if self._in_memory:
                    self._in_memory.close()
                self._in_memory = None
            _promote_successor(self.path)
            with self.reading():
                pass  # a writer would touch even a file that it must leave alone
            self._writer, self._written_file = open_to_write(self.path), _status(self.path)[:2]
        elif _status(self.directory / DATABASE)[:2] != self._written_file:
            raise DamageError("it was removed or replaced")  # and SQLite would write to the old one
        return self._writer


def empty() -> sqlite3.Connection:
    """A database of today's format with nothing played, in memory."""
    db = _connect(":memory:")
    schema.create(db)
    return db


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty database to fill. It takes this name only once it is whole and on the disk."""
    with atomic_write(path) as temp_path, closing(_connect(_uri(temp_path))) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        schema.create(db)
        yield db
        db.execute("PRAGMA journal_mode = WAL")


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Overwrite the target, and bring it to today's format."""
    source.backup(target)
    target.execute("PRAGMA journal_mode = OFF")  # the source's mode came with its pages
    schema.migrate(target)


def size_of(db: sqlite3.Connection) -> int:
    """In bytes, with what is still in the log."""
    return int(db.execute("PRAGMA page_count").fetchone()[0]) * schema.PAGE_SIZE


@contextmanager
def read_file(path: Path) -> Iterator[sqlite3.Connection]:
    """One view of a file, as if it had today's format. Any thread or process may have one.

    A file with no log is read without a lock. If it changes meanwhile, that is a `ChangedError`.
    """
    before, has_log = _status(path), beside(path, LOG).exists()
    try:
        size = path.stat().st_size
        if not size:  # SQLite would take it for a new file, and delete its log
            raise DamageError("it is empty")
        if size % schema.PAGE_SIZE and not has_log:
            raise DamageError("it is cut short")
        with closing(_open_to_read(path, has_log)) as db:
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute("BEGIN")
            schema.add_tables(db, schema.MIGRATIONS[schema.read_format(db) :], prefix="temp.")
            yield db
    finally:
        if not has_log and _status(path) != before:
            raise ChangedError("it changed while it was read")


def open_damaged(path: Path | None) -> sqlite3.Connection:
    """A reader that checks nothing. A missing or empty file is a database without tables."""
    if not (path and path.is_file() and path.stat().st_size):
        return _connect(":memory:")
    db = _open_to_read(path, has_log=beside(path, LOG).exists())
    db.execute("PRAGMA writable_schema = ON")  # passes over bad definitions and a lost end
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    db = _connect(_uri(path, "mode=rw"))
    try:
        db.execute(f"PRAGMA synchronous = {SYNC}")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _open_to_read(path: Path, has_log: bool) -> sqlite3.Connection:
    """A connection that changes neither the file nor its log, and needs no room on the disk."""
    if not has_log:
        return _connect(_uri(path, "immutable=1"))
    db = _connect(_uri(path, "mode=ro"))
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return db  # the caller will meet it too, and may know a way round
        db.close()
        # The log's index cannot be written, so nobody is saving: build one in memory.
        db = _connect(_uri(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"))
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _connect(name: str, timeout: float = 2.0) -> sqlite3.Connection:
    """A connection that any one thread may use, and that begins no transaction by itself."""
    db = sqlite3.connect(
        name, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = bytes  # damaged text need not be UTF-8
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 8 * MAX_ROW_BYTES)
    return db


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


def _promote_successor(path: Path) -> None:
    """If a successor is waiting, give it the database's name, and quarantine the old one."""
    if not beside(path, SUCCESSOR).exists():
        return
    if path.exists():
        _quarantine(path)
    for suffix in (LOG, LOG_INDEX):  # of a database that someone has deleted
        beside(path, suffix).unlink(missing_ok=True)
    beside(path, SUCCESSOR).replace(path)
    sync_directory(path.parent)


def _quarantine(path: Path) -> None:
    folders = (path.with_name(f"damaged-{number}") for number in count(1))
    usable = (folder for folder in folders if folder.is_dir() or not os.path.lexists(folder))
    folder = next(folder for folder in usable if not (folder / path.name).exists())
    make_directory(folder)
    for file in (beside(path, LOG), path):  # the database last: it marks the folder as taken
        if file.exists():
            file.replace(folder / file.name)
            sync_directory(folder)
            sync_directory(path.parent)


def _status(path: Path) -> tuple[int, ...]:
    """Which file this is, and then what changes when it is written to. Empty if it has gone."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return ()
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def _uri(path: Path, query: str = "") -> str:
    # SQLite refuses a host, so a Windows share must become part of the path.
    uri = path.absolute().as_uri()
    return f"{uri if uri.startswith('file:///') else uri.replace('//', '////', 1)}?{query}"
