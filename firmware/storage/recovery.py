"""Reading what survives of a damaged database, without changing it.

SQLite gives up at the first bad page, and a repaired copy may not fit on the disk or in memory.
So this reads the pages itself, one at a time, and trusts only rows whose checksums hold.
What is derived from the past games is left behind, to be worked out again.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from firmware.facts.records import Records
from firmware.storage import database, formats, present
from firmware.storage.database import FIRST_ASIDE, Slot
from firmware.storage.errors import DamageError
from firmware.storage.fields import Data, checked
from firmware.storage.formats import StoredGame
from firmware.storage.outcomes import read_outcome, read_records, write_records
from firmware.storage.pages import Pages
from firmware.storage.rulebooks import Rulebooks, read_rulebook

ROOT_PAGES = {"present": 2, "records": 3}  # the order in which the tables are made

DRAFT_GAMES = 64  # the last ones are kept in memory, so that a repeated save can be recognised
BATCH = 1_000  # games that are added to the records at a time

READERS: dict[Slot, Callable[[Any], object]] = {
    Slot.NAMES: formats.read_names,
    Slot.SETTINGS: formats.read_settings,
    Slot.PEOPLE: formats.read_people,
    Slot.RECORDS: read_records,
}


class Salvage:
    """The sound rows of a file. Of its past games, only the places are held in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.rows: dict[Slot, Any] = {}
        self.aside: list[Data] = []  # newest first
        self._match_is_new = False
        self._past_matches = 0
        with closing(Pages(path)) as pages:
            self._rulebooks = _find_rulebooks(pages)
            self.books = Rulebooks(self._rulebooks.get)
            self._read_present({table: pages.rows(root) for table, root in ROOT_PAGES.items()})
            self._places = self._find_games(pages)

    def past_games(self, skip: int = 0) -> Iterator[Data]:
        """In order, and numbered anew."""
        with closing(Pages(self._path)) as pages:
            for number, (_, address, offset) in enumerate(self._places[skip:], skip + 1):
                with suppress(DamageError):  # the file may have changed since it was searched
                    yield _past_game(pages.record(pages.read(address), offset), self.books) | {
                        "number": number
                    }

    def add_past_games(self, db: sqlite3.Connection, skip: int = 0) -> None:
        for data in self.past_games(skip):
            database.put_game(db, data["number"], data)

    def draft(self) -> tuple[sqlite3.Connection, str]:
        """A database in memory with all but the older past games, and words for the screen."""
        rows = dict(self.rows)
        if Slot.RECORDS not in rows:
            records, outcomes = Records(), map(read_outcome, self.past_games())
            while batch := list(islice(outcomes, BATCH)):
                records = records.after(batch)
            rows[Slot.RECORDS] = write_records(records)
        db = database.empty()
        for slot, data in rows.items():
            database.put(db, slot, data)
        database.put_aside(db, self.aside)
        for data in self._rulebooks.values():
            database.put_rulebook(db, data)
        self.add_past_games(db, skip=max(0, len(self._places) - DRAFT_GAMES))
        return db, self._notice()

    def _read_present(self, tables: dict[str, dict[int, Any]]) -> None:
        def row(slot: Slot) -> Any:
            table, number = slot.value
            return tables[table].get(number)

        for slot, read in READERS.items():
            with suppress(DamageError):
                read(row(slot))
                self.rows[slot] = row(slot)
        game, match = self._mended(row(Slot.GAME), row(Slot.MATCH))
        self.rows[Slot.GAME], self.rows[Slot.MATCH] = game, match
        self._match_is_new = match is not row(Slot.MATCH)
        for number, data in sorted(tables["present"].items(), reverse=True):
            if number >= FIRST_ASIDE and isinstance(data, dict):
                game, match = self._mended(data.get("game"), data.get("match"))
                if match:
                    self.aside.append({"game": game, "match": match})

    def _mended(self, game: Any, match: Any) -> tuple[Data | None, Data | None]:
        """Those of the two rows that are sound. A game that has lost its match gets a new one."""
        game, match = self._sound(game, formats.read_game), self._sound(match, formats.read_match)
        try:
            formats.read_table(game, match, self.books)
        except DamageError:
            counted = bool(game.get("counted"))
            match = formats.write_match(
                formats.match_for(formats.read_game(game, self.books), counted)
            )
        return game, match

    def _sound(self, data: Any, read: Callable[[Data, Rulebooks], object]) -> Any:
        with suppress(DamageError):
            if not self.books.missing(data):
                read(data, self.books)
            return data
        return None

    def _find_games(self, pages: Pages) -> list[tuple[int, int, int]]:
        """Each game's number and place, in order. No page need lead to it any more."""
        # The log may hold half of the save that filed one of these.
        unfiled = set(map(formats.game_id, present.open_games(self.rows[Slot.GAME], self.aside)))
        places, matches, number = {}, set(), 0
        for row, address, offset in pages.loose_rows():
            with suppress(DamageError):
                data = _past_game(row, self.books)
                number = data["number"] if isinstance(data.get("number"), int) else number
                if (tag := formats.game_id(data)) not in unfiled:
                    key = hash((tag, str(data.get("moves", number))))
                    places[key] = number, address, offset
                    if "match" in data:
                        matches.add(key)
        self._past_matches = len(matches)
        return sorted(places.values())

    def _notice(self) -> str:
        if self._path is None:
            return "The save file had gone. A new one is begun."
        past, aside = len(self._places) - self._past_matches, len(self.aside)
        parts = {
            "this game": self.rows.get(Slot.GAME),
            "the match": self.rows.get(Slot.MATCH) and not self._match_is_new,
            f"{aside} match{'' if aside == 1 else 'es'} put aside": aside,
            f"{past:,} past game{'' if past == 1 else 's'}": past,
            "high scores": not past and self.rows.get(Slot.RECORDS, {}).get("high_scores"),
            "names": self.rows.get(Slot.NAMES),
            "settings": self.rows.get(Slot.SETTINGS) or self.rows.get(Slot.PEOPLE),
        }
        rescued = ", ".join(words for words, found in parts.items() if found)
        outcome = f"Rescued: {rescued}." if rescued else "Nothing could be rescued."
        return f"The save file was damaged and is set aside. {outcome}"


def _find_rulebooks(pages: Pages) -> dict[int, Data]:
    """A rulebook never changes, so any copy will do."""
    rulebooks = {}
    for data, _, _ in pages.loose_rows(b'"definition"'):
        with suppress(DamageError), checked():
            read_rulebook(data, data["rulebook"])
            rulebooks[data["rulebook"]] = data
    return rulebooks


def _past_game(data: Any, books: Rulebooks) -> Data:
    """The row, if it is a past game's. A garbled outcome is worked out again from the moves."""
    if not isinstance(data, dict) or ("counted" in data and "number" not in data):
        raise DamageError("it is not a past game")
    try:
        read_outcome(data)
    except DamageError:
        if "number" in data and books.missing(data):
            return formats.as_past_game(data)
        game = StoredGame(formats.game_id(data), formats.read_game(data, books))
        return data | formats.write_past_game(game)
    return data
