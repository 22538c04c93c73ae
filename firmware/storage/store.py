"""The store: resume, save, and read the records and the history.

The game on the table lives in one row that is rewritten as it goes on. Only when another takes
its place does it join the past games and the records, so an undo has nothing to take out of them.
"""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Set
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from firmware.engine import Game
from firmware.engine.moves import Throw, ThrowForStart
from firmware.engine.records import Outcome, Records
from firmware.storage import formats
from firmware.storage.database import (
    DATABASE,
    Database,
    Slot,
    count_games,
    get,
    past_games,
    put,
    put_game,
)
from firmware.storage.errors import (
    DamageError,
    DiskError,
    NewerFormatError,
    SaveError,
    StorageError,
    diagnosed,
)
from firmware.storage.formats import Data, Snapshot, StoredGame, unknown_rules

__all__ = ["History", "Snapshot", "Store", "StoredGame", "read_history"]

CANNOT_SAVE = "The disk cannot be written. You can play, but it is not being saved."
CANNOT_READ = "The save file cannot be opened. You can play, but it is not being saved."
NEWER = "The save file is from a newer yotbox, and is left as it is. Play is not being saved."
UNKNOWN_RULES = 'The saved game is kept, but cannot be played: this yotbox has no rules for "{}".'

REPEAT_MARGIN = 8  # how many more past games are searched for a repeat than are being filed

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Make one with `Store.open`. After that one thread calls it, and any may read `notice`."""

    def __init__(self, database: Database) -> None:
        self.snapshot = Snapshot()  # what was resumed
        self.notice: str | None = None  # for the screen; later damage replaces it
        self._database = database
        self._known_names: set[str] = set()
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

        def write() -> None:
            with self._database.writing() as db:
                _write_games(db, snapshot)
                _write_preferences(db, snapshot, self._known_names)

        try:
            self._with_recovery(write)
        except StorageError as error:
            raise SaveError(f"cannot save: {error}") from error

    def records(self, snapshot: Snapshot) -> Records:
        """The records of the past games and of the snapshot's, saved or not."""

        def read() -> Records:
            with self._database.reading() as db:
                return _records_with(db, _unfiled(db, snapshot))

        try:
            records = self._with_recovery(read)
        except StorageError:
            records = Records().after(Outcome.of(each.game) for each in snapshot.replaced)
        return records.after([Outcome.of(snapshot.game)] if snapshot.game else [])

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
        if rules:
            self.notice = f"{self.notice or ''} {UNKNOWN_RULES.format(rules)}".lstrip()

    def _read_snapshot(self) -> tuple[Snapshot, str | None]:
        """What to resume, and the id of any saved game's rules that this release lacks."""
        with self._database.reading() as db:
            game, match = get(db, Slot.GAME), get(db, Slot.MATCH)
            snapshot = formats.read_table(game, match)._replace(
                names=formats.read_names(get(db, Slot.NAMES)),
                settings=formats.read_settings(get(db, Slot.SETTINGS)),
            )
        return snapshot, None if snapshot.game else unknown_rules(game) or unknown_rules(match)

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
                return History(_finished(past_games(db), get(db, Slot.GAME)), damaged=False)
            from firmware.storage.recovery import Salvage

            with diagnosed():
                salvage = Salvage(database.latest)
                games = _finished(salvage.past_games(), salvage.rows.get(Slot.GAME))
            return History(games, damaged=True)
        except StorageError as error:
            raise StorageError(f"cannot read {directory / DATABASE}: {error}") from error


def _finished(past: Iterable[Data], present: Any) -> list[Outcome]:
    outcomes = list(map(formats.read_outcome, past))
    outcomes += map(formats.read_outcome, _as_past(present))
    return [outcome for outcome in outcomes if outcome.finished]


def _write_games(db: sqlite3.Connection, snapshot: Snapshot) -> None:
    """A game or match under unknown rules stays on the table until another needs its place."""
    stored_game, stored_match = get(db, Slot.GAME), get(db, Slot.MATCH)
    game, match = formats.write_table(snapshot)
    leaving = _unfiled(db, snapshot)
    if unknown_rules(stored_game) and not (game or match):
        game = stored_game
        leaving = [data for data in leaving if formats.game_id(data) != formats.game_id(game)]
    if (rules := unknown_rules(stored_match)) and not match:
        match = stored_match
    elif rules:
        leaving += _as_past({"rules": rules, "match": stored_match, "tag": os.urandom(8).hex()})
    if leaving:
        put(db, Slot.RECORDS, formats.write_records(_records_with(db, leaving)))
        for number, data in enumerate(leaving, count_games(db) + 1):
            put_game(db, number, data)
    put(db, Slot.GAME, game)
    put(db, Slot.MATCH, match)


def _write_preferences(db: sqlite3.Connection, snapshot: Snapshot, known: Set[str]) -> None:
    """Names that the caller has never `known`, and settings that it does not give, are kept."""
    names, settings = get(db, Slot.NAMES), get(db, Slot.SETTINGS)
    if not (isinstance(names, list) and isinstance(settings, dict)):
        raise DamageError("its names or settings make no sense")
    unknown = [name for name in names if not (isinstance(name, str) and name in known)]
    put(db, Slot.NAMES, [*snapshot.names, *unknown])
    put(db, Slot.SETTINGS, settings | dict(snapshot.settings))


def _unfiled(db: sqlite3.Connection, snapshot: Snapshot) -> list[Data]:
    """Rows for the games that have left the table, but are not yet among the past games.

    A save that reported failure may have landed all the same, and the file may hold a game that
    the caller has never seen, because it could not be read or played at start-up.
    """
    stored = get(db, Slot.GAME)
    skip = {snapshot.game_id} if snapshot.game else set()
    games = dict(snapshot.replaced)
    unseen = [] if formats.game_id(stored) in skip.union(games) else _as_past(stored)
    if games:
        recent = past_games(db, after=count_games(db) - len(games) - REPEAT_MARGIN)
        skip.update(map(formats.game_id, recent))
    left = (StoredGame(*each) for each in games.items())
    return unseen + [
        formats.write_past_game(each)
        for each in left
        if each.id not in skip and _has_begun(each.game)
    ]


def _as_past(stored: Any) -> list[Data]:
    """The past game that the stored one would become, if any."""
    if unknown_rules(stored):
        return [formats.as_past_game(stored) | {"tag": formats.game_id(stored)}]
    if stored is not None and _has_begun(game := formats.read_game(stored)):
        return [formats.write_past_game(StoredGame(formats.game_id(stored), game))]
    return []


def _has_begun(game: Game) -> bool:
    return any(isinstance(move, Throw | ThrowForStart) for move in game.moves)


def _records_with(db: sqlite3.Connection, games: list[Data]) -> Records:
    return formats.read_records(get(db, Slot.RECORDS)).after(map(formats.read_outcome, games))
