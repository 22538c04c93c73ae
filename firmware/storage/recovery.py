"""Reading what survives of a damaged database, without changing it.

SQLite gives up at the first bad page, and a repaired copy may not fit on the disk or in memory.
So this reads the pages itself, one at a time, and trusts only rows whose checksums hold.
The layout is SQLite's "Database File Format".
"""

import os
import re
import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from firmware.engine.records import Records
from firmware.storage import database, formats
from firmware.storage.database import LOG, PAGE_SIZE, Slot
from firmware.storage.errors import DamageError
from firmware.storage.formats import Data, StoredGame

ROOT_PAGES = {"present": 2, "records": 3}  # the order in which the tables are made
INTERIOR_PAGE, LEAF_PAGE = b"\x05", b"\x0d"
LOG_HEADER, FRAME_HEADER = 32, 24
# A record of ours begins with its header's size and the types of its id, its text and its checksum.
HEADER = rb"([\x04-\x07])\x00([\x80-\xff]{0,3}[\x00-\x7f])([\x01-\x05\x08\x09])"
RECORD = re.compile(HEADER)
CELL = re.compile(rb"[\x80-\xff]{0,3}[\x00-\x7f]([\x01-\x04])(?=" + HEADER + b")")  # size, row id
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 8: 0, 9: 0}  # by type; 8 and 9 stand for 0 and 1
MAX_IN_PAGE, MIN_IN_PAGE = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23  # bytes of a record

DRAFT_GAMES = 64  # the last ones are kept in memory, so that a repeated save can be recognised
BATCH = 1_000  # games that are added to the records at a time

READERS: dict[Slot, Callable[[Any], object]] = {
    Slot.GAME: lambda data: formats.unknown_rules(data) or formats.read_game(data),
    Slot.MATCH: lambda data: formats.unknown_rules(data) or formats.read_match(data),
    Slot.NAMES: formats.read_names,
    Slot.SETTINGS: formats.read_settings,
    Slot.RECORDS: formats.read_records,
}


class Salvage:
    """The sound rows of a file. Of its past games, only the places are held in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.rows: dict[Slot, Any] = {}
        with closing(Pages(path)) as pages:
            for slot, read in READERS.items():
                with suppress(DamageError):
                    table, number = slot.value
                    data = pages.row(ROOT_PAGES[table], number)
                    read(data)
                    self.rows[slot] = data
            self._places = self._find_games(pages)

    def past_games(self, skip: int = 0) -> Iterator[Data]:
        """In order, and numbered anew."""
        with closing(Pages(self._path)) as pages:
            for number, (_, address, offset) in enumerate(self._places[skip:], skip + 1):
                with suppress(DamageError):  # the file may have changed since it was searched
                    yield _past_game(pages.record(pages.read(address), offset)) | {"number": number}

    def add_past_games(self, db: sqlite3.Connection, skip: int = 0) -> None:
        for data in self.past_games(skip):
            database.put_game(db, data["number"], data)

    def draft(self) -> tuple[sqlite3.Connection, str]:
        """A database in memory with all but the older past games, and words for the screen."""
        rows = dict(self.rows)
        game: Any = rows.get(Slot.GAME)
        try:
            formats.read_table(game, rows.get(Slot.MATCH))
        except DamageError:
            match = formats.match_for(formats.read_game(game), bool(game.get("counted")))
            rows[Slot.MATCH] = formats.write_match(match)
            self.rows.pop(Slot.MATCH, None)
        if Slot.RECORDS not in rows:
            records, outcomes = Records(), map(formats.read_outcome, self.past_games())
            while batch := list(islice(outcomes, BATCH)):
                records = records.after(batch)
            rows[Slot.RECORDS] = formats.write_records(records)
        db = database.empty()
        for slot, data in rows.items():
            database.put(db, slot, data)
        self.add_past_games(db, skip=max(0, len(self._places) - DRAFT_GAMES))
        return db, self._notice()

    def _find_games(self, pages: "Pages") -> list[tuple[int, int, int]]:
        """Each game's number and place, in order. No page need lead to it any more."""
        present = self.rows.get(Slot.GAME)
        on_table = present and formats.game_id(present)  # the log may hold half of a save
        places, number = {}, 0
        for address in pages.addresses():
            page = pages.read(address)
            for found in RECORD.finditer(page):
                with suppress(DamageError):
                    data = _past_game(pages.record(page, found.start()))
                    number = data["number"] if isinstance(data.get("number"), int) else number
                    if (tag := formats.game_id(data)) != on_table:
                        places[hash((tag, str(data.get("moves"))))] = number, address, found.start()
        return sorted(places.values())

    def _notice(self) -> str:
        if self._path is None:
            return "The save file had gone. A new one is begun."
        past = len(self._places)
        parts = {
            "this game": self.rows.get(Slot.GAME),
            "the match": self.rows.get(Slot.MATCH),
            f"{past:,} past game{'' if past == 1 else 's'}": past,
            "high scores": not past and self.rows.get(Slot.RECORDS, {}).get("high_scores"),
            "names": self.rows.get(Slot.NAMES),
            "settings": self.rows.get(Slot.SETTINGS),
        }
        rescued = ", ".join(words for words, present in parts.items() if present)
        outcome = f"Rescued: {rescued}." if rescued else "Nothing could be rescued."
        return f"The save file was damaged and is set aside. {outcome}"


def _past_game(data: Any) -> Data:
    """The row, if it is a past game's. A garbled outcome is worked out again from the moves."""
    if not isinstance(data, dict) or ("counted" in data and "number" not in data):
        raise DamageError("it is not a past game")
    try:
        formats.read_outcome(data)
    except DamageError:
        if "number" in data and formats.unknown_rules(data):
            return formats.as_past_game(data)
        game = StoredGame(formats.game_id(data), formats.read_game(data))
        return data | formats.write_past_game(game)
    return data


class Pages:
    """A database file and its log. An address counts bytes as if the log followed the file."""

    def __init__(self, path: Path | None) -> None:
        self._file, self._log = _open(path), _open(path and database.beside(path, LOG))
        self._size = self._file.seek(0, os.SEEK_END)
        log_size = self._log.seek(0, os.SEEK_END)
        self._frames = range(LOG_HEADER, log_size, FRAME_HEADER + PAGE_SIZE)
        self._logged = self._committed_pages()

    def close(self) -> None:
        self._file.close()
        self._log.close()

    def addresses(self) -> Iterator[int]:
        """Of every page in either file, current or not."""
        yield from range(0, self._size, PAGE_SIZE)
        yield from (self._size + frame + FRAME_HEADER for frame in self._frames)

    def read(self, address: int) -> bytes:
        if address < self._size:
            return _read(self._file, address, PAGE_SIZE)
        return _read(self._log, address - self._size, PAGE_SIZE)

    def row(self, root: int, number: int) -> Any:
        """A row of a small table, found through its tree so that no older copy is taken for it."""
        waiting, seen = [root], {root}
        while waiting:
            page = self._page(waiting.pop())
            if page.startswith(INTERIOR_PAGE):
                children = {_integer(page, offset, 4) for offset in (8, *_cells(page, 12))}
                waiting += children - seen
                seen |= children
            for offset in _cells(page, 8) if page.startswith(LEAF_PAGE) else ():
                if (cell := CELL.match(page, offset)) and ord(cell[1]) == number:
                    return self.record(page, cell.end())
        raise DamageError("a row is missing")

    def record(self, page: bytes, offset: int) -> Any:
        """The data of the record that begins here, and may go on in overflow pages."""
        header = RECORD.match(page, offset)
        if header is None:
            raise DamageError("a row is missing")
        text_type = 0
        for byte in header[2]:
            text_type = text_type << 7 | byte & 0x7F
        start, crc_type = len(header[0]), ord(header[3])
        end = start + (text_type - 12) // 2
        size = in_page = end + INTEGER_SIZES[crc_type]
        if end > start + formats.MAX_ROW_BYTES:
            raise DamageError("a row is too long")
        if size > MAX_IN_PAGE:
            in_page = MIN_IN_PAGE + (size - MIN_IN_PAGE) % (PAGE_SIZE - 4)
            in_page = in_page if in_page <= MAX_IN_PAGE else MIN_IN_PAGE
        content, following = page[offset : offset + in_page], _integer(page, offset + in_page, 4)
        while len(content) < size and len(more := self._page(following)) > 4:
            content, following = content + more[4:], _integer(more, 0, 4)
        return formats.decode(
            content[start:end], int.from_bytes(content[end:size]) + (crc_type == 9)
        )

    def _page(self, number: int) -> bytes:
        if number in self._logged:
            return self.read(self._logged[number])
        return _read(self._file, (number - 1) * PAGE_SIZE, PAGE_SIZE) if number else b""

    def _committed_pages(self) -> dict[int, int]:
        """The address of each page's newest copy in the log, up to the last whole transaction."""
        header = _read(self._log, 0, LOG_HEADER).ljust(LOG_HEADER, b"\0")
        words = ">II" if header[3] & 1 else "<II"
        first, second = struct.unpack(">II", header[24:])
        committed, pending = {}, {}
        for offset in self._frames:
            frame = _read(self._log, offset, self._frames.step).ljust(self._frames.step, b"\0")
            for one, other in struct.iter_unpack(words, frame[:8] + frame[FRAME_HEADER:]):
                first = (first + one + second) & 0xFFFFFFFF
                second = (second + other + first) & 0xFFFFFFFF
            number, is_commit, *checksum = struct.unpack_from(">II8xII", frame)
            if checksum != [first, second]:
                break
            pending[number] = self._size + offset + FRAME_HEADER
            if is_commit:
                committed.update(pending)
        return committed


def _open(path: Path | None) -> BinaryIO:
    return path.open("rb") if path and path.is_file() else BytesIO()


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    try:
        file.seek(offset)
        return file.read(size)
    except OSError:  # a bad sector costs only the rows in it
        return b""


def _cells(page: bytes, start: int) -> list[int]:
    return [_integer(page, start + 2 * index, 2) for index in range(_integer(page, 3, 2))]


def _integer(page: bytes, offset: int, size: int) -> int:
    return int.from_bytes(page[offset : offset + size])
