"""The table cache. A file holds a checksum and the arrays, and its name a hash of the rules."""

import hashlib
import io
import logging
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np

from firmware.engine import Rules
from firmware.strategy.model import model_for
from firmware.strategy.tables import Tables
from hal.files import atomic_write

log = logging.getLogger(__name__)

_FORMAT = 2  # raise it when the numbering of states or the meaning of an array changes
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class DamagedTableError(Exception):
    pass


def path_for(directory: Path, rules: Rules) -> Path:
    key = hashlib.sha256(repr((_FORMAT, asdict(rules))).encode()).hexdigest()[:12]
    return directory / f"{rules.id}.{key}.table"


def load(directory: Path, rules: Rules) -> Tables | None:
    """The cached tables, or None if the file is missing or unreadable."""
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
    """Write the tables atomically and delete this game's older files. A failure is only logged."""
    rules = tables.model.rules
    path = path_for(directory, rules)
    try:
        _write(path, tables)
    except OSError as error:
        cause = error.strerror or error
        log.warning("cannot keep the tables for %s in %s: %s", rules.id, directory, cause)
        return
    for stale in set(directory.glob(f"{rules.id}.*.table*")) - {path}:
        with suppress(OSError):
            stale.unlink()


def _write(path: Path, tables: Tables) -> None:
    arrays = io.BytesIO()
    for array in (tables.means, tables.variances, tables.endings):
        np.save(arrays, array)
    try:
        with atomic_write(path) as draft, draft.open("wb") as file:
            file.writelines([_checksum(path, arrays.getbuffer()), arrays.getbuffer()])
    except FileNotFoundError:
        # Harmless if another process saved the same tables and deleted our draft as stale.
        if not path.exists():
            raise


def _checksum(path: Path, content: memoryview) -> bytes:
    """SHA-256 of the file name and content, so that a renamed file is rejected too."""
    checksum = hashlib.sha256(path.name.encode())
    checksum.update(content)
    return checksum.digest()
