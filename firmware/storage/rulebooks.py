"""The rules that saved games are played by. Each set is stored once, and rows refer to it."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, Self

from firmware.engine import Rules, rules_for
from firmware.engine.rules.catalogue import built_in_ids
from firmware.engine.rules.data import rules_from_data, rules_to_data
from firmware.facts.records import rules_id
from firmware.storage.database import get_rulebook, put_rulebook
from firmware.storage.fields import Data, checked, encode, is_record_key, require


class Rulebooks:
    """Finds the rules of a game's or a match's row."""

    def __init__(self, lookup: Callable[[int], Any], in_play: Iterable[Rules] = ()) -> None:
        self._lookup = lookup  # a rulebook's row by its number, or None
        self._found = {write_rulebook(rules)["rulebook"]: rules for rules in in_play}

    @classmethod
    def of(cls, db: sqlite3.Connection, in_play: Iterable[Rules] = ()) -> Self:
        return cls(partial(get_rulebook, db), in_play)

    def find(self, data: Any) -> Rules | None:
        """Format 1 has no rulebooks, and damage may take one. A built-in game does without."""
        if not (isinstance(data, dict) and is_record_key(key := data.get("rules"))):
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
        if isinstance(data, dict) and is_record_key(data.get("rules")) and not self.find(data):
            return rules_id(data["rules"])
        return None

    def save(self, db: sqlite3.Connection) -> None:
        """Store all that are in play or have been found. One that is there costs no write."""
        for rules in self._found.values():
            put_rulebook(db, write_rulebook(rules))


def reference(rules: Rules) -> Data:
    """The fields by which a row names its rules."""
    return {"rules": rules.record_key, "rulebook": write_rulebook(rules)["rulebook"]}


@lru_cache(maxsize=16)
def write_rulebook(rules: Rules) -> Data:
    """The row holds its own number, for a recovery that finds it loose in the file."""
    definition = rules_to_data(rules)
    return {"rulebook": _digest(definition), "definition": definition}


@checked()
def read_rulebook(data: Any, number: Any) -> Rules:
    require(_digest(data["definition"]) == number, "not the rules that were stored")
    return rules_from_data(data["definition"])


def _digest(definition: object) -> int:
    """63 bits, to fit a row id. Made with zlib because hashlib is slow to import."""
    text = encode(definition).encode()
    return zlib.crc32(text) << 31 | zlib.adler32(text) >> 1
