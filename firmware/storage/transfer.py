"""Carrying the saves to a new card image, by way of a file on its FAT partition.

The game can only read that partition. It hands its copy to a service that does nothing but
write that one file (yotbox-copy.socket, in systemd/image/).
"""

import socket
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from firmware.storage.database import DATABASE, SUCCESSOR, Database, beside
from firmware.storage.errors import StorageError, diagnosed
from firmware.storage.store import History, read_history
from hal.files import atomic_write

COPY = Path("/boot/firmware/yotbox-saves.db")
SOCKET = Path("/run/yotbox-copy.socket")
SEEN = "copies-seen"  # the digests of the copies that this card has made or dealt with
TIMEOUT = 60.0  # seconds for the service to write the file

COPIED = f"Copied. Power off, and keep the card's file {COPY.name} on a PC."
HAS_GAMES = f"This card has games of its own, so {COPY.name} is not used. Put it on a new image."


def copy_out(directory: Path, address: Path = SOCKET) -> str:
    """Copy the saves to the FAT partition. Returns what to tell the player."""
    try:
        with diagnosed():
            path = Database(directory).latest
            if path is None:
                return "Nothing is saved yet, so nothing was copied."
            content = _backup(path)
            with suppress(OSError):  # a disk that has turned read-only is when a copy matters most
                _remember(directory, content)
            answer = _send(content, address)
    except StorageError as error:
        answer = str(error)
    return COPIED if answer == "ok" else f"Not copied: {answer or 'no answer came'}."


def take_in(directory: Path, copy: Path = COPY) -> str | None:
    """Before the store opens, adopt another card's copy. Returns what to tell the player.

    A card with a finished game keeps its own saves. Less than that is a trial, and is set aside.
    """
    try:
        with diagnosed():
            return _take_in(directory, copy.read_bytes()) if copy.exists() else None
    except StorageError as error:
        return f"{copy.name} is not used: {error}."


def arrival_notice(games: int) -> str:
    return f"Your saves are carried over, with {games:,} finished game{'' if games == 1 else 's'}."


def _take_in(directory: Path, content: bytes) -> str | None:
    database = Database(directory)
    if database.latest and _digest(content) in _seen(directory):
        return None
    if database.latest and read_history(directory) != History([], damaged=False):
        _remember(directory, content)
        return HAS_GAMES
    history = _history_of(content)
    if history.damaged:
        raise StorageError("it is damaged; copy it to the card again")
    with atomic_write(beside(database.path, SUCCESSOR)) as draft:
        draft.write_bytes(content)
    _remember(directory, content)
    return arrival_notice(len(history.games))


def _backup(path: Path) -> bytes:
    """The database and its log as one file, consistent even while the store has it open."""
    with (
        closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as saves,
        closing(sqlite3.connect(":memory:")) as copy,
    ):
        saves.backup(copy)
        return copy.serialize()


def _send(content: bytes, address: Path) -> str:
    with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as connection:
        connection.settimeout(TIMEOUT)
        connection.connect(str(address))
        connection.sendall(b"%d\n%b" % (len(content), content))
        connection.shutdown(socket.SHUT_WR)
        with connection.makefile(errors="replace") as answer:
            return answer.readline().strip()


def _history_of(content: bytes) -> History:
    from tempfile import TemporaryDirectory  # seldom needed, so not at start-up

    with TemporaryDirectory() as folder:
        Path(folder, DATABASE).write_bytes(content)
        try:
            return read_history(Path(folder))
        except StorageError as error:
            raise StorageError(error.__cause__) from error  # without the temporary path


def _digest(content: bytes) -> str:
    return f"{len(content)}-{zlib.crc32(content):08x}"


def _seen(directory: Path) -> list[str]:
    path = directory / SEEN
    return path.read_text(errors="replace").split() if path.exists() else []


def _remember(directory: Path, content: bytes) -> None:
    digests = {*_seen(directory), _digest(content)}
    with atomic_write(directory / SEEN) as draft:
        draft.write_text("\n".join(sorted(digests)))
