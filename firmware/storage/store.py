"""The store, as the console sees it: resume, save, and look at the records."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Self, TypeVar

from firmware.engine.records import Outcome, Records
from firmware.storage import contents
from firmware.storage.contents import Tagged
from firmware.storage.database import Database
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
)
from firmware.storage.snapshot import Snapshot

CANNOT_SAVE = "The disk cannot be written. You can play, but it is not being saved."
CANNOT_READ = "The save file cannot be opened. You can play, but it is not being saved."
NEWER = "The save file is from a newer yotbox, and is left as it is. Play is not being saved."

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Make one with `Store.open`. Any thread may call it."""

    def __init__(self, database: Database) -> None:
        self.snapshot = Snapshot()  # what was resumed
        self.notice: str | None = None  # for the screen; later damage replaces it
        self._database = database
        self._turn = RLock()
        self._latest = self.snapshot
        self._tag = ""
        self._left: list[Tagged] = []  # games that have left the table since the last good save
        self._known_names: set[str] = set()
        self._behind = False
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
        """Put the snapshot on the disk, with all that earlier calls could not."""
        with self._turn:
            self._follow(snapshot)
            if not self._behind:
                return
            if self._closed:
                raise SaveError("the store is closed")
            try:
                self._mending(self._write)
            except StorageError as error:
                raise SaveError(f"cannot save: {error}") from error
            self._left, self._behind = [], False

    def records(self) -> Records:
        """The records of every game so far, saved or not."""
        with self._turn:
            try:
                records, left = self._mending(self._read_records)
            except StorageError:
                records, left = Records(), self._left
            games = [*(each.game for each in left), self._latest.game]
            return records.after(Outcome.of(game) for game in games if game)

    def close(self) -> None:
        """Try once more to save what is behind, and let another copy have the directory."""
        with self._turn:
            self._catch_up()
            self._database.close()
            self._closed = True

    def _resume(self, directory: Path | None) -> None:
        try:
            self._database.claim()
        except (DiskError, DamageError) as error:
            log.warning("cannot save in %s: %s", directory, error)
            self.notice = CANNOT_SAVE
        try:
            self.snapshot, self._tag = self._mending(self._read_snapshot)
        except StorageError as error:
            log.warning("cannot read the games in %s: %s", directory, error)
            self.notice = NEWER if isinstance(error, NewerFormatError) else CANNOT_READ
        self._latest = self.snapshot
        self._catch_up()

    def _follow(self, snapshot: Snapshot) -> None:
        earlier = self._latest
        self._known_names.update(earlier.names, snapshot.names)
        snapshot = replace(snapshot, settings={**earlier.settings, **snapshot.settings})
        if snapshot == earlier:
            return
        if not snapshot.continues(earlier):
            if earlier.game:
                self._left.append(Tagged(self._tag, earlier.game))
            self._tag = os.urandom(8).hex()
        self._latest, self._behind = snapshot, True

    def _catch_up(self) -> None:
        with suppress(SaveError):
            self.save(self._latest)

    def _mending(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except DamageError as error:
            log.warning("the save file is damaged: %s", error)
            self.notice = self._database.rescue()
            self._behind = True
            return action()

    def _read_snapshot(self) -> tuple[Snapshot, str]:
        with self._database.reading() as db:
            return contents.read_snapshot(db)

    def _read_records(self) -> tuple[Records, list[Tagged]]:
        with self._database.reading() as db:
            return contents.read_records(db), contents.unfiled(db, self._left, self._tag)

    def _write(self) -> None:
        with self._database.writing() as db:
            contents.file_games(db, contents.unfiled(db, self._left, self._tag))
            contents.write_snapshot(db, self._latest, self._tag, self._known_names)
