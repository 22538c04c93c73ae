"""The snapshot's rows: the table, the matches put aside, names, people and settings.

A game lives in one row that is rewritten as it goes on. Only when it is neither on the table nor
put aside does it join the past games and the records, so an undo has nothing to take out of them.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any

from firmware.engine import Game
from firmware.engine.moves import Throw, ThrowForStart
from firmware.facts.records import Records
from firmware.storage import formats, listing, progress
from firmware.storage.database import (
    Slot,
    count_games,
    get,
    get_aside,
    past_games,
    put,
    put_aside,
    put_game,
)
from firmware.storage.errors import DamageError
from firmware.storage.fields import Data, encode
from firmware.storage.formats import Snapshot, StoredGame, game_id
from firmware.storage.outcomes import read_outcome, read_records, write_records
from firmware.storage.rulebooks import Rulebooks, reference

REPEAT_MARGIN = 8  # how many more past games are searched for a repeat than are being filed


class Seen:
    """What the caller has had. It cannot have meant to remove anything else, so that is kept."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.people: set[str] = set()
        self.put_aside: set[str] = set()

    def add(self, snapshot: Snapshot) -> None:
        self.names.update(snapshot.names)
        self.people.update(snapshot.people)
        self.put_aside.update(
            each.game_id if each.game else _aside_key(None, formats.write_match(each.match))
            for each in snapshot.put_aside
        )


def read(db: sqlite3.Connection) -> tuple[Snapshot, str | None]:
    """What to resume, and the id of any saved game's rules that are missing."""
    books, game, match = Rulebooks.of(db), get(db, Slot.GAME), get(db, Slot.MATCH)
    aside = get_aside(db)
    snapshot = formats.read_table(game, match, books)._replace(
        names=formats.read_names(get(db, Slot.NAMES)),
        settings=formats.read_settings(get(db, Slot.SETTINGS)),
        people=formats.read_people(get(db, Slot.PEOPLE)),
        put_aside=tuple(filter(None, (formats.read_aside(row, books) for row in aside))),
    )
    rows = [] if snapshot.game else [game, match]
    rows += (part for row in aside for part in formats.aside_parts(row))
    return snapshot, next(filter(None, map(books.missing, rows)), None)


def write_games(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen) -> None:
    """A game or match without rules stays on the table until another needs its place."""
    books = Rulebooks.of(db, snapshot.rules)
    stored_match = get(db, Slot.MATCH)
    game, match = formats.write_table(snapshot)
    leaving = unfiled(db, snapshot, seen, books)
    game = game or _waiting_game(db, snapshot, books)
    if match and match["finished"]:
        match["filed"] = game_id(match)
    if not match and books.missing(stored_match):
        match = stored_match
    elif books.missing(stored_match) and "filed" not in stored_match:
        leaving.append(formats.as_past_match(stored_match))
    if leaving:
        _file(db, leaving, books)
    put(db, Slot.GAME, game)
    put(db, Slot.MATCH, match)
    put_aside(db, [*map(formats.write_aside, snapshot.put_aside), *_unseen_aside(db, seen)])
    books.save(db)


def attach_rules(db: sqlite3.Connection) -> None:
    """Give format 1's game and match their rulebook, so that resuming reads no rule file."""
    books = Rulebooks.of(db)
    for slot in (Slot.GAME, Slot.MATCH):
        data = get(db, slot)
        if isinstance(data, dict) and "rulebook" not in data and (rules := books.find(data)):
            tag = {"tag": game_id(data)} if slot is Slot.GAME else {}
            put(db, slot, data | tag | reference(rules))
    books.save(db)


def write_preferences(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen) -> None:
    """Names and people that the caller has never seen, and settings that it omits, are kept."""
    names, settings = get(db, Slot.NAMES), get(db, Slot.SETTINGS)
    people = get(db, Slot.PEOPLE) or {}
    if not (isinstance(names, list) and isinstance(settings, dict) and isinstance(people, dict)):
        raise DamageError("its names or settings make no sense")
    unknown = [name for name in names if not (isinstance(name, str) and name in seen.names)]
    put(db, Slot.NAMES, [*snapshot.names, *unknown])
    put(db, Slot.SETTINGS, settings | dict(snapshot.settings))
    others = {name: own for name, own in people.items() if name not in seen.people}
    put(db, Slot.PEOPLE, others | {name: dict(own) for name, own in snapshot.people.items()})


def unfiled(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen, books: Rulebooks) -> list[Data]:
    """Rows for the games that have gone and the matches that have ended, but are not in `games`.

    A save that reported failure may have landed all the same, and the file may hold a game that
    the caller has never seen, because it could not be read or played at start-up.
    """
    skip = {each.game_id for each in snapshot.tables if each.game}
    skip.update(
        map(game_id, open_games(_waiting_game(db, snapshot, books), _unseen_aside(db, seen)))
    )
    games = dict(snapshot.replaced)
    stored = open_games(get(db, Slot.GAME), get_aside(db))
    unseen = [row for row in stored if game_id(row) not in skip.union(games)]
    if count := len(games) + len(snapshot.ended):
        skip.update(map(game_id, past_games(db, after=count_games(db) - count - REPEAT_MARGIN)))
    left = (StoredGame(*each) for each in games.items())
    return [
        *(data for row in unseen for data in as_past(row, books)),
        *(formats.write_past_game(e) for e in left if e.id not in skip and _has_begun(e.game)),
        *_unfiled_matches(db, snapshot, skip),
    ]


def newer(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen, books: Rulebooks) -> list[Data]:
    """Rows for all that follows the past games once the snapshot is saved, oldest first."""
    rows = unfiled(db, snapshot, seen, books)
    for game in open_games(None, _unseen_aside(db, seen)):
        rows += as_past(game, books)
    games = (StoredGame(each.game_id, each.game) for each in snapshot.tables if each.game)
    rows += map(formats.write_past_game, games)
    if waiting := _waiting_game(db, snapshot, books):
        rows += as_past(waiting, books)
    return rows


def open_games(on_table: Any, aside: Iterable[Any]) -> list[Any]:
    """The rows of the games that are put aside or on the table, oldest first."""
    games = [on_table, *(formats.aside_parts(row)[0] for row in aside)]
    return [game for game in reversed(games) if game is not None]


def as_past(stored: Any, books: Rulebooks) -> list[Data]:
    """The past game that the stored one would become, if any."""
    if books.missing(stored):
        return [formats.as_past_game(stored) | {"tag": game_id(stored)}]
    if _has_begun(game := formats.read_game(stored, books)):
        return [formats.write_past_game(StoredGame(game_id(stored), game))]
    return []


def records_with(db: sqlite3.Connection, games: list[Data]) -> Records:
    return read_records(get(db, Slot.RECORDS)).after(map(read_outcome, games))


def _has_begun(game: Game) -> bool:
    return any(isinstance(move, Throw | ThrowForStart) for move in game.moves)


def _file(db: sqlite3.Connection, rows: list[Data], books: Rulebooks) -> None:
    """What is derived from the past games follows at once, unless it has to catch up anyway."""
    listing_lag, progress_lag = listing.lag(db), progress.lag(db)
    put(db, Slot.RECORDS, write_records(records_with(db, rows)))
    for number, data in enumerate(rows, count_games(db) + 1):
        put_game(db, number, data)
    if not listing_lag:
        listing.extend(db, len(rows))
    if not progress_lag:
        progress.extend(db, books, len(rows))


def _unfiled_matches(db: sqlite3.Connection, snapshot: Snapshot, recent: set[str]) -> list[Data]:
    """A match is filed as it ends. While it stays on the table, its row there says so."""
    rows = [row for row in map(formats.write_match, snapshot.ended) if game_id(row) not in recent]
    if snapshot.match:
        rows.append(formats.write_match(snapshot.match))
    stored = get(db, Slot.MATCH)
    filed = stored.get("filed") if isinstance(stored, dict) else None
    return [formats.as_past_match(row) for row in rows if row["finished"] and game_id(row) != filed]


def _waiting_game(db: sqlite3.Connection, snapshot: Snapshot, books: Rulebooks) -> Any:
    """The stored game, if it lacks its rules and nothing needs its place."""
    stored = None if snapshot.game or snapshot.match else get(db, Slot.GAME)
    return stored if books.missing(stored) else None


def _unseen_aside(db: sqlite3.Connection, seen: Seen) -> list[Data]:
    return [
        row for row in get_aside(db) if _aside_key(*formats.aside_parts(row)) not in seen.put_aside
    ]


def _aside_key(game: Data | None, match: Data) -> str:
    """What tells one match that is put aside from another."""
    return game_id(game) if game else encode([match.get(key) for key in ("players", "results")])
