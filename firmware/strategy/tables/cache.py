"""The table cache. A file holds a checksum and the arrays; the coach's is empty until built.

It is named `ID.KEY.vFORMAT.table`. Any game with that scoring key uses it; the id only says whose
edited rules it goes out of date with.
"""

import hashlib
import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from firmware.engine import Rules
from firmware.engine.rules.catalogue import built_in_games
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables
from hal.files import atomic_write

log = logging.getLogger(__name__)

HOUSE_GAMES_KEPT = 8  # the most recently used; those of removed rule files drop off the end

_FORMAT = 4  # raise it when the numbering of states or the meaning of an array changes
_NAME = re.compile(rf"(?P<id>[^.]*)\.(?P<key>\w+)\.v{_FORMAT}\.table(\.\d+\.part)?")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class DamagedTableError(Exception):
    pass


def path_for(directory: Path, rules: Rules) -> Path:
    """The file that has these rules' tables, or else the name for a new one."""
    ending = f".{rules.scoring_key}.v{_FORMAT}.table"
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
        os.utime(path)  # marks it as recently used
    return Tables(model, *arrays)


def save(directory: Path, tables: Tables) -> None:
    """Write the tables atomically, and delete those that are stale. A failure is only logged."""
    rules = tables.model.rules
    path = path_for(directory, rules)
    _remove_stale(directory, rules)  # first, to make room
    try:
        _write(path, tables)
    except OSError as error:
        cause = error.strerror or error
        log.warning("cannot keep the tables for %s in %s: %s", rules.id, directory, cause)


def _write(path: Path, tables: Tables) -> None:
    with atomic_write(path) as draft, draft.open("w+b") as file:
        file.seek(_CHECKSUM_BYTES)
        for array in tables.arrays:
            # Not `np.save`, whose error for a full disk does not name the cause.
            header = np.lib.format.header_data_from_array_1_0(array)
            np.lib.format.write_array_header_1_0(file, header)
            file.write(array.data)
        checksum = _checksum(tables.model.rules, file)
        file.seek(0)
        file.write(checksum)


def _remove_stale(directory: Path, rules: Rules) -> None:
    """Delete other formats, this game's earlier rules, and the least recently used house games."""
    built_in = {game.scoring_key for game in built_in_games()}
    stale: list[Path] = []
    others: list[tuple[int, Path]] = []
    with suppress(OSError):
        for path in directory.glob("*.table*"):
            name = _NAME.fullmatch(path.name)
            if name and name["key"] in (*built_in, rules.scoring_key):
                continue
            if name and name["id"] != rules.id:
                others.append((path.lstat().st_mtime_ns, path))
            else:
                stale.append(path)
    room = HOUSE_GAMES_KEPT - (rules.scoring_key not in built_in)
    for path in (*stale, *(path for _, path in sorted(others, reverse=True)[room:])):
        with suppress(OSError):
            path.unlink()


def _checksum(rules: Rules, file: BinaryIO) -> bytes:
    """SHA-256 of the key and the arrays, so that another game's file is rejected too."""
    checksum = hashlib.sha256(f"{rules.scoring_key}.{_FORMAT}".encode())
    file.seek(_CHECKSUM_BYTES)
    while chunk := file.read(1 << 18):
        checksum.update(chunk)
    return checksum.digest()
