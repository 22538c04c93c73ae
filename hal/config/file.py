"""The configuration file's bytes as TOML tables, however an editor saved them."""

import codecs
import re
from pathlib import Path
from typing import Any
from unicodedata import normalize

from hal.errors import ConfigError

LARGEST = 64 * 1024
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What word processors and web pages put in; no value of ours is free text.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\ufeff\u200b")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise ConfigError(f"cannot read it ({error.strerror}); check the path") from error
    if len(data) > LARGEST:
        raise ConfigError("it is over 64 KB, so it is no configuration; check the path")
    text = normalize("NFKC", _decode(data)).translate(TYPOGRAPHY).rstrip("\0\x1a")
    return re.sub(r"\r+\n?", "\n", text)


def parse(text: str) -> dict[str, Any]:
    """Keys and values come back in lower case."""
    import tomllib  # most starts have no file to read

    try:
        return tomllib.loads(text.lower())
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(_explain(text, str(error))) from error
    except (RecursionError, ValueError) as error:
        raise ConfigError("a value is too long or too deeply nested; shorten it") from error


def _decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:2].count(0) == 1:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # "ANSI"; other code pages differ only in comments


def _explain(text: str, error: str) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", error)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(c if c.isprintable() else "?" for c in lines[number - 1].strip())[:60]
    word = re.fullmatch(r"([\w.]+) *[=:] *[\"']?([A-Za-z][\w.-]*)[\"']? *(#.*)?", line)
    if "twice" in error or "overwrite" in error:
        fix = "it is given twice; remove one"
    elif word and word[1].lower().endswith("bgr"):
        fix = "bgr must be true or false"
    elif word:
        fix = f'write {word[1]} = "{word[2]}"'
    else:
        fix = 'a line is key = value, or [table]; put words in "quotes", and # before a comment'
    return f"line {number} ({line}): {fix}"
