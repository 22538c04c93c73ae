"""The store: resume, save, and read the records, the past games and their analysis."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

from firmware.engine import Game
from firmware.facts.edits import Edit, EraseEverything, Person
from firmware.facts.past import Analysis, PastGame, Practice
from firmware.facts.player_stats import progress_after
from firmware.facts.records import Records
from firmware.facts.saves import Rescued, SaveCode, SaveNotice
from firmware.storage import analysis, backup, current_state, database, edits, history, past_games
from firmware.storage.current_state import PutAside, Snapshot
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
    diagnosed,
)
from firmware.storage.formats import StoredGame, game_id, read_outcome
from firmware.storage.history import History, read_game, read_history
from firmware.storage.rescue import Rescue
from firmware.storage.rows import Data, Rulebooks, count_games

__all__ = ["History", "PutAside", "Snapshot", "Store", "StoredGame", "read_game", "read_history"]

PAGE = 20  # past games

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Make one with `Store.open`. One thread then calls it; any may `back_up` or read `notices`."""

    def __init__(self, directory: Path | None) -> None:
        self.snapshot = Snapshot()  # what was resumed
        self.notices: list[SaveNotice | Rescued] = []  # for the screen; only ever added to
        self._database = database.Database(directory)
        self._loaded = current_state.LoadedKeys()
        self._backing_up = threading.RLock()
        self._unreadable = False  # and the player has been told
        self._rescued = False
        self._closed = False

    @classmethod
    def open(cls, directory: Path | None) -> Self:
        """Resume from a directory, or keep games in memory. Only `InUseError` is raised."""
        store = cls(directory)
        try:
            store._resume()
        except BaseException:
            store.close()
            raise
        return store

    def save(self, snapshot: Snapshot) -> None:
        """Put the snapshot on the disk, or raise `SaveError`."""
        self._loaded.add(snapshot)
        self._write(lambda db: current_state.write(db, snapshot, self._loaded))

    def records(self, snapshot: Snapshot) -> Records:
        """The records of the past games and of the snapshot's, saved or not."""

        def read(db: sqlite3.Connection) -> Records:
            books = Rulebooks.of(db, snapshot.rules)
            newer = self._newer(db, snapshot)
            people, through = past_games.read_progress(db)
            people = progress_after(people, past_games.replayed(newer, books))
            behind = through < count_games(db)
            return replace(past_games.records_with(db, newer), progress=people, behind=behind)

        return self._read(read)

    def past_games(
        self, snapshot: Snapshot, before: int | None = None, count: int = PAGE
    ) -> list[PastGame]:
        """The newest finished games, or those with numbers below `before`. Newest first."""

        def read(db: sqlite3.Connection) -> list[PastGame]:
            page = past_games.page(db, self._newer(db, snapshot), before, count)
            return [PastGame(number, game_id(data), read_outcome(data)) for number, data in page]

        return self._read(read)

    def past_game(self, snapshot: Snapshot, number: int) -> Game:
        """The finished game with this number, or a `ReplayError` that says why not."""

        def read(db: sqlite3.Connection) -> Game:
            books = Rulebooks.of(db, snapshot.rules)
            page = past_games.page(db, self._newer(db, snapshot), number + 1, 1)
            return history.replay(dict(page).get(number), number, books)

        return self._read(read)

    def catch_up(self) -> bool:
        """List or replay a few more past games, and tell whether to call again.

        With nothing to do it writes nothing. If the disk refuses, `Records.behind` stays set.
        """
        try:
            return self._read(past_games.is_behind) and self._write_derived(past_games.catch_up)
        except SaveError as error:
            log.warning("%s", error)
            return False

    def unanalysed(self, count: int) -> list[StoredGame]:
        """The newest saved games that a person finished, are past undoing, and lack an analysis.

        Older ones appear only once `catch_up` has listed them.
        """
        return self._read(lambda db: list(islice(analysis.unanalysed(db), count)))

    def put_analysis(self, game_id: str, seats: Iterable[Analysis]) -> None:
        """Keep an analysis for each person's seat in a game from `unanalysed`."""
        given = tuple(seats)
        self._write_derived(lambda db: analysis.put(db, game_id, given))

    def recent_costs(self, name: str, record_key: str, count: int) -> list[float]:
        """What a person's decisions cost in their latest analysed games, oldest first."""
        return self._read(lambda db: analysis.recent_costs(db, name, record_key, count))

    def practice_positions(self, name: str, count: int) -> list[Practice]:
        """A person's positions that are not yet mastered, the costliest first."""
        return self._read(lambda db: analysis.practice_positions(db, name, count))

    def mark_mastered(self, position: Practice) -> None:
        move = len(position.game.moves)
        self._write_derived(lambda db: analysis.mark_mastered(db, position.game_id, move))

    def people(self, snapshot: Snapshot) -> list[Person]:
        """Everybody in the saves and the snapshot, saved or not. This reads every past game."""

        def read(db: sqlite3.Connection) -> list[Person]:
            return edits.people(db, snapshot, self._newer(db, snapshot))

        return self._read(read)

    def edit(self, snapshot: Snapshot, edit: Edit) -> Snapshot:
        """Save the snapshot and make the edit, both or neither, and return what to go on with.

        Raises `SaveError`. Call `back_up` next: the old backup goes, or a rescue would undo this.
        """
        if isinstance(edit, EraseEverything):
            return self._erase()
        self._loaded.add(snapshot)

        def change(db: sqlite3.Connection) -> Snapshot:
            current_state.write(db, snapshot, self._loaded)
            edits.apply(db, edit)
            edited = current_state.read(db)[0]
            if self._database.directory:
                self._database.drop_backup()  # last, now that every row has proved sound
            return edited

        with self._backing_up:  # one that is under way has the old rows
            edited = self._write(change)
        self._database.close_writer()  # or the log would keep its size
        self._loaded.add(edited)
        return edited

    def export(self, snapshot: Snapshot) -> bytes:
        """A sound database with the saves and the snapshot, saved or not; or a `StorageError`."""
        self._loaded.add(snapshot)

        def attempt() -> bytes:
            with self._database.reading() as db, closing(database.empty()) as copy:
                database.copy(db, copy)
                backup.check(copy, self._database.backup)
                current_state.write(copy, snapshot, self._loaded)
                return copy.serialize()

        return self._with_rescue(attempt)

    def back_up(self) -> bool:
        """Renew the backup if games have been added. True if it met damage: then call `repair`."""
        if self._database.directory is None or self._closed:
            return False
        try:
            with self._backing_up, diagnosed():
                if path := self._database.latest:
                    backup.update(path, self._database.backup)
        except StorageError as error:
            log.warning("no backup is made: %s", error)
            return isinstance(error, DamageError)
        return False

    def repair(self) -> None:
        """If a full check finds damage, replace the file with what can be rescued; once a run."""
        self._database.close_writer()
        if self._rescued or self._database.directory is None or not self._is_damaged():
            return
        with self._backing_up, diagnosed():  # no backup may have the file open as it is replaced
            with closing(Rescue(self._database.latest, self._database.backup)) as rescue:
                self._database.replace(rescue.write)
            with suppress(StorageError), self._database.writing():
                pass  # replaces the file; if the disk refuses, the next save tries again
        self._rescued = not rescue.summary.had_gone
        self.notices.append(rescue.summary)

    def close(self) -> None:
        """Let another copy have the directory."""
        self._closed = True
        self._database.close()

    def _resume(self) -> None:
        try:
            self._database.claim()
        except (DiskError, DamageError) as error:
            log.warning("cannot save in %s: %s", self._database.directory, error)
            self.notices.append(SaveNotice(SaveCode.CANNOT_SAVE))
        try:
            self.snapshot, missing_rules = self._query(current_state.read)
        except Exception as error:  # even a bug must not keep the box from playing
            is_bug = not isinstance(error, StorageError)
            directory = self._database.directory
            log.warning("cannot read the games in %s: %s", directory, error, exc_info=is_bug)
            is_newer = isinstance(error, NewerFormatError)
            self.notices = [SaveNotice(SaveCode.NEWER_FORMAT if is_newer else SaveCode.CANNOT_OPEN)]
            self._unreadable = True
            return
        self._loaded.add(self.snapshot)
        if missing_rules:
            self.notices.append(SaveNotice(SaveCode.UNKNOWN_RULES, detail=missing_rules))

    def _erase(self) -> Snapshot:
        try:
            with self._backing_up, diagnosed():
                self._database.erase()
        except StorageError as error:
            raise SaveError(f"cannot erase: {error}") from error
        self._loaded = current_state.LoadedKeys()
        return Snapshot()

    def _newer(self, db: sqlite3.Connection, snapshot: Snapshot) -> list[Data]:
        return current_state.newer(db, snapshot, self._loaded, Rulebooks.of(db, snapshot.rules))

    def _query(self, query: Callable[[sqlite3.Connection], T]) -> T:
        def attempt() -> T:
            with self._database.reading() as db:
                return query(db)

        return self._with_rescue(attempt)

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """A file that cannot be read counts as empty, and a notice says so."""
        try:
            answer, self._unreadable = self._query(query), False
            return answer
        except StorageError as error:
            if not self._unreadable:
                log.warning("cannot read the save file: %s", error)
                self.notices.append(SaveNotice(SaveCode.READ_FAILED))
            self._unreadable = True
        with closing(database.empty()) as db:
            return query(db)

    def _write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        if self._closed:
            raise SaveError("the store is closed")

        def attempt() -> T:
            with self._database.writing() as db:
                return change(db)

        try:
            return self._with_rescue(attempt)
        except StorageError as error:
            raise SaveError(f"cannot save: {error}") from error

    def _write_derived(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """This may be the write that migrates the file, with no save to follow it."""

        def with_rules(db: sqlite3.Connection) -> T:
            current_state.attach_rules(db)
            return change(db)

        return self._write(with_rules)

    def _with_rescue(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except DamageError as error:
            log.warning("the save file seems damaged: %s", error)
        self.repair()
        return action()

    def _is_damaged(self) -> bool:
        with suppress(DamageError), self._database.reading() as db:
            backup.check(db, self._database.backup)
            return self._database.latest is None  # it has gone, and `db` is an empty one
        return True
