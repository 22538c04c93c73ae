"""Doctor's check that a directory can be written. It leaves nothing behind."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryFile

from hal.linux.checks import Check
from hal.linux.remedies import remedy

SERVICE_DIRECTORY = Path("/var/lib/yotbox")  # StateDirectory= in yotbox.service
MB = 1_000_000


def check_writable(
    name: str, directory: Path, pattern: str, room: int, in_place: bool = False
) -> Check:
    """Check that `directory` exists or can be made, and has `room` bytes for its files.

    Files that match `pattern` count towards the room, and must be writable themselves if they
    are changed `in_place`. The service's directory is tried as its owner, which takes root.
    """
    of_service = directory.is_relative_to(SERVICE_DIRECTORY) and SERVICE_DIRECTORY.is_dir()
    try:
        if of_service and os.geteuid() not in (0, SERVICE_DIRECTORY.stat().st_uid):
            return Check(name, "skipped", f"{directory} belongs to the service; {remedy('owner')}")
        with _as_owner_of(SERVICE_DIRECTORY) if of_service else nullcontext():
            _try_writing(directory, pattern, room, in_place)
    except OSError as error:
        return Check(name, "failed", f"cannot be written in {directory}: {error.strerror or error}")
    return Check(name, "ok", f"can be written in {directory}")


def _try_writing(directory: Path, pattern: str, room: int, in_place: bool) -> None:
    nearest = next(filter(_exists, (directory, *directory.absolute().parents)))
    if not nearest.is_dir():
        raise OSError(f"{nearest} is not a directory; move it away")
    with TemporaryFile(dir=nearest, buffering=0) as probe:
        probe.write(b"probe")
        os.fsync(probe.fileno())
    files = [path for path in directory.glob(pattern) if path.exists()]
    effective_ids = os.access in os.supports_effective_ids
    for path in files:
        if in_place and not os.access(path, os.W_OK, effective_ids=effective_ids):
            raise OSError(f"{path.name} is read-only, or another user's")
    needed = room - sum(path.stat().st_size for path in files)
    if shutil.disk_usage(nearest).free < needed:
        raise OSError(f"the disk is nearly full; free {needed // MB + 1} MB")


def _exists(path: Path) -> bool:
    """True for a dangling link too. Unlike os.path.lexists, it raises for a name too long."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


@contextmanager
def _as_owner_of(directory: Path) -> Iterator[None]:
    owner, user = directory.stat().st_uid, os.geteuid()
    os.seteuid(owner)
    try:
        yield
    finally:
        os.seteuid(user)
