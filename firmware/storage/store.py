"""The store, as the console sees it: resume, save, and look at the records."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from firmware.engine.records import Outcome, Records
from firmware.storage import contents
from firmware.storage.database import Database
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
)
from firmware.storage.snapshot import Snapshot, StoredGame

__all__ = ["Snapshot", "Store", "StoredGame"]

CANNOT_SAVE = "The disk cannot be written. You can play, but it is not being saved."
CANNOT_READ = "The save file cannot be opened. You can play, but it is not being saved."
NEWER = "The save file is from a newer yotbox, and is left as it is. Play is not being saved."

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Make one with `Store.open`. After that, only one thread may call it."""

    def __init__(self, database: Database) -> None:
        self.snapshot = Snapshot()  # what was resumed
        self.notice: str | None = None  # for the screen; later damage replaces it
        self._database = database
        self._known_names: set[str] = set()
        self._rescued = False
        self._closed = False

    @classmethod
    def open(cls, directory: Path | None) -> Self:
        """Resume from a directory, or keep games in memory. Only `InUseError` is raised."""
        store = cls(Database(directory))
        try:
            store._resume(directory)
        except BaseException:
            store._database.close()
            raise
        return store

    def save(self, snapshot: Snapshot) -> None:
        """Put the snapshot on the disk, or raise `SaveError`."""
        if self._closed:
            raise SaveError("the store is closed")
        self._known_names.update(self.snapshot.names, snapshot.names)
        try:
            self._mending(lambda: self._write(snapshot))
        except StorageError as error:
            raise SaveError(f"cannot save: {error}") from error
        self._rescued = False

    def records(self, snapshot: Snapshot) -> Records:
        """The records of the past games and the snapshot's, saved or not."""
        try:
            records, left = self._mending(lambda: self._read_records(snapshot))
        except StorageError:
            records, left = Records(), list(snapshot.replaced)
        self._keep_rescue(snapshot)
        games = [*(each.game for each in left), snapshot.game]
        return records.after(Outcome.of(game) for game in games if game)

    def close(self) -> None:
        """Let another copy have the directory."""
        self._database.close()
        self._closed = True

    def _resume(self, directory: Path | None) -> None:
        try:
            self._database.claim()
        except (DiskError, DamageError) as error:
            log.warning("cannot save in %s: %s", directory, error)
            self.notice = CANNOT_SAVE
        try:
            self.snapshot = self._mending(self._read_snapshot)
        except StorageError as error:
            log.warning("cannot read the games in %s: %s", directory, error)
            self.notice = NEWER if isinstance(error, NewerFormatError) else CANNOT_READ
        self._keep_rescue(self.snapshot)

    def _keep_rescue(self, snapshot: Snapshot) -> None:
        if self._rescued:
            with suppress(SaveError):
                self.save(snapshot)

    def _mending(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except DamageError as error:
            log.warning("the save file is damaged: %s", error)
            self.notice = self._database.rescue()
            self._rescued = True
            return action()

    def _read_snapshot(self) -> Snapshot:
        with self._database.reading() as db:
            return contents.read_snapshot(db)

    def _read_records(self, snapshot: Snapshot) -> tuple[Records, list[StoredGame]]:
        with self._database.reading() as db:
            return contents.read_records(db), contents.unfiled(db, snapshot)

    def _write(self, snapshot: Snapshot) -> None:
        with self._database.writing() as db:
            contents.file_games(db, contents.unfiled(db, snapshot))
            contents.write_snapshot(db, snapshot, self._known_names)
