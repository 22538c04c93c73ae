"""An index of the past games, by history number and by id.

It is derived from `games`, and lags behind after a migration or a rescue. The rows that it has not
reached are read one by one.
"""

import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from firmware.storage import formats
from firmware.storage.database import MAX_GAMES, count_games, get_game, numbered_games
from firmware.storage.errors import DamageError
from firmware.storage.fields import Data, encode
from firmware.storage.outcomes import read_outcome


def lag(db: sqlite3.Connection) -> int:
    """How many rows of `games` it has not reached."""
    return count_games(db) - _last(db, "id")


def extend(db: sqlite3.Connection, count: int) -> None:
    number = _last(db, "number")
    for place, data in list(islice(numbered_games(db, after=_last(db, "id")), count)):
        outcome, key = read_outcome(data), tag(formats.game_id(data))
        number += outcome.finished
        # A game may have been analysed while it was still on the table.
        analysed = db.execute("UPDATE costs SET place = ? WHERE tag = ?", (place, key)).rowcount
        due = bool(outcome.people) and not analysed
        row = place, number if outcome.finished else None, key, due
        db.execute("INSERT INTO listing VALUES (?, ?, ?, ?)", row)


def page(
    db: sqlite3.Connection, newer: Iterable[Data], before: int | None, count: int
) -> list[tuple[int, Data]]:
    """Finished games with their numbers, newest first. The `newer` ones follow the past games."""
    listed = _last(db, "number")
    unlisted = (data for _, data in numbered_games(db, after=_last(db, "id")))
    finished = (data for data in chain(unlisted, newer) if read_outcome(data).finished)
    end = MAX_GAMES if before is None else before
    found = deque(zip(range(listed + 1, end), finished, strict=False), maxlen=count)
    older = range(min(listed, end - 1), 0, -1)[: count - len(found)]
    return [*reversed(found), *((number, _numbered(db, number)) for number in older)]


def find(db: sqlite3.Connection, game_id: str) -> tuple[int, Data] | None:
    """A game's place in `games`, and its row."""
    (place,) = db.execute("SELECT max(id) FROM listing WHERE tag = ?", (tag(game_id),)).fetchone()
    return None if place is None else (place, get_game(db, place))


def unanalysed(db: sqlite3.Connection) -> Iterator[Data]:
    """Newest first."""
    place = count_games(db) + 1
    query = "SELECT max(id) FROM listing WHERE unanalysed AND id < ?"
    while place := db.execute(query, (place,)).fetchone()[0]:
        yield get_game(db, place)


def mark_analysed(db: sqlite3.Connection, game_id: str) -> None:
    db.execute("UPDATE listing SET unanalysed = 0 WHERE tag = ?", (tag(game_id),))


def tag(game_id: str) -> str:
    """The id as a JSON string, because SQLite takes only text that is valid Unicode."""
    return encode(game_id)


def _numbered(db: sqlite3.Connection, number: int) -> Any:
    places = db.execute("SELECT id FROM listing WHERE number = ?", (number,)).fetchall()
    if len(places) != 1 or not read_outcome(data := get_game(db, *places[0])).finished:
        raise DamageError("its games are listed wrongly")
    return data


def _last(db: sqlite3.Connection, column: str) -> int:
    last = db.execute(f"SELECT max({column}) FROM listing").fetchone()[0] or 0
    if type(last) is not int or not 0 <= last <= count_games(db):
        raise DamageError("its games are listed wrongly")
    return last
