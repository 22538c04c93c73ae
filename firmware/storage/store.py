"""The store: resume, save, and read the records and the history.

The game on the table lives in one row that is rewritten as it goes on. Only when another takes
its place does it join the past games and the records, so an undo has nothing to take out of them.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from firmware.engine.records import Outcome, Records
from firmware.storage import formats, present
from firmware.storage.database import (
    DATABASE,
    Database,
    Slot,
    get,
    get_aside,
    past_games,
)
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
    diagnosed,
)
from firmware.storage.formats import Data, PutAside, Snapshot, StoredGame

__all__ = ["History", "PutAside", "Snapshot", "Store", "StoredGame", "read_history"]

CANNOT_SAVE = "The disk cannot be written. You can play, but it is not being saved."
CANNOT_READ = "The save file cannot be opened. You can play, but it is not being saved."
NEWER = "The save file is from a newer yotbox, and is left as it is. Play is not being saved."
UNKNOWN_RULES = 'The saved game is kept, but cannot be played: this yotbox has no rules for "{}".'

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Make one with `Store.open`. After that one thread calls it, and any may read `notice`."""

    def __init__(self, database: Database) -> None:
        self.snapshot = Snapshot()  # what was resumed
        self.notice: str | None = None  # for the screen; later damage replaces it
        self._database = database
        self._seen = present.Seen()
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
        self._seen.add(snapshot)

        def write() -> None:
            with self._database.writing() as db:
                present.write_games(db, snapshot, self._seen)
                present.write_preferences(db, snapshot, self._seen)

        try:
            self._with_recovery(write)
        except StorageError as error:
            raise SaveError(f"cannot save: {error}") from error

    def records(self, snapshot: Snapshot) -> Records:
        """The records of the past games and of the snapshot's, saved or not."""

        def read() -> Records:
            with self._database.reading() as db:
                return present.records_with(db, present.unfiled(db, snapshot, self._seen))

        try:
            records = self._with_recovery(read)
        except StorageError:
            records = Records().after(Outcome.of(each.game) for each in snapshot.replaced)
        tables = (*reversed(snapshot.put_aside), snapshot)
        return records.after(Outcome.of(each.game) for each in tables if each.game)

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
            self.snapshot, rules = self._with_recovery(self._read_snapshot)
        except StorageError as error:
            log.warning("cannot read the games in %s: %s", directory, error)
            self.notice = NEWER if isinstance(error, NewerFormatError) else CANNOT_READ
            return
        self._seen.add(self.snapshot)
        if rules:
            self.notice = f"{self.notice or ''} {UNKNOWN_RULES.format(rules)}".lstrip()

    def _read_snapshot(self) -> tuple[Snapshot, str | None]:
        """What to resume, and the id of any saved game's rules that this release lacks."""
        with self._database.reading() as db:
            return present.read(db)

    def _with_recovery(self, action: Callable[[], T]) -> T:
        """If the action meets damage, replace the file with what can be read, and try again."""
        try:
            return action()
        except DamageError as error:
            log.warning("the save file is damaged: %s", error)
        from firmware.storage.recovery import Salvage  # seldom needed, so not at start-up

        self._database.close_writer()
        with diagnosed():
            salvage = Salvage(self._database.latest)
            draft, self.notice = salvage.draft()
        self._database.start_over(draft, salvage.add_past_games)
        with suppress(StorageError), self._database.writing():
            pass  # replaces the file; if the disk refuses, the next save tries again
        return action()


class History(NamedTuple):
    games: list[Outcome]  # the finished ones, oldest first
    damaged: bool  # so some may be missing


def read_history(directory: Path) -> History:
    """This takes no lock and changes no file."""
    with closing(Database(directory)) as database:
        try:
            with suppress(DamageError), database.reading() as db:
                return History(
                    _finished(past_games(db), get(db, Slot.GAME), get_aside(db)), damaged=False
                )
            from firmware.storage.recovery import Salvage

            with diagnosed():
                salvage = Salvage(database.latest)
                games = _finished(salvage.past_games(), salvage.rows.get(Slot.GAME), [])
            return History(games, damaged=True)
        except StorageError as error:
            raise StorageError(f"cannot read {directory / DATABASE}: {error}") from error


def _finished(past: Iterable[Data], on_table: Any, aside: list[Any]) -> list[Outcome]:
    outcomes = list(map(formats.read_outcome, past))
    for game in present.open_games(on_table, aside):
        outcomes += map(formats.read_outcome, present.as_past(game))
    return [outcome for outcome in outcomes if outcome.finished]
