"""The store: resume, save, and read the records, the past games and their analysis."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

from firmware.engine import Game
from firmware.facts.past import Analysis, PastGame, Practice
from firmware.facts.player_stats import progress_after
from firmware.facts.records import Records
from firmware.storage import analysis, history, listing, present, progress
from firmware.storage.database import Database, count_games, empty
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
    diagnosed,
)
from firmware.storage.formats import PutAside, Snapshot, StoredGame, game_id
from firmware.storage.history import History, read_game, read_history
from firmware.storage.outcomes import read_outcome
from firmware.storage.rulebooks import Rulebooks

__all__ = ["History", "PutAside", "Snapshot", "Store", "StoredGame", "read_game", "read_history"]

CANNOT_SAVE = "The disk cannot be written. You can play, but it is not being saved."
CANNOT_READ = "The save file cannot be opened. You can play, but it is not being saved."
NEWER = "The save file is from a newer yotbox, and is left as it is. Play is not being saved."
UNKNOWN_RULES = 'The saved game is kept, but cannot be played: this yotbox has no rules for "{}".'

PAGE = 20  # past games
# Rows to a step of `catch_up`, which a throw's save may have to wait for.
LISTING_STEP = 200
REPLAY_STEP = 4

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
        self._seen.add(snapshot)

        def write(db: sqlite3.Connection) -> None:
            present.write_games(db, snapshot, self._seen)
            present.write_preferences(db, snapshot, self._seen)

        self._write(write)

    def records(self, snapshot: Snapshot) -> Records:
        """The records of the past games and of the snapshot's, saved or not."""

        def read(db: sqlite3.Connection) -> Records:
            books = Rulebooks.of(db, snapshot.rules)
            newer = present.newer(db, snapshot, self._seen, books)
            people, through = progress.read(db)
            people = progress_after(people, progress.replayed(newer, books))
            behind = through < count_games(db)
            return replace(present.records_with(db, newer), progress=people, behind=behind)

        return self._read(read)

    def past_games(
        self, snapshot: Snapshot, before: int | None = None, count: int = PAGE
    ) -> list[PastGame]:
        """The newest finished games, or those with numbers below `before`. Newest first."""

        def read(db: sqlite3.Connection) -> list[PastGame]:
            newer = present.newer(db, snapshot, self._seen, Rulebooks.of(db, snapshot.rules))
            page = listing.page(db, newer, before, count)
            return [PastGame(number, game_id(data), read_outcome(data)) for number, data in page]

        return self._read(read)

    def past_game(self, snapshot: Snapshot, number: int) -> Game:
        """The finished game with this number, or an `InvalidInputError` that says why not."""

        def read(db: sqlite3.Connection) -> Game:
            books = Rulebooks.of(db, snapshot.rules)
            page = listing.page(db, present.newer(db, snapshot, self._seen, books), number + 1, 1)
            return history.replay(dict(page).get(number), number, books)

        return self._read(read)

    def catch_up(self) -> bool:
        """List or replay a few more past games, and tell whether to call again.

        With nothing to do it writes nothing. If the disk refuses, `Records.behind` stays set.
        """

        def step(db: sqlite3.Connection) -> bool:
            if listing.lag(db):
                listing.extend(db, LISTING_STEP)
            else:
                progress.extend(db, Rulebooks.of(db), REPLAY_STEP)
            return _is_behind(db)

        try:
            return self._read(_is_behind) and self._write_derived(step)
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

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """A file that cannot be read counts as empty: the notice has said why."""

        def attempt() -> T:
            with self._database.reading() as db:
                return query(db)

        with suppress(StorageError):
            return self._with_recovery(attempt)
        with closing(empty()) as db:
            return query(db)

    def _write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        if self._closed:
            raise SaveError("the store is closed")

        def attempt() -> T:
            with self._database.writing() as db:
                return change(db)

        try:
            return self._with_recovery(attempt)
        except StorageError as error:
            raise SaveError(f"cannot save: {error}") from error

    def _write_derived(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """This may be the write that migrates the file, with no save to follow it."""

        def with_rules(db: sqlite3.Connection) -> T:
            present.attach_rules(db)
            return change(db)

        return self._write(with_rules)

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


def _is_behind(db: sqlite3.Connection) -> bool:
    return bool(listing.lag(db) or progress.lag(db))
