"""Writing a file so that a power cut leaves the old one or the new one, never a part."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to. On success it is synced and renamed to `path`.

    with atomic_write(path) as temp_path:
        temp_path.write_bytes(content)
    """
    make_directory(path.parent)
    temp_path = path.with_name(f"{path.name}.{os.getpid()}.part")
    _remove_abandoned(path)
    try:
        yield temp_path
        with temp_path.open("r+b") as file:
            os.fsync(file.fileno())
        temp_path.replace(path)
    finally:
        temp_path.unlink(missing_ok=True)
    sync_directory(path.parent)


def make_directory(directory: Path) -> None:
    """Like `mkdir -p`, but each new entry is on the disk when this returns."""
    if not directory.is_dir():
        make_directory(directory.parent)
        directory.mkdir(exist_ok=True)
        sync_directory(directory.parent)


def sync_directory(directory: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot sync a directory
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _remove_abandoned(path: Path) -> None:
    """A killed process leaves its temporary file, and perhaps others named after it."""
    pattern = re.compile(rf"{re.escape(path.name)}\.([0-9]{{1,9}})\.part(-\w+)?")
    with suppress(OSError):
        for file in path.parent.iterdir():
            if (found := pattern.fullmatch(file.name)) and not _is_another_process(int(found[1])):
                file.unlink(missing_ok=True)


def _is_another_process(pid: int) -> bool:
    # On Windows os.kill would interrupt it, and an open file cannot be removed anyway.
    if pid == os.getpid() or os.name == "nt":
        return False
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
