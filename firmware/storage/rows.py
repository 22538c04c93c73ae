"""A row's JSON and checksum, its place in the tables, and the plain values and rules in it."""

import json
import sqlite3
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import lru_cache, partial, wraps
from typing import Any, Self, TypeGuard, TypeVar, cast

from firmware.engine import Rules, rules_for
from firmware.engine.players import LONGEST_NAME, read_name
from firmware.engine.rules.catalogue import built_in_ids
from firmware.engine.rules.data import rules_from_data, rules_to_data
from firmware.facts.records import rules_id
from firmware.storage.errors import DamageError

Data = dict[str, Any]
Reader = TypeVar("Reader", bound=Callable[..., Any])

# Far beyond real play, so that no row can use up the memory, the stack or start-up time.
MAX_ROW_BYTES = 1 << 20
MAX_NESTING = 32
MAX_LABEL = 100  # a record key, or a game's name
MAX_PER_GAME = 99_999  # a total, or a count of faces
MAX_SUM = 10**12  # of those, over all games
MAX_GAMES = 10**9


class Slot(Enum):
    """The rows with fixed places, by table and id. Past games are in `games`."""

    GAME = ("present", 1)
    MATCH = ("present", 2)
    NAMES = ("present", 3)
    SETTINGS = ("present", 4)
    PEOPLE = ("present", 5)
    RECORDS = ("records", 1)
    PROGRESS = ("records", 2)


OPTIONAL = (Slot.PEOPLE, Slot.PROGRESS)  # format 1 has none
FIRST_ASIDE = 16  # in `present`, this row and those after it are the matches put aside


def get(db: sqlite3.Connection, slot: Slot) -> Any:
    return get_row(db, *slot.value, optional=slot in OPTIONAL)


def put(db: sqlite3.Connection, slot: Slot, data: object) -> None:
    put_row(db, *slot.value, data)


def get_aside(db: sqlite3.Connection) -> list[Any]:
    """Newest first. They are stored oldest first, so that a new one moves no other."""
    query = "SELECT json, crc FROM present WHERE rowid >= ? ORDER BY rowid DESC"
    return [decode(*row) for row in db.execute(query, (FIRST_ASIDE,)).fetchall()]


def put_aside(db: sqlite3.Connection, rows: list[Data]) -> None:
    for number, data in enumerate(reversed(rows), FIRST_ASIDE):
        put_row(db, "present", number, data)
    db.execute("DELETE FROM present WHERE rowid >= ?", (FIRST_ASIDE + len(rows),))


def put_game(db: sqlite3.Connection, number: int, data: Data) -> None:
    """The row holds its own number, for a rescue."""
    put_row(db, "games", number, {"number": number} | data | {"number": number})


def count_games(db: sqlite3.Connection) -> int:
    """Past games are numbered from 1, so this reads no more than the last."""
    last = int(db.execute("SELECT max(rowid) FROM games").fetchone()[0] or 0)
    if not 0 <= last <= MAX_GAMES:
        raise DamageError("its games are misnumbered")
    return last


def numbered_games(db: sqlite3.Connection, after: int = 0) -> Iterator[tuple[int, Any]]:
    """The past games, in the order of play."""
    query = "SELECT rowid, json, crc FROM games WHERE rowid > ? ORDER BY rowid"
    for expected, (number, text, crc) in enumerate(db.execute(query, (after,)), after + 1):
        if number != expected:
            raise DamageError(f"row {expected} of games is missing")
        yield number, decode(text, crc)


def get_row(db: sqlite3.Connection, table: str, number: int, optional: bool = False) -> Any:
    row = db.execute(f"SELECT json, crc FROM {table} WHERE rowid = ?", (number,)).fetchone()
    if row is None and not optional:
        raise DamageError(f"row {number} of {table} is missing")
    return row and decode(*row)


def put_row(db: sqlite3.Connection, table: str, number: int, data: object) -> None:
    text = encode(data)
    db.execute(
        f"INSERT INTO {table} VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET json = excluded.json, crc = excluded.crc"
        " WHERE json IS NOT excluded.json OR crc IS NOT excluded.crc",
        (number, text, zlib.crc32(text.encode())),
    )


def encode(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def reads(shape: object) -> Callable[[Reader], Reader]:
    """Marks a function that reads its first argument, and raises `DamageError` at nonsense.

    A `TypeError` or its like is damage only if the data lacks this shape. Otherwise it is a bug.
    """

    def decorate(read: Reader) -> Reader:
        @wraps(read)
        def checked(data: Any, *args: Any) -> Any:
            try:
                return read(data, *args)
            except (ValueError, RecursionError, TypeError, LookupError, AttributeError) as error:
                if not isinstance(error, ValueError | RecursionError) and _has_shape(data, shape):
                    raise
                raise DamageError(f"a row makes no sense: {error!s:.200}") from error

        return cast(Reader, checked)

    return decorate


def _has_shape(data: Any, shape: Any) -> bool:
    """A shape is a type, `{key: shape}`, `[shape of each item]` or `(shape of 1st, of 2nd)`."""
    if isinstance(shape, dict):
        keys = isinstance(data, dict) and data.keys() >= shape.keys()
        return keys and all(_has_shape(data[key], shape[key]) for key in shape)
    if not isinstance(shape, list | tuple):
        return isinstance(data, shape)
    if not isinstance(data, list | tuple):
        return False
    shapes = shape * len(data) if isinstance(shape, list) else shape
    return len(data) == len(shapes) and all(map(_has_shape, data, shapes))


@reads(bytes)
def decode(text: object, crc: object) -> Any:
    """A row's data. Rows have checksums because SQLite cannot tell that a 3 has become a 7."""
    if not isinstance(text, bytes) or zlib.crc32(text) != crc:
        raise DamageError("a row does not match its checksum")
    require(len(text) <= MAX_ROW_BYTES, "it is too long")
    data = json.loads(text)
    if text.count(b"[") + text.count(b"{") > MAX_NESTING:
        _check_nesting(data, MAX_NESTING)
    return data


def as_name(text: Any) -> str:
    """A valid name. A newer Python may have accepted characters that this one does not know."""
    shown = "".join(c if c.isprintable() else "?" for c in unicodedata.normalize("NFC", text))
    return read_name(shown[:LONGEST_NAME].strip() or "?")


def _is_label(value: Any) -> TypeGuard[str]:
    return isinstance(value, str) and 0 < len(value) <= MAX_LABEL and value.isprintable()


def as_title(value: Any) -> str:
    """A game's name. Without one it goes by its id, so an odd one is no damage."""
    return value if _is_label(value) else ""


def as_record_key(value: Any) -> str:
    require(_is_label(value), "not the id of any rules")
    return str(value)


def as_total(value: Any) -> int:
    return as_number(value, -MAX_PER_GAME, MAX_PER_GAME)


def as_number(value: Any, least: int, most: int) -> int:
    require(type(value) is int and least <= value <= most, "not a whole number in its range")
    return int(value)


def as_flag(value: Any) -> bool:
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


class Rulebooks:
    """Finds the rules of a game's or a match's row. Each set is stored once, under a digest."""

    def __init__(self, lookup: Callable[[int], Any], in_play: Iterable[Rules] = ()) -> None:
        self._lookup = lookup  # a rulebook's row by its number, or None
        self._found = {write_rulebook(rules)["rulebook"]: rules for rules in in_play}

    @classmethod
    def of(cls, db: sqlite3.Connection, in_play: Iterable[Rules] = ()) -> Self:
        return cls(partial(get_row, db, "rulebooks", optional=True), in_play)

    def find(self, data: Any) -> Rules | None:
        """Format 1 has no rulebooks, and damage may take one. A built-in game does without."""
        if not (isinstance(data, dict) and _is_label(key := data.get("rules"))):
            return None
        number = data.get("rulebook")
        if type(number) is int and 0 <= number < 2**63:
            if number not in self._found and (row := self._lookup(number)) is not None:
                self._found[number] = read_rulebook(row, number)
            if number in self._found and self._found[number].id == rules_id(key):
                return self._found[number]
        if key not in built_in_ids():
            return None
        rules = rules_for(key)
        return self._found.setdefault(write_rulebook(rules)["rulebook"], rules)

    def missing(self, data: Any) -> str | None:
        """The id of the row's rules, if it is well formed but they cannot be found."""
        if isinstance(data, dict) and _is_label(data.get("rules")) and not self.find(data):
            return rules_id(data["rules"])
        return None

    def save(self, db: sqlite3.Connection) -> None:
        """Store all that are in play or have been found. One that is there costs no write."""
        for rules in self._found.values():
            data = write_rulebook(rules)
            put_row(db, "rulebooks", data["rulebook"], data)


def reference(rules: Rules) -> Data:
    """The fields by which a row names its rules."""
    return {"rules": rules.record_key, "rulebook": write_rulebook(rules)["rulebook"]}


@lru_cache(maxsize=16)
def write_rulebook(rules: Rules) -> Data:
    definition = rules_to_data(rules)
    return {"rulebook": _digest(definition), "definition": definition}


@reads({"definition": dict})
def read_rulebook(data: Any, number: Any) -> Rules:
    require(_digest(data["definition"]) == number, "not the rules that were stored")
    return rules_from_data(data["definition"])


def _digest(definition: object) -> int:
    """63 bits, to fit a row id. Made with zlib because hashlib is slow to import."""
    text = encode(definition).encode()
    return zlib.crc32(text) << 31 | zlib.adler32(text) >> 1
