"""The snapshot's rows: the table, the matches put aside, names, people and settings.

A game lives in one row that is rewritten as it goes on. Only when it is neither on the table nor
put aside does it join the past games and the records, so an undo has nothing to take out of them.
"""

import os
import sqlite3
from collections.abc import Iterable
from typing import Any

from firmware.engine import Game
from firmware.engine.moves import Throw, ThrowForStart
from firmware.engine.records import Records
from firmware.storage import formats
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
from firmware.storage.formats import Data, Snapshot, StoredGame, game_id, unknown_rules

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
        self.put_aside.update(_aside_key(formats.write_aside(each)) for each in snapshot.put_aside)


def read(db: sqlite3.Connection) -> tuple[Snapshot, str | None]:
    """What to resume, and the id of any saved game's rules that are missing."""
    game, match = get(db, Slot.GAME), get(db, Slot.MATCH)
    aside = (formats.read_aside(row) for row in get_aside(db))
    snapshot = formats.read_table(game, match)._replace(
        names=formats.read_names(get(db, Slot.NAMES)),
        settings=formats.read_settings(get(db, Slot.SETTINGS)),
        people=formats.read_people(get(db, Slot.PEOPLE)),
        put_aside=tuple(filter(None, aside)),
    )
    return snapshot, None if snapshot.game else unknown_rules(game) or unknown_rules(match)


def write_games(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen) -> None:
    """A game or match under unknown rules stays on the table until another needs its place."""
    stored_game, stored_match = get(db, Slot.GAME), get(db, Slot.MATCH)
    game, match = formats.write_table(snapshot)
    leaving = unfiled(db, snapshot, seen)
    if not (game or match) and unknown_rules(stored_game):
        game = stored_game
        leaving = [data for data in leaving if game_id(data) != game_id(game)]
    if (rules := unknown_rules(stored_match)) and not match:
        match = stored_match
    elif rules:
        leaving += as_past({"rules": rules, "match": stored_match, "tag": os.urandom(8).hex()})
    if leaving:
        put(db, Slot.RECORDS, formats.write_records(records_with(db, leaving)))
        for number, data in enumerate(leaving, count_games(db) + 1):
            put_game(db, number, data)
    put(db, Slot.GAME, game)
    put(db, Slot.MATCH, match)
    put_aside(db, aside_rows(db, snapshot, seen))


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


def aside_rows(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen) -> list[Data]:
    """The matches that are put aside once the snapshot is saved, newest first."""
    unseen = [row for row in get_aside(db) if _aside_key(row) not in seen.put_aside]
    return [*map(formats.write_aside, snapshot.put_aside), *unseen]


def unfiled(db: sqlite3.Connection, snapshot: Snapshot, seen: Seen) -> list[Data]:
    """Rows for the games that have gone, but are not yet among the past games.

    A save that reported failure may have landed all the same, and the file may hold a game that
    the caller has never seen, because it could not be read or played at start-up.
    """
    skip = {game_id(game) for game in open_games(None, aside_rows(db, snapshot, seen))}
    if snapshot.game:
        skip.add(snapshot.game_id)
    games = dict(snapshot.replaced)
    stored = open_games(get(db, Slot.GAME), get_aside(db))
    unseen = [row for row in stored if game_id(row) not in skip.union(games)]
    if games:
        recent = past_games(db, after=count_games(db) - len(games) - REPEAT_MARGIN)
        skip.update(map(game_id, recent))
    left = (StoredGame(*each) for each in games.items())
    return [data for row in unseen for data in as_past(row)] + [
        formats.write_past_game(each)
        for each in left
        if each.id not in skip and _has_begun(each.game)
    ]


def open_games(on_table: Any, aside: Iterable[Any]) -> list[Any]:
    """The rows of the games that are put aside or on the table, oldest first."""
    games = [on_table, *(formats.aside_parts(row)[0] for row in aside)]
    return [game for game in reversed(games) if game is not None]


def as_past(stored: Any) -> list[Data]:
    """The past game that the stored one would become, if any."""
    if unknown_rules(stored):
        return [formats.as_past_game(stored) | {"tag": game_id(stored)}]
    if _has_begun(game := formats.read_game(stored)):
        return [formats.write_past_game(StoredGame(game_id(stored), game))]
    return []


def records_with(db: sqlite3.Connection, games: list[Data]) -> Records:
    return formats.read_records(get(db, Slot.RECORDS)).after(map(formats.read_outcome, games))


def _has_begun(game: Game) -> bool:
    return any(isinstance(move, Throw | ThrowForStart) for move in game.moves)


def _aside_key(row: Any) -> str:
    """What tells one match that is put aside from another."""
    game, match = formats.aside_parts(row)
    return game_id(game) if game else formats.encode([match.get("players"), match.get("results")])
