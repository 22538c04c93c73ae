"""The tables on disk. A file holds a checksum and the arrays; the coach's is empty until built.

It is named `ID.KEY.vFORMAT.table`. Any game with that scoring key uses it, whatever its id.
"""

import hashlib
import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from firmware.engine import Rules
from firmware.engine.rules.catalogue import built_in_games
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables
from hal.files import atomic_write, make_directory

log = logging.getLogger(__name__)

DISK_BYTES = 115_000_000  # holds every built-in game and two of the largest house games
SPARE_BYTES = 8_000_000  # left free for new saves and SQLite's log

_FORMAT = 4  # raise it when the numbering of states or the meaning of an array changes
_SUFFIX = f".v{_FORMAT}.table"
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class DamagedTableError(Exception):
    pass


def path_for(directory: Path, rules: Rules) -> Path:
    """The file that has these rules' tables, or else the name for a new one."""
    ending = f".{rules.scoring_key}{_SUFFIX}"
    with suppress(OSError):
        for path in sorted(directory.glob(f"*{ending}")):
            return path
    return directory / f"{rules.id}{ending}"


def load(directory: Path, model: Model) -> Tables | None:
    """The cached tables, or None if the file is missing or unreadable."""
    rules = model.rules
    path = path_for(directory, rules)
    try:
        with path.open("rb") as file:
            if file.read(_CHECKSUM_BYTES) != _checksum(rules, file):
                raise DamagedTableError(path)
            file.seek(_CHECKSUM_BYTES)
            arrays = np.load(file), np.load(file), np.load(file), np.load(file)
    except OSError:
        return None
    with suppress(OSError):
        _mark_used(path)
        _make_room(directory)  # the saves may have grown
    return Tables(model, *arrays)


def save(directory: Path, tables: Tables) -> None:
    """Write the tables atomically, if there is room. A failure is only logged."""
    rules = tables.model.rules
    path = path_for(directory, rules)
    try:
        make_directory(directory)
        if not _make_room(directory, sum(array.nbytes for array in tables.arrays), replacing=path):
            raise OSError("the disk is nearly full, and the saved games come first")
        _write(path, tables)
        _mark_used(path)
    except OSError as error:
        cause = error.strerror or error
        log.warning("cannot keep the tables for %s in %s: %s", rules.id, directory, cause)


def _write(path: Path, tables: Tables) -> None:
    with atomic_write(path) as temp_path, temp_path.open("w+b") as file:
        file.seek(_CHECKSUM_BYTES)
        for array in tables.arrays:
            # Not `np.save`, whose error for a full disk does not name the cause.
            header = np.lib.format.header_data_from_array_1_0(array)
            np.lib.format.write_array_header_1_0(file, header)
            file.write(array.data)
        checksum = _checksum(tables.model.rules, file)
        file.seek(0)
        file.write(checksum)


def _mark_used(path: Path) -> None:
    """Date it after every other table. A Pi's clock cannot do that: it restarts at each boot."""
    latest = max((file.st_mtime for file in _files(path.parent).values()), default=0) + 1
    os.utime(path, (latest, latest))


def _make_room(directory: Path, size: int = 0, replacing: Path | None = None) -> bool:
    """Delete the tables that leave the saves too little room, and tell whether a new file fits.

    The built-in games' come first, then the new file, and then the most recently used.
    """
    files = _files(directory)
    free = shutil.disk_usage(directory).free - _room_for_saves(directory.parent / "yotbox.db")
    room = min(DISK_BYTES, free + sum(file.st_size for file in files.values()))
    built_in = set(filter(_is_built_in, files))
    fits = size + sum(files[path].st_size for path in built_in - {replacing}) <= room
    if fits:
        room -= size

    def rank(path: Path) -> tuple[bool, bool, float]:
        return not (fits and path == replacing), path in built_in, files[path].st_mtime

    for path in sorted(files, key=rank, reverse=True):
        if _SUFFIX in path.name and files[path].st_size <= room:
            room -= files[path].st_size
        else:
            path.unlink(missing_ok=True)
    return fits


def _room_for_saves(database: Path) -> int:
    """Two copies, because a new backup is written before the last one is deleted."""
    return SPARE_BYTES + (2 * database.stat().st_size if database.exists() else 0)


def _files(directory: Path) -> dict[Path, os.stat_result]:
    """Tables of any format, and any that are half written."""
    return {path: path.stat() for path in directory.glob("*.table*") if path.is_file()}


def _is_built_in(path: Path) -> bool:
    return any(path.name.endswith(f".{game.scoring_key}{_SUFFIX}") for game in built_in_games())


def _checksum(rules: Rules, file: BinaryIO) -> bytes:
    """SHA-256 of the key and the arrays, so that another game's file is rejected too."""
    checksum = hashlib.sha256(f"{rules.scoring_key}.{_FORMAT}".encode())
    file.seek(_CHECKSUM_BYTES)
    while chunk := file.read(1 << 18):
        checksum.update(chunk)
    return checksum.digest()
