"""Checked reading of a table of rules. Each mistake names its key and the likely fix."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NoReturn

from firmware.engine.errors import InvalidInputError

SHOWN_LENGTH = 40
# Words that people try, which spelling alone would not lead to the right key.
SYNONYMS = {
    "points": ("pays", "bonus"),
    "score": ("pays", "points"),
    "pays": ("points", "bonus"),
    "bonus": ("upper_bonus", "plus", "points"),
    "rolls": ("throws", "count"),
    "box": ("boxes",),
    "title": ("name",),
    "description": ("summary",),
    "base": ("based_on",),
    "extends": ("based_on",),
    "alike": ("groups",),
    "straight": ("run",),
    "flush": ("one_colour",),
    "target": ("at",),
}


class Fields:
    """A table whose keys must be among `keys`. `path` is its own dotted key, if it has one."""

    def __init__(self, table: object, path: str, keys: Collection[str], example: str) -> None:
        if not isinstance(table, Mapping):
            refuse_value(path or "the game", table, f"a table, such as {example}")
        self._table: Mapping[str, Any] = table
        self._prefix = f"{path}." if path else ""
        self._example = example
        for key in table:
            if key not in keys:
                unknown = shown(f"{key}") + (f" in {path}" if path else "")
                raise InvalidInputError(f"unknown key {unknown}; {suggestion(f'{key}', keys)}")

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def get(self, key: str, default: Any = None) -> Any:
        """The value, unchecked. With no default, the key must be there."""
        if default is None and key not in self._table:
            self.refuse(key, f"is missing; write it as in {self._example}")
        return self._table.get(key, default)

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        """A whole number in the range. The default is always allowed, so 0 can turn a key off."""
        value = self.get(key, default)
        if not (is_number(value, least, most) or (type(value) is int and value == default)):
            self.refuse_value(key, f"a whole number from {least} to {most}")
        return int(value)

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            self.refuse_value(key, "true or false, without quotes")
        return value

    def items(self, key: str, wanted: str) -> list[Any]:
        value = self.get(key, [])
        if not isinstance(value, list):
            self.refuse_value(key, wanted)
        return value

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.get(key, default)
        if not isinstance(value, str):
            self.refuse_value(key, "text in quotes")
        if not value.isprintable():
            code = next(ord(char) for char in value if not char.isprintable())
            self.refuse(key, f"has a character that cannot be shown (U+{code:04X}); take it out")
        if len(value) > longest:
            self.refuse(key, f"has {len(value)} characters; shorten it to {longest}")
        if not value.strip() and default != "":
            self.refuse(key, "is empty; fill it in, or remove its line")
        return value

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise InvalidInputError(f"{self._prefix}{key} {problem}")

    def refuse_value(self, key: str, wanted: str) -> NoReturn:
        refuse_value(self._prefix + key, self._table.get(key), wanted)


def is_number(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def refuse_value(key: str, value: object, wanted: str) -> NoReturn:
    quoted = isinstance(value, str) and value.isdecimal() and "whole number" in wanted
    hint = ", without quotes" if quoted else ""
    raise InvalidInputError(f"{key} is {shown(value)}; it must be {wanted}{hint}")


def shown(value: object, depth: int = 0) -> str:
    """A value much as TOML writes it, short and printable whatever it holds."""
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, int) and value.bit_length() > 64:  # repr refuses the longest
        return "a huge number"
    if isinstance(value, list):
        text = "[...]" if depth > 1 else f"[{', '.join(shown(v, depth + 1) for v in value[:20])}]"
    elif isinstance(value, str):
        text = f'"{printable(value[:SHOWN_LENGTH])}"'
    else:
        text = str(value).lower()
    return text if len(text) <= SHOWN_LENGTH else f"{text[: SHOWN_LENGTH - 3]}..."


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def suggestion(word: str, known: Iterable[str]) -> str:
    *others, last = choices = list(known)
    synonyms = (key for key in SYNONYMS.get(word, ()) if key in choices)
    if likely := next(synonyms, None) or closest(word, choices):
        return f"did you mean {likely}?"
    return f"use {', '.join(others)} or {last}" if others else f"use {last}"


def closest(word: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    from difflib import get_close_matches  # a sound file seldom needs it

    return next(iter(get_close_matches(word[:SHOWN_LENGTH], list(known), 1, likeness)), None)
