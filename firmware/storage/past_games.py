"""The past games, and what is derived from them: records, their listing and people's progress.

The listing and the progress say how far through `games` they have got, so that after a migration
or a rescue they can catch up in small steps. Until then, unlisted rows are read one by one.
"""

import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from firmware.engine import Game, Level, Match
from firmware.facts.player_stats import PlayerStats, Rival, progress_after
from firmware.facts.records import Records
from firmware.storage import formats, rows
from firmware.storage.errors import DamageError
from firmware.storage.formats import read_outcome
from firmware.storage.rows import Data, Rulebooks, Slot, count_games, numbered_games

# Rows to a step of `catch_up`, which a throw's save may have to wait for.
LISTING_STEP = 200
REPLAY_STEP = 4
SHORT_HISTORY = 40  # rows, which are brought up to date at once after an edit


def archive(db: sqlite3.Connection, games: list[Data], books: Rulebooks) -> None:
    """Add past games. What is derived follows at once, unless it has to catch up anyway."""
    was_listed, was_replayed = is_listed(db), _is_replayed(db)
    rows.put(db, Slot.RECORDS, formats.write_records(records_with(db, games)))
    for number, data in enumerate(games, count_games(db) + 1):
        rows.put_game(db, number, data)
    if was_listed:
        extend_listing(db, len(games))
    if was_replayed:
        _extend_progress(db, books, len(games))


def records_with(db: sqlite3.Connection, games: list[Data]) -> Records:
    return formats.read_records(rows.get(db, Slot.RECORDS)).after(map(read_outcome, games))


def is_behind(db: sqlite3.Connection) -> bool:
    return not (is_listed(db) and _is_replayed(db))


def catch_up(db: sqlite3.Connection) -> bool:
    """Take one step, and tell whether more are needed."""
    if is_listed(db):
        _extend_progress(db, Rulebooks.of(db), REPLAY_STEP)
    else:
        extend_listing(db, LISTING_STEP)
    return is_behind(db)


def restart_progress(db: sqlite3.Connection) -> None:
    """After past games have been edited. A long history waits for `catch_up`."""
    rows.put(db, Slot.PROGRESS, None)
    if count_games(db) <= SHORT_HISTORY:
        while catch_up(db):
            pass


def is_listed(db: sqlite3.Connection) -> bool:
    return _last(db, "id") == count_games(db)


def extend_listing(db: sqlite3.Connection, count: int) -> None:
    number = _last(db, "number")
    for place, data in list(islice(numbered_games(db, after=_last(db, "id")), count)):
        outcome, key = read_outcome(data), tag(formats.game_id(data))
        number += outcome.finished
        # A game may have been analysed while it was still current.
        analysed = db.execute("UPDATE costs SET place = ? WHERE tag = ?", (place, key)).rowcount
        due = bool(outcome.analysed_seats) and not analysed
        row = place, number if outcome.finished else None, key, due
        db.execute("INSERT INTO listing VALUES (?, ?, ?, ?)", row)


def page(
    db: sqlite3.Connection, newer: Iterable[Data], before: int | None, count: int
) -> list[tuple[int, Data]]:
    """Finished games with their numbers, newest first. The `newer` ones follow the past games."""
    listed = _last(db, "number")
    unlisted = (data for _, data in numbered_games(db, after=_last(db, "id")))
    finished = (data for data in chain(unlisted, newer) if read_outcome(data).finished)
    end = rows.MAX_GAMES if before is None else before
    found = deque(zip(range(listed + 1, end), finished, strict=False), maxlen=count)
    older = range(min(listed, end - 1), 0, -1)[: count - len(found)]
    return [*reversed(found), *((number, _numbered(db, number)) for number in older)]


def check(db: sqlite3.Connection) -> None:
    """Read every past game and the records, and raise `DamageError` if any of it is wrong."""
    records_with(db, [])
    listed, number = db.execute("SELECT id, number, tag FROM listing ORDER BY id"), 0
    for place, data in numbered_games(db):
        finished, key = read_outcome(data).finished, tag(formats.game_id(data)).encode()
        number += finished
        if data.get("number") != place:
            raise DamageError(f"row {place} of games is out of place")
        if next(listed, None) not in (None, (place, number if finished else None, key)):
            raise DamageError("its games are listed wrongly")
    if next(listed, None):
        raise DamageError("it lists games that it lacks")


def tag(game_id: str) -> str:
    """The id as a JSON string, because SQLite takes only text that is valid Unicode."""
    return rows.encode(game_id)


def _numbered(db: sqlite3.Connection, number: int) -> Any:
    places = db.execute("SELECT id FROM listing WHERE number = ?", (number,)).fetchall()
    if len(places) != 1 or not read_outcome(data := rows.get_row(db, "games", *places[0])).finished:
        raise DamageError("its games are listed wrongly")
    return data


def _last(db: sqlite3.Connection, column: str) -> int:
    last = db.execute(f"SELECT max({column}) FROM listing").fetchone()[0] or 0
    if type(last) is not int or not 0 <= last <= count_games(db):
        raise DamageError("its games are listed wrongly")
    return last


def read_progress(db: sqlite3.Connection) -> tuple[tuple[PlayerStats, ...], int]:
    """The progress so far, and the last past game in it. A bad row means beginning again."""
    last = count_games(db)
    with suppress(DamageError):
        return _read_progress(rows.get(db, Slot.PROGRESS), last)
    return (), 0


def replayed(games: Iterable[Data], books: Rulebooks) -> Iterator[Game | Match]:
    """The finished games and the matches among the rows. One that cannot be played is left out."""
    for data in games:
        finished = read_outcome(data).finished
        with suppress(DamageError):
            if "match" in data:
                yield formats.read_match(data["match"], books)
            elif finished:
                yield formats.read_game(data, books)


def _is_replayed(db: sqlite3.Connection) -> bool:
    return read_progress(db)[1] == count_games(db)


def _extend_progress(db: sqlite3.Connection, books: Rulebooks, count: int) -> None:
    people, through = read_progress(db)
    if games := dict(islice(numbered_games(db, after=through), count)):
        people = progress_after(people, replayed(games.values(), books))
        rows.put(db, Slot.PROGRESS, {"through": max(games), "people": people})


@rows.reads({"through": int, "people": [(str, str, *[int] * 7, [(str, bool, int, int, int)])]})
def _read_progress(data: Data, last: int) -> tuple[tuple[PlayerStats, ...], int]:
    people = progress_after((_player_stats(*row) for row in data["people"]), ())
    return people, rows.as_number(data["through"], 0, last)


def _player_stats(rules: Any, name: Any, *row: Any) -> PlayerStats:
    solo, contested, wins, bonuses, alike, matches, won = (_count(each) for each in row[:-1])
    possible = wins <= contested and max(bonuses, alike) <= solo + contested and won <= matches
    rows.require(possible, "more successes than tries")
    counts = solo, contested, wins, bonuses, alike, matches, won
    rivals = tuple(_rival(*each) for each in row[-1])
    return PlayerStats(rows.as_record_key(rules), rows.as_name(name), *counts, rivals)


def _rival(name: Any, computer: Any, won: Any, tied: Any, lost: Any) -> Rival:
    name = Level(name).value if computer else rows.as_name(name)
    return Rival(name, rows.as_flag(computer), _count(won), _count(tied), _count(lost))


def _count(value: Any) -> int:
    return rows.as_number(value, 0, rows.MAX_SUM)
