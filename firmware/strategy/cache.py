"""Tables on disk: a checksum, then the arrays, in a file named for the rules that they solve."""

import hashlib
import io
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np

from firmware.engine import Rules
from firmware.strategy.model import model_for
from firmware.strategy.tables import Tables

_FORMAT = 2  # raise it when the numbering of states or the meaning of an array changes
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class DamagedTableError(Exception):
    pass


def path_for(directory: Path, rules: Rules) -> Path:
    key = hashlib.sha256(repr((_FORMAT, asdict(rules))).encode()).hexdigest()[:12]
    return directory / f"{rules.id}.{key}.table"


def load(directory: Path, rules: Rules) -> Tables | None:
    """None if there is no such table to be read."""
    path = path_for(directory, rules)
    try:
        content = path.read_bytes()
    except OSError:
        return None
    file = io.BytesIO(content)
    if file.read(_CHECKSUM_BYTES) != _checksum(path, memoryview(content)[_CHECKSUM_BYTES:]):
        raise DamagedTableError(path)
    return Tables(model_for(rules), np.load(file), np.load(file), np.load(file))


def save(directory: Path, tables: Tables) -> None:
    """Write the whole table or nothing, and clear away those of this game's earlier rules."""
    rules = tables.model.rules
    path = path_for(directory, rules)
    arrays = io.BytesIO()
    for array in (tables.means, tables.variances, tables.endings):
        np.save(arrays, array)
    directory.mkdir(parents=True, exist_ok=True)
    _write_whole(path, _checksum(path, arrays.getbuffer()), arrays.getbuffer())
    for stale in set(directory.glob(f"{rules.id}.*.table*")) - {path}:
        with suppress(OSError):
            stale.unlink()


def _write_whole(path: Path, *parts: bytes | memoryview) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):  # another process has just saved it, and cleared up
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _checksum(path: Path, content: memoryview) -> bytes:
    """It covers the name too, so that one game's table never passes for another's."""
    checksum = hashlib.sha256(path.name.encode())
    checksum.update(content)
    return checksum.digest()
