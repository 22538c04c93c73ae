"""What goes into the rows, and what comes out of them.

The game on the table lives in one row that is rewritten as it goes on. Only when another takes
its place does it join the past games and the records, so an undo has nothing to take out of them.
"""

import sqlite3
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager

from firmware.engine.moves import Throw, ThrowForStart
from firmware.engine.records import Outcome, Records
from firmware.storage import codec, rows, schema
from firmware.storage.errors import DamageError
from firmware.storage.rows import Row
from firmware.storage.snapshot import Snapshot, StoredGame


def empty() -> sqlite3.Connection:
    """A database with nothing played, in memory."""
    db = schema.blank()
    for row, data in ((Row.GAME, None), (Row.MATCH, None), (Row.NAMES, []), (Row.SETTINGS, {})):
        rows.put(db, *row.value, data)
    rows.put(db, *Row.RECORDS.value, codec.write_records(Records()))
    return db


def read_snapshot(db: sqlite3.Connection) -> Snapshot:
    """The last snapshot that was written."""
    game, match = rows.get(db, *Row.GAME.value), rows.get(db, *Row.MATCH.value)
    with _decoding():
        return Snapshot(
            match and codec.read_match(match),
            game and codec.read_game(game),
            game["tag"] if game else "",
            bool(game and game["counted"]),
            tuple(rows.get(db, *Row.NAMES.value)),
            rows.get(db, *Row.SETTINGS.value),
        )


def write_snapshot(db: sqlite3.Connection, snapshot: Snapshot, known: Set[str]) -> None:
    """Names that the caller has never `known`, and settings that it does not give, are kept."""
    game, match = snapshot.game, snapshot.match
    extras = {"tag": snapshot.game_id, "counted": snapshot.counted}
    rows.put(db, *Row.GAME.value, game and codec.write_game(game) | extras)
    rows.put(db, *Row.MATCH.value, match and codec.write_match(match))
    unknown = [name for name in rows.get(db, *Row.NAMES.value) if name not in known]
    rows.put(db, *Row.NAMES.value, [*snapshot.names, *unknown])
    settings = rows.get(db, *Row.SETTINGS.value)
    rows.put(db, *Row.SETTINGS.value, settings | dict(snapshot.settings))


def unfiled(db: sqlite3.Connection, snapshot: Snapshot) -> list[StoredGame]:
    """The games that have left the table, but are not yet among the past games.

    A save that reported failure may have landed all the same, and a database that could not be
    read at start-up may hold a game of its own.
    """
    games, tag = list(snapshot.replaced), snapshot.game_id if snapshot.game else None
    stored = rows.get(db, *Row.GAME.value)
    with _decoding():
        if stored and stored["tag"] not in (tag, *(game.id for game in games)):
            games.insert(0, StoredGame(stored["tag"], codec.read_game(stored)))
        if not games:
            return []
        filed = {data["tag"] for data in rows.games(db, rows.count_games(db) - len(games))}
    return [
        each
        for each in games
        if each.id not in filed
        and any(isinstance(m, Throw | ThrowForStart) for m in each.game.moves)
    ]


def file_games(db: sqlite3.Connection, games: Sequence[StoredGame]) -> None:
    if not games:
        return
    outcomes = [Outcome.of(each.game) for each in games]
    for each, outcome in zip(games, outcomes, strict=True):
        data = codec.write_game(each.game) | codec.write_outcome(outcome) | {"tag": each.id}
        rows.add_game(db, data)
    rows.put(db, *Row.RECORDS.value, codec.write_records(read_records(db).after(outcomes)))


def read_records(db: sqlite3.Connection) -> Records:
    """The records of past games, without the one on the table."""
    with _decoding():
        return codec.read_records(rows.get(db, *Row.RECORDS.value))


def read_outcomes(db: sqlite3.Connection) -> list[Outcome]:
    """Every past game's, oldest first."""
    with _decoding():
        return [codec.read_outcome(data) for data in rows.games(db)]


def check_past_game(data: codec.Data) -> None:
    with _decoding():
        codec.read_outcome(data)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise DamageError(f"a row makes no sense: {error}") from error
