"""Read what can be read of a damaged database, without changing it."""

import json
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from firmware.engine import Match
from firmware.engine.records import Records
from firmware.storage import codec, contents, files, rows, schema
from firmware.storage.errors import StorageError, diagnosed
from firmware.storage.rows import Row

SMALLEST_GAME = 128  # bytes; it bounds the search when the number of games is lost
# A row's JSON, and the bytes in which SQLite puts the next column, its checksum.
LOOSE_GAME = re.compile(rb'(\{"number":[ -~]*?"tag":"\w+"\})(?=(.{0,6}))', re.DOTALL)
PAGE_COUNT = slice(28, 32)  # in SQLite's header; zero means "go by the file's size"

Sources = list[sqlite3.Connection]


def rescue(path: Path | None) -> tuple[sqlite3.Connection, str]:
    """A sound database in memory with every row that survives, and words for the screen."""
    db = contents.empty()
    found: set[Row] = set()
    if path:
        with _sources(path) as sources, schema.transaction(db):
            found = {row for row in Row if _copy_row(sources, db, row)}
            _copy_games(sources, path, db)
            _fill_gaps(db, found)
    return db, _notice(db, found) if path else "The save file had gone. A new one is begun."


@contextmanager
def _sources(path: Path) -> Iterator[Sources]:
    """The file as it is, and a copy with a sound first page, as far as each can be opened."""
    sources: Sources = []
    with ExitStack() as stack:
        for mend in (False, True):
            with _trying():
                source = path
                if mend:
                    source = _mended(path, Path(stack.enter_context(TemporaryDirectory())))
                if source.stat().st_size:
                    db = stack.enter_context(closing(files.open_to_read(source)))
                    db.execute("PRAGMA writable_schema = ON")  # read on, though pages are missing
                    db.execute("SELECT count(*) FROM sqlite_master")
                    sources.append(db)
        yield sources


def _mended(path: Path, scratch: Path) -> Path:
    """The first page only says where the tables begin, which is the same in every database."""
    with closing(contents.empty()) as db:
        files.write_successor(scratch, db)
    copy = scratch / files.SUCCESSOR
    first_page = bytearray(copy.read_bytes()[: schema.PAGE_SIZE])
    first_page[PAGE_COUNT] = bytes(4)
    shutil.copyfile(path, copy)
    with copy.open("r+b") as file:
        file.write(first_page)
    if files.log_of(path).exists():
        shutil.copyfile(files.log_of(path), files.log_of(copy))
    return copy


def _copy_games(sources: Sources, path: Path, db: sqlite3.Connection) -> None:
    games = {}
    for data in chain(_loose_games(path), _listed_games(sources, _size(path) // SMALLEST_GAME)):
        with _trying():
            contents.check_past_game(data)
            games[data["tag"]] = data
    games.pop(contents.read_snapshot(db).game_id, None)  # the log may hold half of a save
    for data in sorted(games.values(), key=itemgetter("number")):
        rows.add_game(db, data)


def _listed_games(sources: Sources, most: int) -> Iterator[codec.Data]:
    """Ask for each by number: a scan would stop at the first bad page."""
    last = 0
    for source in sources:
        with _trying():
            last = max(last, rows.count_games(source))
    for number in range(1, min(last or most, most) + 1):
        with suppress(LookupError):
            yield _first_sound(sources, "games", number)


def _loose_games(path: Path) -> Iterator[codec.Data]:
    """Search the bytes, for rows that no page leads to any more. Only the longest span pages."""
    for each in (path, files.log_of(path)):
        with _trying():
            for text, after in LOOSE_GAME.findall(each.read_bytes()):
                if zlib.crc32(text).to_bytes(4).lstrip(b"\0") in after:
                    yield json.loads(text)


def _copy_row(sources: Sources, db: sqlite3.Connection, row: Row) -> bool:
    before = rows.get(db, *row.value)
    with suppress(LookupError), _trying():
        rows.put(db, *row.value, _first_sound(sources, *row.value))
        contents.read_snapshot(db)
        contents.read_records(db)
        return True
    rows.put(db, *row.value, before)
    return False


def _first_sound(sources: Sources, table: str, number: int) -> Any:
    for source in sources:
        with _trying():
            return rows.get(source, table, number)
    raise LookupError(number)


def _fill_gaps(db: sqlite3.Connection, found: set[Row]) -> None:
    """Work out the rows that follow from others."""
    if Row.RECORDS not in found:
        records = Records().after(contents.read_outcomes(db))
        rows.put(db, *Row.RECORDS.value, codec.write_records(records))
    snapshot = contents.read_snapshot(db)
    if Row.MATCH not in found and (game := snapshot.game):
        match = Match.new(game.rules, game.players)
        match = match.record(game) if snapshot.counted else match
        rows.put(db, *Row.MATCH.value, codec.write_match(match))


def _notice(db: sqlite3.Connection, found: set[Row]) -> str:
    snapshot = contents.read_snapshot(db)
    past = rows.count_games(db)
    parts = {
        "this game": snapshot.game,
        "the match": Row.MATCH in found and snapshot.match,
        f"{past:,} past game{'' if past == 1 else 's'}": past,
        "high scores": not past and contents.read_records(db).high_scores,
        "names": snapshot.names,
        "settings": snapshot.settings,
    }
    rescued = ", ".join(words for words, present in parts.items() if present)
    outcome = f"Rescued: {rescued}." if rescued else "Nothing could be rescued."
    return f"The save file was damaged and is set aside. {outcome}"


def _size(path: Path) -> int:
    return sum(each.stat().st_size for each in (path, files.log_of(path)) if each.exists())


@contextmanager
def _trying() -> Iterator[None]:
    with suppress(StorageError), diagnosed():
        yield
