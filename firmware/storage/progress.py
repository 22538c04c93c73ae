"""The row of people's progress, which is derived by replaying the past games.

It says how far through `games` it has got, so the work can be done in small steps. A row that is
missing or makes no sense is begun again.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from firmware.engine import Game, Level, Match
from firmware.facts.player_stats import PlayerStats, Rival, progress_after
from firmware.storage import fields, formats
from firmware.storage.database import Slot, count_games, get, numbered_games, put
from firmware.storage.errors import DamageError
from firmware.storage.fields import MAX_SUM, Data, checked, require
from firmware.storage.outcomes import read_outcome
from firmware.storage.rulebooks import Rulebooks


def read(db: sqlite3.Connection) -> tuple[tuple[PlayerStats, ...], int]:
    """The progress so far, and the last row of `games` that it takes in."""
    last = count_games(db)
    with suppress(DamageError), checked():
        data = get(db, Slot.PROGRESS)
        people = progress_after((_progress(*row) for row in data["people"]), ())
        return people, fields.number(data["through"], 0, last)
    return (), 0


def lag(db: sqlite3.Connection) -> int:
    """How many rows of `games` it has not reached."""
    return count_games(db) - read(db)[1]


def extend(db: sqlite3.Connection, books: Rulebooks, count: int) -> None:
    people, through = read(db)
    if rows := dict(islice(numbered_games(db, after=through), count)):
        people = progress_after(people, replayed(rows.values(), books))
        put(db, Slot.PROGRESS, {"through": max(rows), "people": people})


def replayed(rows: Iterable[Data], books: Rulebooks) -> Iterator[Game | Match]:
    """The finished games and the matches among the rows. One that cannot be played is left out."""
    for data in rows:
        finished = read_outcome(data).finished
        with suppress(DamageError):
            if "match" in data:
                yield formats.read_match(data["match"], books)
            elif finished:
                yield formats.read_game(data, books)


def _progress(rules: Any, name: Any, *row: Any) -> PlayerStats:
    solo, contested, wins, bonuses, alike, matches, won = (_count(each) for each in row[:-1])
    possible = wins <= contested and max(bonuses, alike) <= solo + contested and won <= matches
    require(possible, "more successes than tries")
    counts = solo, contested, wins, bonuses, alike, matches, won
    rivals = tuple(_rival(*each) for each in row[-1])
    return PlayerStats(fields.record_key(rules), fields.name(name), *counts, rivals)


def _rival(name: Any, computer: Any, won: Any, tied: Any, lost: Any) -> Rival:
    name = Level(name).value if computer else fields.name(name)
    return Rival(name, fields.flag(computer), _count(won), _count(tied), _count(lost))


def _count(value: Any) -> int:
    return fields.number(value, 0, MAX_SUM)
