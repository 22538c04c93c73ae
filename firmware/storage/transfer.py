"""Carrying the saves to a new card image, by way of a file on its FAT partition.

The game can only read that partition. It hands its copy to a service that does nothing but
write or erase that one file (yotbox-copy.socket, in systemd/image/).
"""

import socket
import zlib
from contextlib import closing, suppress
from pathlib import Path

from firmware.facts.saves import COPY_NAME, SaveCode, SaveNotice
from firmware.storage import backup, database
from firmware.storage.database import SUCCESSOR, Database, beside
from firmware.storage.errors import DamageError, DiskError, StorageError, diagnosed
from firmware.storage.rescue import Rescue
from firmware.storage.store import Snapshot, Store, read_history
from hal.files import atomic_write

COPY = Path("/boot/firmware", COPY_NAME)
SOCKET = Path("/run/yotbox-copy.socket")
SEEN = "copies-seen"  # the digests of the copies that this card has made or dealt with
TIMEOUT = 60.0  # seconds for the service to write the file
LIMIT = 32_000_000  # bytes; the service takes no more


def copy_out(
    store: Store, directory: Path, snapshot: Snapshot, address: Path = SOCKET
) -> SaveNotice:
    """Copy the saves to the FAT partition, with the snapshot even if it could not be saved."""
    try:
        with diagnosed():
            if snapshot == Snapshot() and not Database(directory).latest:
                return SaveNotice(SaveCode.NOTHING_TO_COPY)
            content = store.export(snapshot)
            if len(content) > LIMIT:
                return SaveNotice(SaveCode.TOO_LARGE, LIMIT // 10**6)
            with suppress(OSError):  # a disk that has turned read-only is when a copy matters most
                _remember(directory, content)
            answer = _send(b"%d\n%b" % (len(content), content), address)
    except StorageError as error:
        answer = str(error)
    if answer == "ok":
        return SaveNotice(SaveCode.COPIED)
    return SaveNotice(SaveCode.NOT_COPIED if answer else SaveCode.NO_ANSWER, detail=answer)


def erase_copies(copy: Path = COPY, address: Path = SOCKET) -> None:
    """Before the saves are erased, or the next start would take them in again."""
    if any(copy.parent.glob(f"{copy.stem}*.db*")):
        with diagnosed():
            answer = _send(b"erase\n", address)
        if answer != "ok":
            raise DiskError(f"cannot erase {copy.name}: {answer or 'no answer came'}")


def take_in(directory: Path, copy: Path = COPY) -> SaveNotice | None:
    """Before the store opens, adopt another card's copy, or all of it that can be read.

    A card with a finished game keeps its own saves. Less than that is a trial, and is quarantined.
    """
    try:
        with diagnosed():
            return _take_in(directory, copy) if copy.exists() else None
    except StorageError as error:
        return SaveNotice(SaveCode.COPY_NOT_USED, detail=str(error))


def _take_in(directory: Path, copy: Path) -> SaveNotice | None:
    own, content = Database(directory), copy.read_bytes()
    if (own.latest or own.backup.exists()) and _digest(content) in _seen(directory):
        return None
    if read_history(directory).games:
        _remember(directory, content)
        return SaveNotice(SaveCode.HAS_OWN_GAMES)
    is_sound = _is_sound(copy)
    with closing(Rescue(copy)) as found:
        if not (is_sound or found.current.match or found.aside or any(found.past_games())):
            return SaveNotice(SaveCode.COPY_RUINED)
        own.drop_backup()  # the trial's, or its games would seem lost
        if is_sound:
            with atomic_write(beside(own.path, SUCCESSOR)) as temp_path:
                temp_path.write_bytes(content)
        else:
            with database.new_file(beside(own.path, SUCCESSOR)) as db:
                found.write(db)
    _remember(directory, content)
    code = SaveCode.CARRIED_OVER if is_sound else SaveCode.PARTLY_CARRIED_OVER
    return SaveNotice(code, len(read_history(directory).games))


def _is_sound(path: Path) -> bool:
    with suppress(DamageError), diagnosed(), database.read_file(path) as db:
        backup.check(db)
        return True
    return False


def _send(request: bytes, address: Path) -> str:
    with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as connection:
        connection.settimeout(TIMEOUT)
        connection.connect(str(address))
        with suppress(ConnectionError):  # the service has given up, and its answer says why
            connection.sendall(request)
            connection.shutdown(socket.SHUT_WR)
        with connection.makefile(errors="replace") as answer:
            return answer.readline().strip()


def _digest(content: bytes) -> str:
    return f"{len(content)}-{zlib.crc32(content):08x}"


def _seen(directory: Path) -> list[str]:
    path = directory / SEEN
    return path.read_text(errors="replace").split() if path.exists() else []


def _remember(directory: Path, content: bytes) -> None:
    digests = {*_seen(directory), _digest(content)}
    with atomic_write(directory / SEEN) as temp_path:
        temp_path.write_text("\n".join(sorted(digests)))
