"""A rule file's text as a table, with its keys and keywords spelled in one way."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules.fields import shown
from firmware.engine.rules.naming import tidy_name, to_id
from firmware.tomlfile import reader
from firmware.tomlfile.reader import TomlFileError

Table = dict[str, Any]

FREE_TEXT = ("name", "short_name", "summary")
LISTS = ("remove", "upper_bonus", "groups", "dice")  # a single item may stand without brackets
DEEPEST = 4  # no sound value is nested deeper
SWITCH_WORDS = {"yes": "true", "on": "true", "no": "false", "off": "false", "none": "false"}


def read_table(path: Path) -> Table:
    text = ""
    try:
        text = reader.read_text(path, "a rule file")
        table: Table = _tidy(_parse(text), "", 0)
    except TomlFileError as error:
        advice = f": {_advice(text, error.line)}" if error.needs_advice else ""
        raise InvalidInputError(f"{error}{advice}") from error
    return table


def _parse(text: str) -> Table:
    with suppress(TomlFileError):  # sound TOML needs no mending, which would slow start-up
        return reader.parse(text, text)
    return reader.parse(reader.plain_outside_strings(text), text)


def _tidy(value: object, key: str, depth: int) -> Any:
    if key in LISTS and not isinstance(value, list):
        value = [] if value is False else [value]
    if depth > DEEPEST:
        return value
    if isinstance(value, dict):
        return _tidy_table(value, key == "boxes", depth)
    if isinstance(value, list):
        if key == "dice":
            value = [str(r) if type(r) is int and 0 < r < 10**9 else r for r in value]
        return [_tidy(item, "", depth + 1) for item in value]
    if isinstance(value, str):
        return tidy_name(value) if key in FREE_TEXT else reader.plain(value).lower().strip()
    return value


def _tidy_table(table: Table, is_boxes: bool, depth: int) -> Table:
    tidied = {}
    for written, value in table.items():
        key = to_id(written) or written
        if not is_boxes:
            key = key.replace("-", "_").replace("color", "colour")
        if key in tidied:
            raise InvalidInputError(f"{shown(key)} is given twice; remove one")
        tidied[key] = _tidy(value, "" if is_boxes else key, depth + 1)
    return tidied


def _advice(text: str, number: int) -> str:
    """What to do about a line that is not TOML. A suggested line is tried before it is given."""
    if text.startswith(("{\\rtf", "PK\x03\x04")):
        return "this is a word processor's document; save it as plain text"
    lines = text.split("\n")
    if lines[number - 1].lstrip().startswith("```"):
        return "remove each line that begins with ```"
    # A bracket left open is noticed only on a later line.
    for index in reversed(range(max(number - 10, 0), number)):
        for line in _mended(lines[index].strip()):
            with suppress(TomlFileError):
                if len(line) < 200 and line.isprintable():
                    _parse("\n".join([*lines[:index], line, *lines[index + 1 : number]]))
                    where = "instead" if index == number - 1 else f"on line {index + 1}"
                    return f"write {line} {where}"
    return 'a line is key = value, with text in "quotes", or [boxes.ID]; put # before a remark'


def _mended(line: str) -> Iterator[str]:
    """What the writer may have meant, likeliest first."""
    if len(line) > 200:
        return
    if header := re.fullmatch(r"(?i)\[*\s*box(?:es)?[.\s:]+([^=#]+)(#.*)?", line):
        box_id = to_id(header[1])
        yield f"[boxes.{box_id}]" if box_id.isascii() else f'[boxes."{box_id}"]'
    elif parts := re.fullmatch(r"(\w[\w -]*?)\s*[=:]\s*(.+?)[\s,;]*((?:\s#|//).*)?", line):
        key, value = to_id(parts[1]).replace("-", "_"), parts[2]
        yield f"{key} = {value}"
        if key in FREE_TEXT:
            text = value.strip(reader.DOUBLE_QUOTES + reader.SINGLE_QUOTES)
            yield '{} = "{}"'.format(key, text.replace("\\", "\\\\").replace('"', '\\"'))
            return
        yield f"{key} = {_with_quoted_words(value, key in (*LISTS, 'colours', 'colors'))}"


def _with_quoted_words(value: str, is_list: bool) -> str:
    """A value written loosely, as TOML: its words in quotes, and its brackets closed."""
    value = re.sub(f"[{reader.DOUBLE_QUOTES}{reader.SINGLE_QUOTES}]", "", value)
    value = re.sub(r"(?<=\d)\s*(?:points?|pts)\b(?!\s*[=:])", "", value).replace(":", " =")
    value = re.sub(r"(?<=\w)\s+(?=\w)", ", ", value)
    value = re.sub(
        r"(?<![\w-])[^\W\d][\w-]*+(?!\s*=)",
        lambda word: SWITCH_WORDS.get(word[0].lower(), f'"{word[0]}"'),
        value,
    )
    if is_list and not value.startswith(("[", "{")):
        value = f"[{value}"
    if value.count("{") > value.count("}"):
        value = value.rstrip("] ") + " }"
    return value + "]" * (value.count("[") - value.count("]"))
