"""The finished games in a data directory, read without the lock and without changing a thing."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from firmware.engine.records import Outcome
from firmware.storage import contents, files
from firmware.storage.database import Database
from firmware.storage.errors import DamageError, StorageError


@dataclass(frozen=True)
class History:
    games: list[Outcome]  # oldest first
    damaged: bool  # so some may be missing


def read_history(directory: Path) -> History:
    with closing(Database(directory)) as database:
        try:
            return History(_finished(database), damaged=False)
        except DamageError:
            database.rescue()
            return History(_finished(database), damaged=True)
        except StorageError as error:
            raise StorageError(f"cannot read {directory / files.DATABASE}: {error}") from error


def _finished(database: Database) -> list[Outcome]:
    with database.reading() as db:
        outcomes = contents.read_outcomes(db)
        snapshot = contents.read_snapshot(db)
    if snapshot.game:
        outcomes.append(Outcome.of(snapshot.game))
    return [outcome for outcome in outcomes if outcome.finished]
