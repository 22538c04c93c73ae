"""The backup: a copy beside the database. Only a sound copy with all its games replaces it."""

import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from firmware.storage import current_state, database, past_games, rows
from firmware.storage.errors import DamageError, DiskError, StorageError, diagnosed
from firmware.storage.formats import game_id, is_counted, is_finished, open_games
from firmware.storage.rescue import Rescue
from firmware.storage.rows import Data, Slot

ROOM_FOR_SAVES = 2_000_000  # bytes that a backup leaves free: some hundreds of games


def update(path: Path, backup: Path) -> None:
    """Copy the database if its games have changed. It takes no lock that a save could wait for."""
    with diagnosed(), database.read_file(path) as source:
        if not _is_due(source, backup):
            return
        with database.new_file(backup) as copy:  # which first removes a copy that was cut short
            if shutil.disk_usage(backup.parent).free < database.size_of(source) + ROOM_FOR_SAVES:
                raise DiskError("the room that is left is kept for saves")
            database.copy(source, copy)
            check(copy, backup)


def check(db: sqlite3.Connection, backup: Path | None = None) -> None:
    """Read the whole database. It is damaged if anything is wrong, or it lacks a backup's game."""
    if (fault := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != b"ok":
        raise DamageError(" ".join(fault.decode(errors="replace").split()))
    for number, text, crc in db.execute("SELECT id, json, crc FROM rulebooks"):
        rows.read_rulebook(rows.decode(text, crc), number)
    current_state.read(db)
    past_games.check(db)
    with closing(Rescue(None, backup)) as old:
        counted = (each.game for each in (old.current, *old.aside) if each.game)
        lacking = set(map(game_id, chain(old.past_games(), filter(is_counted, counted))))
    if not all(rows.get_row(db, "rulebooks", number, optional=True) for number in old.rulebooks):
        raise DamageError("it lacks rules that are in its backup")
    if lacking:
        lacking -= {game_id(data) for _, data in rows.numbered_games(db)}
        lacking -= set(map(game_id, filter(is_counted, _open_games(db))))
    if lacking:
        raise DamageError(f"it lacks {len(lacking)} of the games in its backup")


def _is_due(db: sqlite3.Connection, backup: Path) -> bool:
    games = _games_in(db)
    if not backup.exists():
        return any(games)
    with suppress(StorageError), diagnosed(), database.read_file(backup) as old:
        return _games_in(old) != games
    return True


def _games_in(db: sqlite3.Connection) -> tuple[int, set[str]]:
    """The number of past games, and the ids of the finished games that have yet to join them."""
    finished = filter(is_finished, _open_games(db))
    return rows.count_games(db), set(map(game_id, finished))


def _open_games(db: sqlite3.Connection) -> list[Data]:
    games = open_games(rows.get(db, Slot.GAME), rows.get_aside(db))
    return [data for data in games if isinstance(data, dict)]
