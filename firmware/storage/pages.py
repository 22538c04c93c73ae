"""Reading a database's pages without SQLite. The layout is its "Database File Format"."""

import os
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from firmware.storage import database, fields
from firmware.storage.database import LOG, PAGE_SIZE
from firmware.storage.errors import DamageError

INTERIOR_PAGE, LEAF_PAGE = b"\x05", b"\x0d"
LOG_HEADER, FRAME_HEADER = 32, 24
# A record of ours begins with its header's size and the types of its id, its text and its checksum.
HEADER = rb"([\x04-\x07])\x00([\x80-\xff]{0,3}[\x00-\x7f])([\x01-\x05\x08\x09])"
RECORD = re.compile(HEADER)
CELL = re.compile(
    rb"[\x80-\xff]{0,3}[\x00-\x7f]([\x80-\xff]?[\x00-\x7f])(?=" + HEADER + b")"
)  # size, row id
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 8: 0, 9: 0}  # by type; 8 and 9 stand for 0 and 1
MAX_IN_PAGE, MIN_IN_PAGE = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23  # bytes of a record


class Pages:
    """A database file and its log. An address counts bytes as if the log followed the file."""

    def __init__(self, path: Path | None) -> None:
        self._file, self._log = _open(path), _open(path and database.beside(path, LOG))
        self._size = self._file.seek(0, os.SEEK_END)
        log_size = self._log.seek(0, os.SEEK_END)
        self._frames = range(LOG_HEADER, log_size, FRAME_HEADER + PAGE_SIZE)
        self._logged = self._committed_pages()

    def close(self) -> None:
        self._file.close()
        self._log.close()

    def addresses(self) -> Iterator[int]:
        """Of every page in either file, current or not."""
        yield from range(0, self._size, PAGE_SIZE)
        yield from (self._size + frame + FRAME_HEADER for frame in self._frames)

    def read(self, address: int) -> bytes:
        if address < self._size:
            return _read(self._file, address, PAGE_SIZE)
        return _read(self._log, address - self._size, PAGE_SIZE)

    def rows(self, root: int) -> dict[int, Any]:
        """A small table's sound rows, found through its tree so that none is an older copy."""
        rows = {}
        waiting, seen = [root], {root}
        while waiting:
            page = self._page(waiting.pop())
            if page.startswith(INTERIOR_PAGE):
                children = {_integer(page, offset, 4) for offset in (8, *_cells(page, 12))}
                waiting += children - seen
                seen |= children
            for offset in _cells(page, 8) if page.startswith(LEAF_PAGE) else ():
                if cell := CELL.match(page, offset):
                    with suppress(DamageError):
                        rows[_varint(cell[1])] = self.record(page, cell.end())
        return rows

    def loose_rows(self, marker: bytes = b"") -> Iterator[tuple[Any, int, int]]:
        """Each sound row in any page that holds the marker, with its address and offset."""
        for address in self.addresses():
            page = self.read(address)
            for found in RECORD.finditer(page) if marker in page else ():
                with suppress(DamageError):
                    yield self.record(page, found.start()), address, found.start()

    def record(self, page: bytes, offset: int) -> Any:
        """The data of the record that begins here, and may go on in overflow pages."""
        header = RECORD.match(page, offset)
        if header is None:
            raise DamageError("a row is missing")
        text_type = _varint(header[2])
        start, crc_type = len(header[0]), ord(header[3])
        end = start + (text_type - 12) // 2
        size = in_page = end + INTEGER_SIZES[crc_type]
        if end > start + fields.MAX_ROW_BYTES:
            raise DamageError("a row is too long")
        if size > MAX_IN_PAGE:
            in_page = MIN_IN_PAGE + (size - MIN_IN_PAGE) % (PAGE_SIZE - 4)
            in_page = in_page if in_page <= MAX_IN_PAGE else MIN_IN_PAGE
        content, following = page[offset : offset + in_page], _integer(page, offset + in_page, 4)
        while len(content) < size and len(more := self._page(following)) > 4:
            content, following = content + more[4:], _integer(more, 0, 4)
        return fields.decode(
            content[start:end], int.from_bytes(content[end:size]) + (crc_type == 9)
        )

    def _page(self, number: int) -> bytes:
        if number in self._logged:
            return self.read(self._logged[number])
        return _read(self._file, (number - 1) * PAGE_SIZE, PAGE_SIZE) if number else b""

    def _committed_pages(self) -> dict[int, int]:
        """The address of each page's newest copy in the log, up to the last whole transaction."""
        header = _read(self._log, 0, LOG_HEADER).ljust(LOG_HEADER, b"\0")
        words = ">II" if header[3] & 1 else "<II"
        first, second = struct.unpack(">II", header[24:])
        committed, pending = {}, {}
        for offset in self._frames:
            frame = _read(self._log, offset, self._frames.step).ljust(self._frames.step, b"\0")
            for one, other in struct.iter_unpack(words, frame[:8] + frame[FRAME_HEADER:]):
                first = (first + one + second) & 0xFFFFFFFF
                second = (second + other + first) & 0xFFFFFFFF
            number, is_commit, *checksum = struct.unpack_from(">II8xII", frame)
            if checksum != [first, second]:
                break
            pending[number] = self._size + offset + FRAME_HEADER
            if is_commit:
                committed.update(pending)
        return committed


def _open(path: Path | None) -> BinaryIO:
    return path.open("rb") if path and path.is_file() else BytesIO()


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    try:
        file.seek(offset)
        return file.read(size)
    except OSError:  # a bad sector costs only the rows in it
        return b""


def _cells(page: bytes, start: int) -> list[int]:
    return [_integer(page, start + 2 * index, 2) for index in range(_integer(page, 3, 2))]


def _varint(content: bytes) -> int:
    value = 0
    for byte in content:
        value = value << 7 | byte & 0x7F
    return value


def _integer(page: bytes, offset: int, size: int) -> int:
    return int.from_bytes(page[offset : offset + size])
