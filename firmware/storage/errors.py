"""What can go wrong with saved games."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

# Not a plain ERROR ("no such column"): the tables are checked on opening, so that one is a bug.
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
)


class StorageError(Exception):
    """Its message is one plain line, for the log or the command line."""


class InUseError(StorageError):
    """Another copy of the program is playing from the same directory."""


class SaveError(StorageError):
    """The snapshot is not on disk. The caller tries again with its newest one."""


class DiskError(StorageError):
    """The file may be sound, but the disk is full, read-only or closed to this user."""


class ChangedError(DiskError):
    """The file was written to while it was read without a lock."""


class DamageError(StorageError):
    """The file does not hold what was written to it."""


class NewerFormatError(StorageError):
    """A later release wrote the file."""


def code_of(error: sqlite3.Error) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


@contextmanager
def diagnosed() -> Iterator[None]:
    """Blame each failure on either the file or the disk: only a damaged file is rescued."""
    try:
        yield
    except sqlite3.Error as error:
        kind = DamageError if code_of(error) in _SIGNS_OF_DAMAGE else DiskError
        raise kind(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes
        raise DamageError("its tables are garbled") from error
    except OSError as error:
        raise DiskError(error.strerror or str(error)) from error
