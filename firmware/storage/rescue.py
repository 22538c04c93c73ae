"""The rescue of a damaged database: its backup, plus every valid row that can still be selected.

What is derived from the past games is left behind, to be worked out again.
"""

import heapq
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, starmap
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from firmware.facts.records import Records
from firmware.facts.saves import Rescued
from firmware.storage import current_state, database, formats, rows, schema
from firmware.storage.errors import DamageError, StorageError, diagnosed
from firmware.storage.formats import StoredGame, game_id, is_finished, read_outcome
from firmware.storage.rows import Data, Rulebooks, Slot

MAX_GAP = 2_000  # a table ends after this many unreadable rows; one lost page hides fewer
BATCH = 1_000  # games that are added to the records at a time
LOST = object()  # in place of a row that cannot be read

PREFERENCES: dict[Slot, Callable[[Any], object]] = {
    Slot.NAMES: formats.read_names,
    Slot.SETTINGS: formats.read_settings,
    Slot.PEOPLE: formats.read_people,
}


class MatchRows(NamedTuple):
    """A match that is current or put aside, and its game."""

    game: Data | None = None
    match: Data | None = None

    @property
    def key(self) -> str:
        return current_state.match_key(self.game, self.match or {})


class Rescue:
    """Past games are read as they are needed, so the files stay open until `close`."""

    def __init__(self, path: Path | None, backup: Path | None = None) -> None:
        self._had_gone = path is None
        self._files = new, old = database.open_damaged(path), database.open_damaged(backup)
        self.rulebooks: dict[int, Data] = {}  # those that the rescued rows refer to
        self.books = Rulebooks(self._find_rulebook)
        self._new, self._old = dict(_select(new, "present")), dict(_select(old, "present"))
        self._unarchived: list[tuple[int, Data]] = []
        place, archived = 0, set()
        with suppress(StorageError), diagnosed():
            place = rows.count_games(old)
        for data in self.past_games():
            archived.add(game_id(data))
            self._find_rulebook(data.get("rulebook"))
        self.current, self.aside = self._open_matches(archived, played_on=len(archived) > place)
        # A game that was open at the backup, and is now nowhere, goes where it would have been.
        known = archived | {each.key for each in (self.current, *self.aside)}
        for each in (*reversed(self._aside_in(self._old)), self._current_in(self._old)):
            if each.game and each.key not in known:
                found = current_state.as_past(each.game, self.books)
                self._unarchived += ((place, data) for data in found)

    def close(self) -> None:
        for db in self._files:
            db.close()

    def past_games(self) -> Iterator[Data]:
        """The rows of `games` from both files, in order and each once."""
        new, old = (self._valid_games(db) for db in self._files)
        seen = set()
        for number, data in heapq.merge(old, new, self._unarchived, key=itemgetter(0)):
            if (key := hash((game_id(data), str(data.get("moves", number))))) not in seen:
                seen.add(key)
                yield data

    def write(self, db: sqlite3.Connection) -> None:
        """Fill an empty database, and set `summary`."""
        preferences = {slot: self._preference(slot) for slot in PREFERENCES}
        records, past, games = Records(), 0, enumerate(self.past_games(), 1)
        with schema.transaction(db):
            while batch := dict(islice(games, BATCH)):
                records = records.after(map(read_outcome, batch.values()))
                for number, data in batch.items():
                    rows.put_game(db, number, data)
                    past += "match" not in data
            # The stored records may still count games that are lost.
            records = max(self._stored_records(), records, key=_dice_thrown)
            rows.put(db, Slot.RECORDS, formats.write_records(records))
            rows.put(db, Slot.GAME, self.current.game)
            rows.put(db, Slot.MATCH, self.current.match)
            rows.put_aside(db, [each._asdict() for each in self.aside])
            for slot, data in filter(itemgetter(1), preferences.items()):
                rows.put(db, slot, data)
            for number, data in self.rulebooks.items():
                rows.put_row(db, "rulebooks", number, data)
        matches = _row(self._new, Slot.MATCH), _row(self._old, Slot.MATCH)  # so not made anew
        self.summary = Rescued(
            had_gone=self._had_gone,
            game=bool(self.current.game),
            match=bool(self.current.match) and self.current.match in matches,
            put_aside=len(self.aside),
            past_games=past,
            high_scores=bool(records.high_scores),
            names=bool(preferences[Slot.NAMES]),
            settings=bool(preferences[Slot.SETTINGS] or preferences[Slot.PEOPLE]),
        )

    def _open_matches(
        self, archived: set[str], played_on: bool
    ) -> tuple[MatchRows, list[MatchRows]]:
        """The current match, and those put aside. The backup's serve where the file's fail."""
        current, older = self._current_in(self._new), self._current_in(self._old)
        aside = {each.key: each for each in self._aside_in(self._new)}
        lost_game = current.game is not _row(self._new, Slot.GAME)
        if current.key in archived:
            current, lost_game = MatchRows(), True
        is_behind = current.key == older.key and _count_moves(current) < _count_moves(older)
        is_lost = lost_game and current.match in (None, older.match)
        is_over = older.key in archived or (played_on and older.game and is_finished(older.game))
        if (is_behind or is_lost) and not (is_over or older.key in aside):
            current = older
        if LOST in self._new.values():
            aside |= {each.key: each for each in self._aside_in(self._old) if each.key not in aside}
        kept = [each for key, each in aside.items() if key not in archived and key != current.key]
        return current, kept

    def _current_in(self, present: dict[int, Any]) -> MatchRows:
        return self._mended(_row(present, Slot.GAME), _row(present, Slot.MATCH))

    def _aside_in(self, present: dict[int, Any]) -> list[MatchRows]:
        """Newest first."""
        found = (present[n] for n in sorted(present, reverse=True) if n >= rows.FIRST_ASIDE)
        pairs = ((row.get("game"), row.get("match")) for row in found if isinstance(row, dict))
        return [each for each in starmap(self._mended, pairs) if each.match]

    def _mended(self, game: Any, match: Any) -> MatchRows:
        """Those of the two rows that are valid. A game that has lost its match gets a new one."""
        game = self._if_valid(game, formats.read_game)
        match = self._if_valid(match, formats.read_match)
        try:
            current_state.read_current_match(game, match, self.books)
        except DamageError:
            played, counted = formats.read_game(game, self.books), bool(game.get("counted"))
            match = formats.write_match(current_state.match_for(played, counted))
        return MatchRows(game, match)

    def _if_valid(self, data: Any, read: Callable[[Data, Rulebooks], object]) -> Any:
        with suppress(DamageError):
            if not self.books.missing(data):
                read(data, self.books)
            return data
        return None

    def _valid_games(self, db: sqlite3.Connection) -> Iterator[tuple[int, Data]]:
        """Each with the number that it holds, which unlike its id has a checksum."""
        for place, row in _select(db, "games"):
            if data := self._past_game(row):
                yield data["number"] if isinstance(data.get("number"), int) else place, data

    def _past_game(self, data: Any) -> Data | None:
        """The row, if it is valid. A garbled outcome is worked out again from the moves."""
        if not isinstance(data, dict) or ("counted" in data and "number" not in data):
            return None  # the second is a current game's row, on a page in the wrong place
        with suppress(DamageError):
            read_outcome(data)
            return data
        if self.books.missing(data):
            return formats.as_past_game(data)
        with suppress(DamageError):
            game = StoredGame(game_id(data), formats.read_game(data, self.books))
            return data | formats.write_past_game(game)
        return None

    def _preference(self, slot: Slot) -> Any:
        for present in (self._new, self._old):
            with suppress(DamageError):
                PREFERENCES[slot](data := _row(present, slot))
                return data
        return None

    def _stored_records(self) -> Records:
        """The file's, unless they may count a game that the backup has made current again."""
        own = self._current_in(self._new), *self._aside_in(self._new), MatchRows()
        if all(each in own for each in (self.current, *self.aside)):
            with suppress(StorageError), diagnosed():
                return formats.read_records(rows.get(self._files[0], Slot.RECORDS))
        return Records()

    def _find_rulebook(self, number: Any) -> Data | None:
        """A rulebook never changes, so either file's will do. Those that are found are kept."""
        if type(number) is not int or not 0 <= number < 2**63:
            return None
        for db in self._files:
            if number not in self.rulebooks:
                with suppress(StorageError), diagnosed():
                    rows.read_rulebook(data := rows.get_row(db, "rulebooks", number), number)
                    self.rulebooks[number] = data
        return self.rulebooks.get(number)


def _select(db: sqlite3.Connection, table: str) -> Iterator[tuple[int, Any]]:
    """Each row's id and data, or `LOST`. A scan would end at a bad page, so each row is sought."""
    query = f"SELECT rowid, json, crc FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    try:
        with diagnosed():
            db.execute(f"SELECT json, crc FROM {table} LIMIT 0")
    except StorageError:  # there is no such table
        yield 0, LOST
        return
    number, misses, last_id = 0, 0, None
    while misses < MAX_GAP:
        number, misses = number + 1, misses + 1  # not the row's own id, which may be garbled
        try:
            with diagnosed():
                row = db.execute(query, (number,)).fetchone()
            if row is None:
                return
            if row[0] != last_id:
                last_id, misses = row[0], 0
                yield row[0], rows.decode(*row[1:])
        except StorageError:
            yield number, LOST


def _row(present: dict[int, Any], slot: Slot) -> Any:
    return present.get(slot.value[1], LOST)


def _count_moves(each: MatchRows) -> int:
    return len(str(each.game.get("moves")).split()) if each.game else 0


def _dice_thrown(records: Records) -> int:
    return sum(records.human_faces) + sum(records.computer_faces)
