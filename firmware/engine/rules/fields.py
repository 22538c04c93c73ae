"""Checked reading of a table of rules. Each mistake names its key and the likely fix."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NoReturn

from firmware.engine.boxes import Translations
from firmware.engine.errors import InvalidInputError
from firmware.languages import ENGLISH
from firmware.tomlfile.errors import as_toml, closest, either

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
    "forced": ("in_order", "rule"),
    "free": ("rule",),
    "type": ("rule",),
    "order": ("in_order",),
    "ordered": ("in_order",),
    "needs": ("after",),
    "requires": ("after",),
}


class Fields:
    """A table whose keys must be among `keys`. `path` is its own dotted key, if it has one."""

    def __init__(self, table: object, path: str, keys: Collection[str], example: str) -> None:
        if not isinstance(table, Mapping):
            refuse_value(path or "the game", table, f"a table, such as {example}")
        self._table: Mapping[str, Any] = table
        self._prefix = f"{path}." if path else ""
        self._example = example
        for key, value in table.items():
            if key not in keys:
                _refuse_key(str(key), value, path, keys)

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
        """Of a text in several languages, the English one or else the first."""
        value = self.get(key, default)
        if isinstance(value, dict) and value:
            return self._in_language(
                key, ENGLISH if ENGLISH in value else next(iter(value)), longest
            )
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

    def translations(self, **longest: int) -> Translations:
        """Each language's text, for those of these keys that have several."""
        tables = {key: self._table[key] for key in longest if isinstance(self.get(key, ""), dict)}
        return tuple(
            (key, code, self._in_language(key, code, longest[key]))
            for key, texts in tables.items()
            for code in texts
        )

    def _in_language(self, key: str, code: object, longest: int) -> str:
        """Any code will do, as a later release or another box may have its catalogue."""
        if not (isinstance(code, str) and re.fullmatch("[a-z]{2,3}", code)):
            problem = f"has {as_toml(code)}, which is no language's code"
            self.refuse(key, f'{problem}; write it as in {key} = {{ en = "Pair", de = "Paar" }}')
        texts = {code: self._table[key][code]}
        if isinstance(texts[code], dict):
            self.refuse(f"{key}.{code}", "is a table; it must be text in quotes")
        return Fields(texts, self._prefix + key, texts, "").text(code, longest)

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise InvalidInputError(f"{self._prefix}{key} {problem}")

    def refuse_value(self, key: str, wanted: str) -> NoReturn:
        refuse_value(self._prefix + key, self._table.get(key), wanted)


def is_number(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def refuse_value(key: str, value: object, wanted: str) -> NoReturn:
    quoted = isinstance(value, str) and value.isdecimal() and "whole number" in wanted
    hint = ", without quotes" if quoted else ""
    raise InvalidInputError(f"{key} is {as_toml(value)}; it must be {wanted}{hint}")


def suggestion(word: str, known: Collection[str]) -> str:
    likely = _synonym(word, known) or closest(word, known, likeness=0.7)
    return f"did you mean {likely}?" if likely else f"use {either(known)}"


def likely_key(word: str, value: object, known: Collection[str]) -> str | None:
    """The key that was meant. One that is only somewhat like `word` must also suit the value."""
    suited = [key for key in known if could_hold(key, value)]
    return closest(word, known, likeness=0.85) or closest(word, suited, likeness=0.75)


def could_hold(key: str, value: object) -> bool:
    """A rough test, which tells a misspelt or misplaced rule from one that does not exist."""
    match key:
        case "throws" | "face" | "run":
            return is_number(value, 0, 6)
        case "colours":
            return isinstance(value, list)
        case "dice":
            rolls = value if isinstance(value, list) else [value]
            return all(len(as_toml(roll).strip('"')) >= 5 for roll in rolls)
        case "name" | "short_name" | "summary":
            return isinstance(value, str | list | dict)
        case "based_on" | "remove" | "after":
            return isinstance(value, str | list)
    return True


def _refuse_key(key: str, value: object, path: str, known: Collection[str]) -> NoReturn:
    likely = _synonym(key, known) or likely_key(key, value, known)
    no_such_rule = f"there is no such rule; take it out, or use one of {', '.join(known)}"
    fix = f"did you mean {likely}?" if likely else no_such_rule
    unknown = as_toml(key) + (f" in {path}" if path else "")
    raise InvalidInputError(f"unknown key {unknown}; {fix}")


def _synonym(word: str, known: Collection[str]) -> str | None:
    return next((key for key in SYNONYMS.get(word, ()) if key in known), None)
