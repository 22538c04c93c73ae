"""A rule file's text as a table, with its keys and keywords spelled in one way."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules.naming import distinct_ids, tidy_name, to_id
from firmware.tomlfile import syntax
from firmware.tomlfile.advice import Adviser, Line, Suggestion
from firmware.tomlfile.errors import TomlFileError, as_toml
from firmware.tomlfile.syntax import Table

QUOTES = syntax.DOUBLE_QUOTES + syntax.SINGLE_QUOTES
SYNTAX = 'a line is key = value, with text in "quotes", or [boxes.ID]; put # before a remark'
FREE_TEXT = ("name", "short_name", "summary")
LISTS = ("remove", "upper_bonus", "groups", "dice")  # a single item may stand without brackets
DEEPEST = 4  # no valid value is nested deeper
SWITCH_WORDS = {"yes": "true", "on": "true", "no": "false", "off": "false", "none": "false"}


def read_toml(text: str) -> Table:
    text = syntax.with_plain_line_ends(text)
    try:
        return _tidy_table(_parse(text), is_boxes=False, depth=0)
    except TomlFileError as error:
        up_to_mistake = "\n".join(text.split("\n")[: error.line])
        message = Adviser(_parse, _suggest, SYNTAX).explain(error, up_to_mistake)
        raise InvalidInputError(message) from error


def _parse(text: str) -> Table:
    with suppress(TomlFileError):  # valid TOML needs no mending, which would slow start-up
        return syntax.parse(text, text)
    return syntax.parse(syntax.plain_outside_strings(text), text)


def _tidy(value: object, key: str, depth: int) -> Any:
    if key in LISTS and not isinstance(value, list):
        value = [] if value is False else [value]
    if depth > DEEPEST:
        return value
    if isinstance(value, dict) and key in FREE_TEXT:  # by language
        return {code.strip().lower(): _tidy(text, key, DEEPEST) for code, text in value.items()}
    if isinstance(value, dict):
        return _tidy_table(value, is_boxes=key == "boxes", depth=depth)
    if isinstance(value, list):
        if key == "dice":
            value = [str(r) if type(r) is int and 0 < r < 10**9 else r for r in value]
        return [_tidy(item, "", depth + 1) for item in value]
    if isinstance(value, str):
        return tidy_name(value) if key in FREE_TEXT else syntax.plain(value).lower().strip()
    return value


def _tidy_table(table: Table, is_boxes: bool, depth: int) -> Table:
    tidied = {}
    for (written, value), written_id in zip(table.items(), distinct_ids(table), strict=True):
        key = written_id or written
        if not is_boxes:
            key = key.replace("-", "_").replace("color", "colour")
        if key in tidied:
            raise InvalidInputError(f"{as_toml(key)} is given twice; remove one")
        tidied[key] = _tidy(value, "" if is_boxes else key, depth + 1)
    return tidied


def _suggest(line: Line) -> Iterator[Suggestion]:
    """What the writer may have meant, likeliest first."""
    key = ".".join(map(to_id, line.name.split("."))).replace("-", "_")
    if header := re.fullmatch(r"(?i)\[*\s*box(?:es)?[.\s:]+([^=#]+)(#.*)?", line.text):
        box_id = to_id(header[1], keep_marks=True)
        yield Suggestion(f"[boxes.{box_id}]" if box_id.isascii() else f'[boxes."{box_id}"]')
    elif line.value and re.match(r"[\w.\s-]+[=:]", line.text):  # or it is likelier a remark
        yield Suggestion(f"{key} = {line.value}")
        if key in FREE_TEXT:
            yield Suggestion(f"{key} = {syntax.quoted(line.value.strip(QUOTES))}")
        else:
            is_list = key in (*LISTS, "colours", "colors")
            yield Suggestion(f"{key} = {_with_quoted_words(line.value, is_list)}")


def _with_quoted_words(value: str, is_list: bool) -> str:
    """A value written loosely, as TOML: its words in quotes, and its brackets closed."""
    value = re.sub(f"[{QUOTES}]", "", value)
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
