"""A row's JSON and the plain values in it, checked against limits far beyond real play."""

import json
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeGuard

from firmware.engine.players import LONGEST_NAME, read_name
from firmware.storage.errors import DamageError

Data = dict[str, Any]

# So that no row can use up the memory, the stack or start-up time.
MAX_ROW_BYTES = 1 << 20
MAX_NESTING = 32
MAX_LABEL = 100  # a record key, or a game's name
MAX_PER_GAME = 99_999  # a total, or a count of faces
MAX_SUM = 10**12  # of those, over all games


def encode(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@contextmanager
def checked() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamageError(f"a row makes no sense: {error!s:.200}") from error


@checked()
def decode(text: object, crc: object) -> Any:
    """A row's data. Rows have checksums because SQLite cannot tell that a 3 has become a 7."""
    if not isinstance(text, bytes) or zlib.crc32(text) != crc:
        raise DamageError("a row does not match its checksum")
    require(len(text) <= MAX_ROW_BYTES, "it is too long")
    data = json.loads(text)
    if text.count(b"[") + text.count(b"{") > MAX_NESTING:
        _check_nesting(data, MAX_NESTING)
    return data


def name(text: Any) -> str:
    """A valid name. A newer Python may have accepted characters that this one does not know."""
    shown = "".join(c if c.isprintable() else "?" for c in unicodedata.normalize("NFC", text))
    return read_name(shown[:LONGEST_NAME].strip() or "?")


def is_record_key(value: Any) -> TypeGuard[str]:
    return isinstance(value, str) and 0 < len(value) <= MAX_LABEL and value.isprintable()


def record_key(value: Any) -> str:
    require(is_record_key(value), "not the id of any rules")
    return str(value)


def total(value: Any) -> int:
    return number(value, -MAX_PER_GAME, MAX_PER_GAME)


def number(value: Any, least: int, most: int) -> int:
    require(type(value) is int and least <= value <= most, "not a whole number in its range")
    return int(value)


def flag(value: Any) -> bool:
    require(value in (False, True), "neither true nor false")
    return bool(value)


def _check_nesting(data: Any, levels: int) -> None:
    if isinstance(data, list | dict):
        require(levels > 0, "it is nested too deeply")
        for item in data.values() if isinstance(data, dict) else data:
            _check_nesting(item, levels - 1)


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def title(value: Any) -> str:
    """A game's name. Without one it goes by its id, so an odd one is no damage."""
    return (
        value if isinstance(value, str) and len(value) <= MAX_LABEL and value.isprintable() else ""
    )
