"""Where the rows are just now: in the file, or in memory until the file can be written."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from firmware.storage import contents, files, schema
from firmware.storage.errors import DamageError, DiskError, diagnosed


class Database:
    """Nothing is written before the first transaction, so start-up never waits for a sync."""

    def __init__(self, directory: Path | None) -> None:
        self._directory = directory
        self._draft = None if directory else contents.empty()  # stands in for the file
        self._lock: sqlite3.Connection | None = None
        self._writer: sqlite3.Connection | None = None
        self._written_file: tuple[int, int] | None = None

    def claim(self) -> None:
        """Take the directory for this process, and see that it can be written."""
        if self._directory is None:
            return
        with diagnosed():
            if self._lock and not (self._directory / files.LOCK).exists():
                self._lock.close()  # someone has emptied the directory
                self._lock = None
            self._lock = self._lock or files.lock(self._directory)
            paths = (self._directory, files.latest(self._directory))
        if not all(os.access(path, os.W_OK) for path in paths if path):
            raise DiskError("it is read-only")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with diagnosed():
            if db := self._draft or self._writer:
                yield db
            else:
                with closing(self._open_to_read()) as db:
                    yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends."""
        try:
            with diagnosed():
                db = self._open_to_write()
                with schema.transaction(db):
                    yield db
        except BaseException:
            self._close_writer()  # a fresh one may do better, as after a remount
            raise

    def rescue(self) -> str:
        """Go on with what can be read of a damaged file, and say what that is."""
        from firmware.storage.rescue import rescue  # seldom needed, and slow to import

        assert self._directory is not None
        self._close_writer()
        with diagnosed():
            self._draft, notice = rescue(files.latest(self._directory))
        return notice

    def close(self) -> None:
        self._close_writer()
        for db in (self._draft, self._lock):
            if db:
                db.close()
        self._draft = self._lock = None

    def _open_to_read(self) -> sqlite3.Connection:
        path = self._directory and files.latest(self._directory)
        if path is None:
            return contents.empty()
        files.check_whole(path)
        db = files.open_to_read(path)
        try:
            db.execute("BEGIN")  # one view of the file, whatever is saved meanwhile
            if schema.is_current(db):
                return db
            copy = schema.connect(":memory:")
            db.backup(copy)
        except BaseException:
            db.close()
            raise
        db.close()
        schema.migrate(copy)
        return copy

    def _open_to_write(self) -> sqlite3.Connection:
        if self._directory is None:
            assert self._draft is not None
            return self._draft
        path = self._directory / files.DATABASE
        if self._writer is None:
            self._prepare_file(self._directory)
            self._writer, self._written_file = files.open_to_write(path), _identity(path)
        elif _identity(path) != self._written_file:
            raise DamageError("it was removed or replaced")  # and SQLite would write to the old one
        return self._writer

    def _prepare_file(self, directory: Path) -> None:
        self.claim()
        if self._draft or not files.latest(directory):
            self._draft = self._draft or contents.empty()
            files.write_successor(directory, self._draft)
            self._draft.close()
            self._draft = None
        files.promote_successor(directory)
        self._open_to_read().close()  # a writer would touch even a file that it must leave alone

    def _close_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino
